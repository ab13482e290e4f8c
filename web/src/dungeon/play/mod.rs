//! The dungeon as a person plays it.

use std::sync::Arc;

use dungeon::{Action, Dungeon, Run, greedy};
use game::Game;
use study::Progress;
use yew::prelude::*;

use crate::journey::Session;

#[derive(Properties, PartialEq)]
pub struct DungeonGameProps {
    pub dungeon: Arc<Dungeon>,
    pub session: Session,
}

#[component]
pub fn DungeonGame(props: &DungeonGameProps) -> Html {
    let session = props.session.clone();
    let dungeon = props.dungeon.clone();
    let onclick = move |_| {
        let mut recorder =
            session.recorder::<Run>(&dungeon).expect("the game screen checked the replay");
        while !recorder.game().is_over() {
            let turn = recorder.game().fight().map(|fight| Action::Turn(greedy::choose(fight)));
            let _ =
                recorder.act(turn.unwrap_or(Action::Choose(greedy::weapon(session.seed))), &mut ());
        }
        session.on_progress.emit(Progress::of(&recorder));
        session.on_finish.emit(());
    };
    html! { <button {onclick}>{"Continue"}</button> }
}
