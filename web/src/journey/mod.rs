//! The way from playing to answering, the same for every game.

mod blind;
mod game;
mod play;
mod resume;
pub mod runs;
mod survey;

use study::history::Entry;
use study::{Content, GameId, Maker};

use yew::{Html, html};

use self::blind::BlindTest;
pub use self::game::{GameScreen, Screen, Session, resuming};
use self::play::Play;
pub use self::resume::{Start, use_start};
use self::survey::SurveyScreen;
use crate::browser::route::Route;

/// The screens of one game's module.
pub fn screens<S: Screen>(route: &Route) -> Option<Html> {
    Some(match route.segments()[..] {
        ["play", _] => html! { <Play<S> route={route.clone()} /> },
        ["blind", _] => html! { <BlindTest<S> /> },
        ["survey", _, id] => html! { <SurveyScreen id={id.to_owned()} /> },
        _ => return None,
    })
}

/// Plays content that comes with Playtune.
pub fn play_shipped(game: GameId, key: &str) -> Route {
    Route::to(&format!("play/{}", game.key())).with("content", key)
}

/// Plays any content. The address carries all of it, so it can be shared.
pub fn play_link(content: &Content, maker: Maker) -> Route {
    carrying(Route::to(&format!("play/{}", content.game().key())), content, maker)
}

/// The same address, holding some content and who made it.
pub fn carrying(route: Route, content: &Content, maker: Maker) -> Route {
    let route = match maker {
        Maker::Agent => route.with("by", "agent"),
        Maker::Script => route.with("by", "script"),
        Maker::Unknown => route,
    };
    route.with("link", content.to_link())
}

pub fn blind_test(game: GameId) -> Route {
    Route::to(&format!("blind/{}", game.key()))
}

pub fn survey_of(entry: &Entry) -> Route {
    Route::to(&format!("survey/{}/{}", entry.content.game().key(), entry.id))
}

pub fn comparison_of(entry: &Entry) -> Route {
    Route::to(&format!("compare/{}", entry.id))
}

/// Where a visitor carries on with a run that is in their history.
pub fn next_step(entry: &Entry) -> Route {
    if entry.is_masked() {
        blind_test(entry.content.game())
    } else if entry.is_over() {
        comparison_of(entry)
    } else {
        play_link(&entry.content, entry.maker).with("run", &entry.id)
    }
}
