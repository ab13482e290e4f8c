//! The way through the rooms and the score so far.

use std::ops::Range;

use dungeon::Run;
use game::Game;
use yew::prelude::*;

use super::moment::Tableau;
use super::story::count;
use crate::dungeon::art::{self, MonsterFigure};
use crate::parts::Art;

/// The most rooms that the map shows during play.
const IN_SIGHT: usize = 6;

/// Some of the rooms, each with the deaths it has cost.
pub fn map(run: &Run, rooms: Range<usize>, deaths: &[u32], here: Option<usize>) -> Html {
    let stop = |index: usize| {
        let room = &run.dungeon().rooms[index];
        let cost = deaths.get(index);
        let state = cost.map_or("ahead".to_owned(), |&deaths| count(deaths, "death"));
        html! {
            <li class={classes!(here.is_some_and(|here| index > here).then_some("ahead"))}
                aria-current={(here == Some(index)).then_some("step")}>
                <MonsterFigure name={art::leader(room).name.clone()} />
                if let Some(deaths) = cost { <b aria-hidden="true">{deaths}</b> }
                <span class="sr-only">{format!("Room {}, {}: {state}", index + 1, room.name)}</span>
            </li>
        }
    };
    html! { <ol class="dg-map" aria-label="Map">{for rooms.map(stop)}</ol> }
}

/// The strip along the top of the scene.
pub fn heading(run: &Run, tableau: &Tableau) -> Html {
    let rooms = &run.dungeon().rooms;
    let end = (tableau.room + IN_SIGHT - 2).max(IN_SIGHT).min(rooms.len());
    let here = (!run.is_over()).then_some(tableau.room);
    let deaths: u32 = tableau.deaths.iter().sum();
    html! {
        <div class="dg-heading">
            <p class="dg-where">
                <b>{&rooms[tableau.room].name}</b>
                <span>{format!("Room {} of {} · Turn {}", tableau.room + 1, rooms.len(), tableau.turn)}</span>
            </p>
            {map(run, end.saturating_sub(IN_SIGHT)..end, &tableau.deaths, here)}
            <p class="dg-score">
                <Art svg={art::SKULL} /><b>{count(deaths, "death")}</b><span>{"Fewer is better"}</span>
            </p>
        </div>
    }
}
