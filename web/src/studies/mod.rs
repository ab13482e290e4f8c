//! The researcher's screens: making a study, sharing it and looking after its records.

pub mod access;
mod draft;
mod editor;
mod home;
mod inbox;
pub mod labs;
mod page;
mod qr;
mod review;
mod service;
pub mod store;
mod templates;
pub mod token;

use study::GameId;
use yew::{Html, html};

use self::editor::Editor;
use self::home::Home;
use self::labs::FromLab;
use self::page::StudyPage;
pub use self::qr::Qr;
use self::store::Source;
use crate::board::ClassBoard;
use crate::browser::route::Route;

/// The screens under `#/studies`, and the class board.
pub fn screens(route: &Route) -> Option<Html> {
    Some(match route.segments()[..] {
        ["studies"] => html! { <Home /> },
        ["studies", "draft", id] => html! { <Editor id={id.to_owned()} /> },
        ["studies", "new", game] => {
            let game = GameId::from_key(game)?;
            html! { <FromLab {game} route={route.clone()} /> }
        }
        ["studies", shelf, id] => {
            let source = Source::from_route(shelf, id)?;
            html! { <StudyPage {source} /> }
        }
        ["board", id] => {
            study::check_id("id", id).ok()?;
            html! { <ClassBoard id={id.to_owned()} /> }
        }
        _ => return None,
    })
}

fn home_route() -> Route {
    Route::to("studies")
}

fn game_name(game: GameId) -> &'static str {
    match game {
        GameId::Dungeon => "Dungeon",
        GameId::Defense => "Tower defense",
    }
}
