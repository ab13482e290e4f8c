use defense::{Ending, Run, TowerKind, UnitKind};
use game::Game;
use yew::prelude::*;

use super::DefenseScreen;
use super::art::{TowerFigure, UnitFigure, figure};
use crate::take::Studied;

impl Studied for DefenseScreen {
    const INTRODUCTION: &'static str = "You will build towers beside a road, to stop waves of robots \
        on their way to your castle. Each one that gets through costs a life. Tips appear as you begin.";

    fn cast() -> Html {
        html! {
            <>
                for kind in [UnitKind::Tank, UnitKind::Transport] { <UnitFigure {kind} /> }
                <TowerFigure kind={TowerKind::Cannon} />{figure("keep")}
            </>
        }
    }

    fn summary(run: &Run) -> Html {
        let attempts = run.outcome().attempts;
        let row = |attempt: &defense::Attempt| {
            let level = &run.content().levels[attempt.level as usize];
            let ending = match attempt.ending {
                Some(Ending::Won) => "won",
                Some(Ending::Lost) => "lost",
                None => "not finished",
            };
            html! {
                <tr>
                    <th scope="row">{&level.name}</th>
                    <td>{attempt.waves.len()}</td><td>{attempt.lives_lost()}</td><td>{ending}</td>
                </tr>
            }
        };
        html! {
            <table hidden={attempts.is_empty()}>
                <thead>
                    <tr>for name in ["Level", "Waves", "Lives lost", "Result"] { <th scope="col">{name}</th> }</tr>
                </thead>
                <tbody>for attempt in &attempts { {row(attempt)} }</tbody>
            </table>
        }
    }
}
