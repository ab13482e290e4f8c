use dungeon::{Dungeon, Run};
use game::Game;
use yew::prelude::*;

use super::DungeonScreen;
use crate::take::Studied;

impl Studied for DungeonScreen {
    const INTRODUCTION: &'static str = "You will fight your way through a dungeon, one turn at a time. \
        Each turn you attack or drink a potion. If you die, you try that room again. Tips appear as you begin.";

    fn summary(run: &Run, dungeon: &Dungeon) -> Html {
        let deaths = run.outcome().deaths;
        html! {
            <table>
                <thead>
                    <tr>for name in ["Room", "Your deaths", "Intended"] { <th scope="col">{name}</th> }</tr>
                </thead>
                <tbody>
                    for (index, room) in dungeon.rooms.iter().enumerate() {
                        <tr>
                            <th scope="row">{&room.name}</th>
                            <td>{deaths.get(index).map_or_else(|| "not reached".to_owned(), u32::to_string)}</td>
                            <td>{room.target_deaths}</td>
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
