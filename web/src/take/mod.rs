//! Taking part in a study: one flow for a collector's study, a study in a link and a preview.

mod arrival;
mod clock;
mod consent;
mod debrief;
mod desk;
mod errand;
mod frame;
pub mod links;
mod notices;
mod prose;
mod round;
mod seating;
mod shelf;
mod source;
mod steps;
mod visit;
mod withdraw;

use yew::{Html, html};

use self::arrival::Arrival;
use self::withdraw::Withdraw;
use crate::browser::route::Route;
use crate::journey::Screen;

/// A game that people can be asked to play in a study.
pub trait Studied: Screen {
    /// What a newcomer reads before the first round. It must fit any content.
    const INTRODUCTION: &'static str;

    /// Some of the game's figures, to stand above that.
    fn cast() -> Html;

    /// How a run went, for the debrief. It links no chart, to keep the download small.
    fn summary(run: &Self::Game) -> Html;
}

/// The screens of one game's module. No address in it leads to the rest of the site.
pub fn screens<S: Studied>(route: &Route) -> Option<Html> {
    Some(match route.segments()[..] {
        [_, _, "withdraw", study, key, secret] => {
            let secret = links::bare(secret).to_owned();
            html! { <Withdraw study={study.to_owned()} record={key.to_owned()} {secret} /> }
        }
        _ => html! { <Arrival<S> /> },
    })
}
