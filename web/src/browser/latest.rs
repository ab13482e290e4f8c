//! Keeps one worker busy with the latest of an input that may change faster than it can follow.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::Rc;

use game::Service;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::worker::{Fault, Worker};

/// What was last shown, and the input that it is for.
pub struct Latest<I, O> {
    pub input: Rc<I>,
    pub output: Result<O, Fault>,
}

/// The work for one input.
pub struct Errand<S, I, O> {
    pub input: Rc<I>,
    pub worker: Rc<Worker<S>>,
    desk: Rc<Desk<S, I>>,
    shown: UseStateSetter<Option<Rc<Latest<I, O>>>>,
}

pub type Work = Pin<Box<dyn Future<Output = Result<(), Fault>>>>;

struct Desk<S, I> {
    /// An input that has not been started on.
    next: RefCell<Option<Rc<I>>>,
    worker: RefCell<Option<Rc<Worker<S>>>>,
    busy: Cell<bool>,
    stale: Cell<bool>,
}

impl<S, I, O> Errand<S, I, O> {
    pub fn show(&self, output: O) {
        self.shown.set(Some(Rc::new(Latest { input: self.input.clone(), output: Ok(output) })));
    }

    /// Whether the input has changed or the screen has gone, so that the work should return.
    pub fn is_stale(&self) -> bool {
        self.desk.stale.get()
    }
}

/// Runs `work` for each input, skipping those that come and go while it is busy.
#[hook]
pub fn use_latest<S, I, O>(
    input: Option<Rc<I>>,
    work: fn(Errand<S, I, O>) -> Work,
) -> Option<Rc<Latest<I, O>>>
where
    S: Service,
    I: PartialEq + 'static,
    O: 'static,
{
    let latest = use_state(|| None);
    let desk = use_memo((), |()| {
        let (next, worker, busy, stale) = Default::default();
        Desk::<S, I> { next, worker, busy, stale }
    });
    let shown = latest.setter();
    use_effect_with(input, move |input| {
        desk.next.replace(input.clone());
        if !desk.busy.replace(true) {
            let desk = desk.clone();
            spawn_local(async move {
                while let Some(input) = desk.next.take() {
                    desk.stale.set(false);
                    let worker = desk.worker.take().unwrap_or_else(|| Rc::new(Worker::spawn()));
                    let errand = Errand {
                        input: input.clone(),
                        worker: worker.clone(),
                        desk: desk.clone(),
                        shown: shown.clone(),
                    };
                    match work(errand).await {
                        Ok(()) => drop(desk.worker.replace(Some(worker))),
                        Err(fault) => {
                            shown.set(Some(Rc::new(Latest { input, output: Err(fault) })))
                        }
                    }
                }
                desk.busy.set(false);
            });
        }
        move || {
            desk.next.take();
            desk.stale.set(true);
        }
    });
    (*latest).clone()
}
