//! Plays a stored run again a slice at a time, so that a long one does not freeze the page.

use std::rc::Rc;
use std::sync::Arc;

use game::{Game, Playback, Problem, Recorder, Replay};
use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

use crate::browser::now;

/// Short, because the action that ends a slice may itself be slow.
const SLICE_MS: u64 = 6;

/// A run as it stood when its screen was opened.
pub struct Start<G: Game>(Rc<Recorder<G>>);

impl<G: Game> Start<G> {
    pub fn recorder(&self) -> &Recorder<G> {
        &self.0
    }
}

impl<G: Game> Clone for Start<G> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<G: Game> PartialEq for Start<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

async fn resume<G: Game>(content: Arc<G::Content>, replay: Replay) -> Result<Recorder<G>, Problem> {
    let mut playback = Playback::<G>::new(content, &replay)?;
    while playback.left() > 0 {
        TimeoutFuture::new(0).await;
        let began = now();
        while playback.left() > 0 && now().abs_diff(began) < SLICE_MS {
            playback.step(&mut ())?;
        }
    }
    // Drawing the game is a slice of its own.
    TimeoutFuture::new(0).await;
    playback.finish(&mut ())
}

/// A new run at once, or the run of `replay` when it has been played through. The arguments are read once.
#[hook]
pub fn use_start<G: Game + 'static>(
    content: Option<&Arc<G::Content>>,
    seed: u64,
    replay: Option<&Replay>,
) -> Option<Result<Start<G>, Problem>> {
    let redraw = use_force_update();
    let start = use_memo((), |()| {
        let start = Rc::new(std::cell::OnceCell::new());
        let cell = start.clone();
        let settle = move |run: Result<_, _>| drop(cell.set(run.map(|run| Start(Rc::new(run)))));
        match (content.cloned(), replay.cloned()) {
            (None, _) => settle(Err(Problem::new("it is from another game"))),
            (Some(content), None) => settle(Ok(Recorder::start(content, seed))),
            (Some(content), Some(replay)) => yew::platform::spawn_local(async move {
                settle(resume(content, replay).await);
                redraw.force_update();
            }),
        }
        start
    });
    start.get().cloned()
}
