use yew::prelude::*;

use crate::browser::storage;

/// Stored under `intro/GAME` once the introduction has been closed. It is the format's version.
const SEEN: &str = "1";

/// One page of an introduction.
#[derive(PartialEq)]
pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// A class for the game to wear meanwhile, so that it can light up what the text is about.
    pub spotlight: &'static str,
}

/// Where a player is in a game's introduction.
#[derive(Clone, PartialEq)]
pub struct Tour {
    game: &'static str,
    lessons: &'static [Lesson],
    page: UseStateHandle<Option<usize>>,
}

/// A tour that stays closed until it is offered or toggled.
#[hook]
pub fn use_tour(game: &'static str, lessons: &'static [Lesson]) -> Tour {
    Tour { game, lessons, page: use_state(|| None) }
}

/// Makes a game offer its introduction again, as to someone new.
pub fn forget_tour(game: &str) {
    storage::remove(&format!("intro/{game}"));
}

impl Tour {
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.lessons.get((*self.page)?)
    }

    /// Opens it, unless it has been closed before in this browser.
    pub fn offer(&self) {
        if storage::load_text(&format!("intro/{}", self.game)).as_deref() != Some(SEEN) {
            self.page.set(self.page.or(Some(0)));
        }
    }

    pub fn toggle(&self) {
        self.turn_to(self.page.is_none().then_some(0));
    }

    pub fn close(&self) {
        self.turn_to(None);
    }

    pub fn restart(&self) {
        self.turn_to(Some(0));
    }

    /// Moves past a page, if the tour has not already, because the player has done what it asks.
    pub fn pass(&self, page: usize) {
        if self.page.is_some_and(|open| open <= page) {
            self.turn_to(Some(page + 1));
        }
    }

    fn turn_to(&self, page: Option<usize>) {
        let page = page.filter(|&page| page < self.lessons.len());
        if page.is_none() {
            storage::save_text(&format!("intro/{}", self.game), SEEN);
        }
        self.page.set(page);
    }
}

#[derive(Properties, PartialEq)]
pub struct IntroProps {
    pub tour: Tour,
}

/// The open page of a tour. It waits for the player, and the game stays playable beside it.
#[component]
pub fn Intro(props: &IntroProps) -> Html {
    let (Some(page), Some(lesson)) = (*props.tour.page, props.tour.lesson()) else {
        return Html::default();
    };
    let (tour, pages) = (props.tour.clone(), props.tour.lessons.len());
    let turn = Callback::from(move |page| tour.turn_to(page));
    html! {
        <section class="intro" aria-label="How to play">
            <p aria-live="polite"><b>{lesson.title}</b>{" "}{lesson.text}</p>
            <div>
                <small>{format!("{} of {pages}", page + 1)}</small>
                <button type="button" class="quiet" onclick={turn.reform(|_| None)}>{"Skip"}</button>
                <button type="button" disabled={page == 0} onclick={turn.reform(move |_| page.checked_sub(1))}>
                    {"Back"}
                </button>
                <button type="button" class="primary" onclick={turn.reform(move |_| Some(page + 1))}>
                    {if page + 1 == pages { "Got it" } else { "Next" }}
                </button>
            </div>
        </section>
    }
}
