use std::rc::Rc;

use game::Document;
use study::{Content, Maker};
use tuning::dungeon::{Ending, Tuned};
use yew::prelude::*;

use crate::browser::files;
use crate::chart::{count, decimal};
use crate::journey::play_link;
use crate::lab::use_sight;
use crate::parts::{Notice, ShareLink, Tone};
use crate::studies::labs::UseInStudy;

#[derive(Properties, PartialEq)]
pub struct OutcomeProps {
    pub tuned: Rc<Tuned>,
    pub seed: u64,
    /// Whether a result for newer settings is on its way.
    #[prop_or_default]
    pub is_stale: bool,
}

/// A finished run: its score, and the ways to take the dungeon away.
#[component]
pub fn Outcome(props: &OutcomeProps) -> Html {
    let (tuned, sight) = (props.tuned.clone(), use_sight());
    let (title, advice) = match tuned.ending {
        Ending::Reached => ("The dungeon is tuned", ""),
        Ending::Stopped => ("Stopped", "This is the best dungeon found by then."),
        Ending::OutOfSteps => (
            "Out of steps",
            "No dungeon met the stopping rule, so this is the best found. \
             A target may be out of reach within the stats' bounds.",
        ),
        Ending::OutOfReach => {
            ("Not every target is in reach", "This is the nearest dungeon found.")
        }
        Ending::Diverged => (
            "The agent diverged",
            "Its values grew without bound, so this is the best dungeon found before that.",
        ),
    };
    let score = format!(
        "It scores {} ± {} on {} fresh plays, where 0 is perfect. {advice}",
        decimal(tuned.score, 2),
        decimal(tuned.score_error, 2),
        count(tuned.score_plays),
    );
    let content = Content::Dungeon(tuned.dungeon.clone().into());
    let play = play_link(&content, Maker::Agent);
    let name = files::file_name(&format!("{} seed {}", tuned.dungeon.name, props.seed), "toml");
    let download = move |_| files::download(&name, "application/toml", &tuned.dungeon.to_toml());
    html! {
        <section class="lab-outcome card" aria-label="Result" aria-busy={props.is_stale.to_string()}>
            <div role="status"><h2>{title}</h2><p>{score}</p></div>
            <Shortfalls tuned={&props.tuned} />
            <div class="lab-takeaway">
                <div class="row">
                    <a class="button primary" href={play.clone()}>{"Play this dungeon"}</a>
                    <button type="button" onclick={download}>{"Download"}</button>
                    if !sight.is_a_students() { <UseInStudy {content} /> }
                </div>
                <ShareLink label="A link that carries it" link={play.link()} />
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct ShortfallsProps {
    pub tuned: Rc<Tuned>,
}

/// Each room whose target was out of reach, and why.
#[component]
pub fn Shortfalls(props: &ShortfallsProps) -> Html {
    html! {
        if !props.tuned.shortfalls.is_empty() {
            <Notice tone={Tone::Warning}>
                for shortfall in &props.tuned.shortfalls { <p>{shortfall.explain(&props.tuned.dungeon)}</p> }
            </Notice>
        }
    }
}
