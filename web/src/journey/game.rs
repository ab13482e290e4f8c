use std::sync::Arc;

use game::{Game, Problem, Recorder, Replay};
use study::{Content, GameId, Playable, Progress};
use yew::prelude::*;

use crate::parts::{Notice, Tone};

/// What any game's screen is told, whether a visitor, a blind test or a study is behind it.
///
/// A game's screen stores nothing, links nowhere, and never shows its content's name or maker.
/// It reads `seed` and `resume` once; give it a new `key` for a new run.
#[derive(Clone, PartialEq)]
pub struct Session {
    pub seed: u64,
    /// The run to carry on from.
    pub resume: Option<Replay>,
    /// Shown above the game: the content's name, or something neutral such as "Round 1 of 2".
    pub title: AttrValue,
    /// The surrounding screen's own small controls, shown beside the title.
    pub controls: Html,
    /// Called whenever there is more of the run to keep.
    pub on_progress: Callback<Progress>,
    /// Called when the player, having seen how the run ended, presses Continue.
    pub on_finish: Callback<()>,
}

impl Session {
    /// The run to show: a new one, or the one to carry on from.
    pub fn recorder<G: Game>(&self, content: &Arc<G::Content>) -> Result<Recorder<G>, Problem> {
        match &self.resume {
            Some(replay) => Recorder::resume(content.clone(), replay, &mut ()),
            None => Ok(Recorder::start(content.clone(), self.seed)),
        }
    }
}

/// A game's screen. The journey is generic over it, so that a module links only the game it plays.
pub trait Screen: 'static {
    const GAME: GameId;
    type Game: Game<Content: Playable>;

    /// This game's part of `content`, unless that is for another game.
    fn content(content: &Content) -> Option<&Arc<<Self::Game as Game>::Content>>;

    /// The game, filling a [`Width::Game`](crate::shell::Width) page.
    fn view(content: Arc<<Self::Game as Game>::Content>, session: Session) -> Html;
}

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub content: Content,
    pub session: Session,
}

/// The game, once it is known that the run can be carried on.
#[component]
pub fn GameScreen<S: Screen>(props: &GameProps) -> Html {
    let content = use_memo((), |()| {
        let content =
            S::content(&props.content).ok_or_else(|| Problem::new("it is from another game"))?;
        props.session.recorder::<S::Game>(content).map(|_| content.clone())
    });
    match &*content {
        Ok(content) => S::view(content.clone(), props.session.clone()),
        Err(problem) => html! {
            <div class="page narrow">
                <h1>{"This run cannot be resumed"}</h1>
                <Notice tone={Tone::Error}>{problem.to_string()}</Notice>
                {props.session.controls.clone()}
            </div>
        },
    }
}
