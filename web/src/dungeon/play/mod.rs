//! The dungeon as a person plays it.

mod actors;
mod deck;
mod effects;
mod map;
mod moment;
mod panels;
mod reel;
mod scene;
mod story;
mod table;

use dungeon::{Item, Run};
use game::Game;
use study::Progress;
use yew::prelude::*;

pub use reel::DungeonReplay;

use self::panels::{Ending, LESSONS};
use self::reel::Reel;
use self::scene::Scene;
use self::table::Table;
use crate::journey::{Session, Start};
use crate::stage::{Hotkey, Intro, Stage, use_keys, use_tour};

enum Input {
    Card(Item),
    Monster(usize),
    Aim(isize),
}

#[derive(Properties, PartialEq)]
pub struct DungeonGameProps {
    pub start: Start<Run>,
    pub session: Session,
}

#[component]
pub fn DungeonGame(props: &DungeonGameProps) -> Html {
    let DungeonGameProps { start, session } = props;
    let table = use_mut_ref(|| Table::new(start.recorder().clone()));
    let tour = use_tour(Run::NAME, LESSONS);
    let (redraw, reading) = (use_force_update(), use_state(|| false));
    let (moment, target) = (table.borrow().moment.clone(), table.borrow().target);

    let input = {
        let (table, on_progress) = (table.clone(), session.on_progress.clone());
        Callback::from(move |input| {
            let acted = match input {
                Input::Card(item) => table.borrow_mut().play(item),
                Input::Monster(monster) => table.borrow_mut().pick(monster),
                Input::Aim(steps) => {
                    table.borrow_mut().shift_aim(steps);
                    false
                }
            };
            if acted {
                let progress = Progress::of(&table.borrow().recorder);
                on_progress.emit(progress);
            }
            redraw.force_update();
        })
    };
    let read = {
        let reading = reading.setter();
        Callback::from(move |open| reading.set(open))
    };
    let (run, keyed) = (&moment.run, (input.clone(), read.clone(), tour.clone()));
    use_keys(Callback::from(move |key: String| {
        let (input, read, tour) = &keyed;
        match key.as_str() {
            "arrowleft" => input.emit(Input::Aim(-1)),
            "arrowright" => input.emit(Input::Aim(1)),
            "h" => tour.toggle(),
            "l" => read.emit(true),
            "escape" if tour.lesson().is_some() => tour.close(),
            key => match deck::CARDS.iter().find(|card| card.0 == key) {
                Some(card) => input.emit(Input::Card(card.2)),
                None => return false,
            },
        }
        true
    }));
    // The introduction offers itself once a weapon is chosen, and leaves when the run ends.
    let (begun, over, guide) = (run.fight().is_some(), run.is_over(), tour.clone());
    let at_the_door = moment.number == 1;
    use_effect_with((begun, over), move |_| {
        if at_the_door {
            guide.offer();
        } else if over && guide.lesson().is_some() {
            guide.close();
        }
    });

    let tools = html! {
        <button type="button" class="quiet" aria-keyshortcuts="L" onclick={read.reform(|_| true)}>
            {"Log"}<Hotkey name="L" />
        </button>
    };
    let class = classes!(tour.lesson().map(|lesson| lesson.spotlight));
    let helped = tour.clone();
    html! {
        <Stage session={session.clone()} {class} {tools} on_help={move |()| helped.toggle()}>
            <Intro {tour} />
            <div class={classes!("dg-game", (!begun).then_some("choosing"))}>
                <Scene moment={&moment} target={(begun && !over).then_some(target)}
                    on_pick={begun.then(|| input.reform(Input::Monster))}>
                    if over { <Ending run={run.clone()} weapon={moment.weapon} on_finish={&session.on_finish} /> }
                </Scene>
                <div class="dg-deck">
                    <div class="dg-log" role="log" aria-label="Combat log">
                        <p key={moment.number}>{&moment.story}</p>
                    </div>
                    {deck::prompt(run)}
                    {deck::aim(run, target)}
                    {deck::cards(run, target, &input.reform(Input::Card))}
                </div>
            </div>
            if *reading {
                {panels::log(&Reel::of(&table.borrow().recorder), &read.reform(|()| false))}
            }
        </Stage>
    }
}
