use dungeon::Run;
use game::Game;
use yew::prelude::*;

use super::DungeonScreen;
use super::art::{MonsterFigure, hero};
use crate::take::Studied;

impl Studied for DungeonScreen {
    const INTRODUCTION: &'static str = "You will fight your way through a dungeon, one turn at a time. \
        Each turn you attack or drink a potion. If you die, you try that room again. Tips appear as you begin.";

    fn cast() -> Html {
        html! {
            <>{hero(None)} for name in ["Slime", "Skeleton", "Demon"] { <MonsterFigure {name} /> }</>
        }
    }

    fn summary(run: &Run) -> Html {
        let deaths = run.outcome().deaths;
        html! {
            <table hidden={deaths.is_empty()}>
                <thead>
                    <tr>for name in ["Room", "Your deaths", "Intended"] { <th scope="col">{name}</th> }</tr>
                </thead>
                <tbody>
                    for (room, deaths) in run.dungeon().rooms.iter().zip(&deaths) {
                        <tr>
                            <th scope="row">{&room.name}</th>
                            <td>{*deaths}</td>
                            <td>{room.target_deaths}</td>
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
