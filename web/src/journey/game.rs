use std::sync::Arc;

use game::Game;
use study::history::Entry;
use study::{Content, GameId, Playable, Progress};
use yew::prelude::*;

use super::{Start, use_start};
use crate::parts::{Notice, Tone};

/// What any game's screen is told, whether a visitor, a blind test or a study is behind it.
///
/// A game's screen stores nothing, links nowhere, and never shows its content's name or maker.
#[derive(Clone, PartialEq)]
pub struct Session {
    /// Shown above the game: the content's name, or something neutral such as "Round 1 of 2".
    pub title: AttrValue,
    /// The surrounding screen's own small controls, shown beside the title.
    pub controls: Html,
    /// Called whenever there is more of the run to keep.
    pub on_progress: Callback<Progress>,
    /// Called when the player, having seen how the run ended, presses Continue.
    pub on_finish: Callback<()>,
}

/// A game's screen. The journey is generic over it, so that a module links only the game it plays.
pub trait Screen: 'static {
    const GAME: GameId;
    type Game: Game<Content: Playable>;

    /// This game's part of `content`, unless that is for another game.
    fn content(content: &Content) -> Option<&Arc<<Self::Game as Game>::Content>>;

    /// The game, filling a [`Width::Game`](crate::shell::Width) page. It reads `start` once.
    fn view(start: Start<Self::Game>, session: Session) -> Html;
}

/// Stands in for a game while its run is played through.
pub fn resuming() -> Html {
    html! { <p class="boot" role="status">{"Picking up where you left off…"}</p> }
}

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub entry: Entry,
    pub session: Session,
}

/// The game, once it is known that the run can be carried on. Give it a new `key` for a new run.
#[component]
pub fn GameScreen<S: Screen>(GameProps { entry, session }: &GameProps) -> Html {
    let replay = entry.progress.as_ref().map(|progress| &progress.replay);
    match use_start::<S::Game>(S::content(&entry.content), entry.seed, replay) {
        None => resuming(),
        Some(Ok(start)) => S::view(start, session.clone()),
        Some(Err(problem)) => html! {
            <div class="page narrow">
                <h1>{"This run cannot be resumed"}</h1>
                <Notice tone={Tone::Error}>{problem.to_string()}</Notice>
                {session.controls.clone()}
            </div>
        },
    }
}
