use defense::{Defense, Ending, Run};
use game::Game;
use yew::prelude::*;

use super::DefenseScreen;
use crate::take::Studied;

impl Studied for DefenseScreen {
    const INTRODUCTION: &'static str = "You will build towers beside a path, then send waves of enemies down \
        it. Each one that reaches the end costs you lives. Tips appear as you begin.";

    fn summary(run: &Run, content: &Defense) -> Html {
        let attempts = run.outcome().attempts;
        let row = |attempt: &defense::Attempt| {
            let level = &content.levels[attempt.level as usize];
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
