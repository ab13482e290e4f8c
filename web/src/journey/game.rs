use std::sync::Arc;

use game::{Game, Problem, Recorder, Replay};
use study::{Content, Progress};
use yew::prelude::*;

use crate::dungeon::DungeonGame;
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

#[derive(Properties, PartialEq)]
pub struct GameProps {
    pub content: Content,
    pub session: Session,
}

/// The game that `content` is for. It fills a [`Width::Game`](crate::shell::Width) page.
#[component]
pub fn GameScreen(props: &GameProps) -> Html {
    let fault = use_memo((), |()| {
        props.session.resume.as_ref().and_then(|r| props.content.replay(r).err())
    });
    if let Some(problem) = &*fault {
        return html! {
            <div class="page narrow">
                <h1>{"This run cannot be resumed"}</h1>
                <Notice tone={Tone::Error}>{problem.to_string()}</Notice>
                {props.session.controls.clone()}
            </div>
        };
    }
    let session = props.session.clone();
    match &props.content {
        Content::Dungeon(dungeon) => html! { <DungeonGame dungeon={dungeon.clone()} {session} /> },
    }
}
