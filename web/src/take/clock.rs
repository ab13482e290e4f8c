//! Measures the time spent on a step, with the tab in view and out of it.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::browser::now;

/// A longer gap between ticks means that the device slept, though the tab was never told.
const ASLEEP_MS: u32 = 10_000;
/// With nothing else to save, the time is sent this often, which also shows that the person is here.
const REPORT_MS: u32 = 15_000;

#[derive(Clone, Copy)]
pub struct Lapse {
    pub shown_ms: u32,
    pub hidden_ms: u32,
    /// Whether the collector should hear of it now.
    pub due: bool,
}

/// Reports each second, and whenever the tab comes or goes. Give its component a `key` for each step.
#[hook]
pub fn use_clock(on_lapse: Callback<Lapse>) {
    use_effect_with((), move |()| {
        let (last, unreported) = (Cell::new((now(), document().hidden())), Cell::new(0));
        let tick = Rc::new(move |turned: bool| {
            let (then, was_hidden) = last.replace((now(), document().hidden()));
            let gap = now().saturating_sub(then).min(u32::MAX.into()) as u32;
            let (shown_ms, hidden_ms) =
                if was_hidden || gap > ASLEEP_MS { (0, gap) } else { (gap, 0) };
            let waited = unreported.get() + shown_ms;
            let due = turned || waited >= REPORT_MS;
            unreported.set(if due { 0 } else { waited });
            on_lapse.emit(Lapse { shown_ms, hidden_ms, due });
        });
        tick(false);
        let (turned, left) = (tick.clone(), tick.clone());
        let running = (
            EventListener::new(&document(), "visibilitychange", move |_| turned(true)),
            EventListener::new(&window(), "pagehide", move |_| left(true)),
            Interval::new(1_000, move || tick(false)),
        );
        move || drop(running)
    });
}
