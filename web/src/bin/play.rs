//! The module that a visitor downloads to start playing.

use study::GameId;
use web::home::Home;
use web::journey::{BlindTest, Play, SurveyScreen};
use yew::html;

fn main() {
    web::shell::mount("play", |route| {
        Some(match route.segments()[..] {
            [] => html! { <Home /> },
            ["play", game] => {
                html! { <Play game={GameId::from_key(game)?} route={route.clone()} /> }
            }
            ["blind", game] => html! { <BlindTest game={GameId::from_key(game)?} /> },
            ["survey", id] => html! { <SurveyScreen id={id.to_owned()} /> },
            _ => return None,
        })
    });
}
