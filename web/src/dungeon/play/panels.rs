//! What is laid over the game: the introduction's pages, the log and the ending.

use dungeon::{Run, Weapon};
use game::Game;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::map::map;
use super::reel::Reel;
use super::story::count;
use crate::dungeon::art;
use crate::parts::Dialog;
use crate::stage::Lesson;

/// How many actions the log goes back.
const LOGGED: usize = 200;

pub const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Read the monsters.",
        text: "The number over each is the damage it deals after your move. Every few turns it \
               strikes harder, with its special.",
        spotlight: "teach-intent",
    },
    Lesson {
        title: "Strike or drink.",
        text: "Each card says how the turn would end. Press a monster, or ← and →, to aim the \
               longsword. Press it again to strike.",
        spotlight: "teach-cards",
    },
    Lesson {
        title: "Deaths are your score.",
        text: "You rise with full health and your starting potions, and monsters keep their \
               wounds. Die as seldom as you can.",
        spotlight: "teach-score",
    },
    Lesson {
        title: "Grow stronger.",
        text: "The slain give experience, and may drop potions or the other sword. Neither a new \
               level nor a new room heals you.",
        spotlight: "teach-hero",
    },
];

pub fn log(reel: &Reel, on_close: &Callback<()>) -> Html {
    let first = reel.actions.len().saturating_sub(LOGGED);
    let stories: Vec<String> = reel.moments(first).map(|moment| moment.story).collect();
    html! {
        <Dialog title="Combat log" on_close={on_close}>
            <p class="note">{if stories.is_empty() { "Nothing has happened yet." } else { "Latest first." }}</p>
            <ul class="dg-history" tabindex="0" aria-label="Turns">
                for story in stories.iter().rev() { <li>{story}</li> }
            </ul>
            <button type="button" onclick={on_close.reform(drop)}>{"Close"}</button>
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct EndingProps {
    pub run: Run,
    pub weapon: Option<Weapon>,
    pub on_finish: Callback<()>,
}

/// The panel takes the focus, not its button, so that one Enter too many does not skip it.
#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let panel = use_node_ref();
    use_effect_with(panel.clone(), |panel| drop(panel.cast::<HtmlElement>().map(|p| p.focus())));
    let (run, outcome) = (&props.run, props.run.outcome());
    let level = run.fight().map_or(1, |fight| fight.hero.level(&run.dungeon().hero));
    html! {
        <section ref={panel} class="dg-ending" tabindex="-1" aria-label="Dungeon cleared">
            {art::hero(props.weapon)}
            <h2>{"Dungeon cleared"}</h2>
            <p>
                <b>{count(outcome.deaths.iter().sum::<u32>(), "death")}</b>
                {format!(" in {}, at level {level}", count(outcome.turns, "turn"))}
            </p>
            <div tabindex="0" role="group" aria-label="Deaths in each room">
                {map(run, 0..outcome.deaths.len(), &outcome.deaths, None)}
            </div>
            <button type="button" class="primary" onclick={props.on_finish.reform(drop)}>{"Continue"}</button>
        </section>
    }
}
