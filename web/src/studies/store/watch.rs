//! A study's results, kept up to date while a screen shows them.

use std::cell::Cell;
use std::rc::Rc;

use game::Problem;
use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use study::Results;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{Shelf, Source};

/// The wait between looks at a collector's totals, to which each record adds a millisecond.
const PAUSE_MS: u32 = 3_000;
/// The wait between looks at whether another tab has written to storage.
const GLANCE_MS: u32 = 500;

#[derive(Clone)]
pub struct Watched {
    /// The last whole reading. Compare these with [`Rc::ptr_eq`]: they can be large.
    pub results: Option<Rc<Results>>,
    /// How many records the first reading has brought so far.
    pub loaded: usize,
    /// Why the latest look failed.
    pub problem: Option<Problem>,
    /// Reads everything again, after a change.
    pub reload: Callback<()>,
}

/// Reads a study's results, and reads them again whenever its totals change.
#[hook]
pub fn use_results(source: &Source) -> Watched {
    let results = use_state(|| None);
    let loaded = use_state_eq(|| 0);
    let problem = use_state_eq(|| None);
    let reading = use_state(|| 0u32);
    let setters = (results.setter(), loaded.setter(), problem.setter());
    use_effect_with((source.clone(), *reading), move |(source, _)| {
        let (source, wanted) = (source.clone(), Rc::new(Cell::new(true)));
        let (still_wanted, (results, loaded, problem)) = (wanted.clone(), setters);
        let touched = Rc::new(Cell::new(false));
        let touch = touched.clone();
        let other_tabs =
            EventListener::new(&gloo::utils::window(), "storage", move |_| touch.set(true));
        spawn_local(async move {
            let mut shown = None;
            while still_wanted.get() {
                let look = async {
                    let details = source.details().await?;
                    let totals = Some((details.summary, details.withdrawn.len()));
                    if totals != shown {
                        let first = shown.is_none();
                        let progress = |count| loaded.set(if first { count } else { 0 });
                        let read = source.results(progress).await?;
                        if still_wanted.get() {
                            results.set(Some(Rc::new(read)));
                        }
                        shown = totals;
                    }
                    Ok(())
                };
                problem.set(look.await.err());
                if source.shelf == Shelf::Collector {
                    let records = shown.as_ref().map_or(0, |(summary, _)| summary.joined);
                    TimeoutFuture::new(PAUSE_MS + records).await;
                }
                while source.shelf == Shelf::Browser && still_wanted.get() && !touched.take() {
                    TimeoutFuture::new(GLANCE_MS).await;
                }
            }
        });
        move || {
            wanted.set(false);
            drop(other_tabs);
        }
    });
    Watched {
        results: (*results).clone(),
        loaded: *loaded,
        problem: (*problem).clone(),
        reload: Callback::from(move |()| reading.set(*reading + 1)),
    }
}
