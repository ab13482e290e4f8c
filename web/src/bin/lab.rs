//! The module with the labs and the charts.

use study::GameId;
use web::bench::Bench;
use web::compare::Compare;
use web::dungeon::Lab;
use web::history::HistoryScreen;
use yew::html;

fn main() {
    web::shell::mount("lab", |route| {
        Some(match route.segments()[..] {
            ["compare", id] => html! { <Compare id={id.to_owned()} /> },
            ["history"] => html! { <HistoryScreen /> },
            ["lab"] | ["lab", "dungeon"] => html! { <Lab /> },
            ["lab", "defense"] => html! { <web::defense::lab::Lab /> },
            ["bench"] => html! { <Bench game={GameId::Dungeon} /> },
            ["bench", game] => {
                let game = GameId::from_key(game)?;
                html! { <Bench {game} /> }
            }
            _ => return None,
        })
    });
}
