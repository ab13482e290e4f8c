//! What the search shares with its caller. The search is written as one `async` function, which
//! the caller polls, so it can pause between any two fights without being a state machine.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

use crate::dungeon::{Ending, Progress};

pub(super) struct Meter {
    pub progress: RefCell<Progress>,
    pub fights: Cell<u64>,
    pub tries: Cell<u64>,
    pub work: Cell<u64>,
    /// The tries and the work at which to pause.
    pub pause_at: Cell<(u64, u64)>,
    /// Set once nothing more may be tried.
    pub ending: Cell<Option<Ending>>,
}

impl Meter {
    pub fn new(progress: Progress) -> Self {
        Self {
            progress: RefCell::new(progress),
            fights: Cell::new(0),
            tries: Cell::new(0),
            work: Cell::new(0),
            pause_at: Cell::new((0, 0)),
            ending: Cell::new(None),
        }
    }

    pub fn end(&self, ending: Ending) {
        self.ending.set(self.ending.get().or(Some(ending)));
    }

    pub fn is_ended(&self) -> bool {
        self.ending.get().is_some()
    }

    /// All simulation so far: room fights ÷ rooms, rounded up.
    pub fn plays(&self) -> u64 {
        self.fights.get().div_ceil(self.progress.borrow().dungeon.rooms.len() as u64)
    }

    /// Counts some fights, and pauses if the caller's allowance is spent.
    pub async fn spend(&self, fights: u64, work: u64) {
        self.fights.update(|total| total + fights);
        self.work.update(|total| total + work);
        until(|| self.work.get() < self.pause_at.get().1).await;
    }

    /// Counts a try, once the caller allows one. `false` if the search has been ended.
    pub async fn take_try(&self) -> bool {
        if self.tries.get() >= self.progress.borrow().most_steps {
            self.end(Ending::OutOfSteps);
        }
        until(|| self.is_ended() || self.tries.get() < self.pause_at.get().0).await;
        self.tries.update(|tries| tries + u64::from(!self.is_ended()));
        !self.is_ended()
    }
}

fn until(is_ready: impl Fn() -> bool) -> impl Future<Output = ()> {
    poll_fn(move |_| if is_ready() { Poll::Ready(()) } else { Poll::Pending })
}
