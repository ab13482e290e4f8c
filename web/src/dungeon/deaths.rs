use dungeon::Dungeon;
use yew::prelude::*;

use crate::chart::{DotChart, Dots, Hue, Mark, Shape, Spread};

/// A chart with a row for each room: its target, and the deaths of each of `players`.
pub fn deaths_chart(
    dungeon: &Dungeon,
    [title, caption]: [&str; 2],
    players: impl IntoIterator<Item = (Mark, Vec<f64>)>,
    spread: Option<Spread>,
) -> Html {
    let rooms = (1..).zip(&dungeon.rooms);
    let rows: Vec<AttrValue> =
        rooms.map(|(n, room)| format!("{n}. {}", room.name).into()).collect();
    let targets = dungeon.rooms.iter().map(|room| room.target_deaths);
    let mut dots = vec![Dots::new(Mark::new("Target", Hue::Target, Shape::Tick), targets)];
    dots.extend(players.into_iter().map(|(mark, deaths)| Dots::new(mark, deaths)));
    html! {
        <DotChart title={title.to_owned()} caption={caption.to_owned()} axis="Deaths in a run" {rows} {dots} {spread}
            include={vec![0.0]} whole=true />
    }
}
