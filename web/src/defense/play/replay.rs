//! Watching a finished run.

use std::sync::Arc;

use defense::{Action, Defense, Phase, Run, Ticks};
use game::{Game, Problem, Recorder, Replay};
use yew::prelude::*;

use super::panel::counters;
use crate::defense::art::{Board, Clock, Marks, View, use_board};
use crate::parts::{Notice, Tone};
use crate::stage::Scrubber;

/// Waves are cut into moments of this length, and shown this many times faster than they happened.
const MOMENT: Ticks = Ticks::from_seconds(1);
const SPEED: u32 = 4;
/// A seek starts from a copy of the run that is at most this many moments back.
const KEEP_EVERY: usize = 256;

/// A run as a row of short moments, and where in it the viewer is.
struct Reel {
    moments: Vec<Action>,
    copies: Vec<Run>,
    run: Run,
    /// The moments that `run` has begun, and the ticks of them that it has yet to play.
    position: usize,
    owed: u32,
    clock: Clock,
}

impl Reel {
    fn new(content: &Arc<Defense>, replay: &Replay) -> Result<Self, Problem> {
        Recorder::<Run>::resume(content.clone(), replay, &mut ())?;
        let start = Run::start(content.clone(), replay.seed);
        let (mut run, mut moments, mut copies) = (start.clone(), Vec::new(), vec![start.clone()]);
        for action in replay.actions::<Run>()? {
            let mut rest = Some(action);
            while let Some(mut moment) = rest.take() {
                if let Action::Wait(ticks) = moment {
                    moment = Action::Wait(ticks.min(MOMENT));
                    rest = (ticks > MOMENT).then(|| Action::Wait(Ticks(ticks.0 - MOMENT.0)));
                }
                run.act(&moment, &mut ())?;
                rest = rest.filter(|_| run.phase() == Phase::Fighting);
                moments.push(moment);
                if moments.len() % KEEP_EVERY == 0 {
                    copies.push(run.clone());
                }
            }
        }
        Ok(Self { moments, copies, run: start, position: 0, owed: 0, clock: Clock::default() })
    }

    /// Moves towards `target`: smoothly if it is the next moment, and at once if not.
    fn frame(&mut self, board: &mut Board, seconds: f64, target: usize) {
        let mut events = Vec::new();
        if target == self.position + 1 {
            match self.moments[self.position] {
                Action::Wait(ticks) => self.owed += ticks.0,
                action => {
                    let owed = Action::Wait(Ticks(std::mem::take(&mut self.owed)));
                    let _ = self.run.act(&owed, &mut events);
                    let _ = self.run.act(&action, &mut events);
                }
            }
        } else if target != self.position {
            (self.run, self.owed) = (self.copies[target / KEEP_EVERY].clone(), 0);
            for moment in &self.moments[target - target % KEEP_EVERY..target] {
                let _ = self.run.act(moment, &mut ());
            }
            board.reset();
        }
        self.position = target;
        if self.owed > 0 {
            let ticks = self.clock.advance(seconds * f64::from(SPEED)).0.min(self.owed);
            self.owed -= ticks;
            // It is refused only if it is empty or the wave is over, and then nothing should move.
            let _ = self.run.act(&Action::Wait(Ticks(ticks)), &mut events);
        }
        let view = View::of(&self.run);
        board.show(&view, &events);
        board.draw(&view, self.clock.between(), Marks::default());
    }

    fn caption(&self) -> String {
        format!("{}, wave {}", self.run.level().name, self.run.preview().wave)
    }
}

#[derive(Properties, PartialEq)]
pub struct DefenseReplayProps {
    pub content: Arc<Defense>,
    pub replay: Replay,
}

/// Shows a run again, with play, pause and a slider. Give it a new `key` for another run.
#[component]
pub fn DefenseReplay(props: &DefenseReplayProps) -> Html {
    let reel = use_mut_ref(|| Reel::new(&props.content, &props.replay));
    let (position, redraw) = (use_state_eq(|| 0), use_force_update());
    let (shown, target) = (reel.clone(), *position);
    let live = use_board(Box::new(move |board, seconds| {
        if let Ok(reel) = &mut *shown.borrow_mut() {
            let state = |reel: &Reel| (reel.position, reel.run.lives(), reel.run.phase());
            let before = state(reel);
            reel.frame(board, seconds, target);
            (before != state(reel)).then(|| redraw.force_update());
        }
    }));
    let on_seek = Callback::from(move |target| position.set(target));
    match &*reel.borrow() {
        Ok(reel) => html! {
            <div class="defense-replay">
                {counters(&reel.run)}
                <div ref={live.node.clone()} class="defense-board" role="img" aria-label={reel.caption()} />
                <Scrubber position={target} end={reel.moments.len()} label={reel.caption()}
                    dwell={1000 * MOMENT.0 / Ticks::PER_SECOND / SPEED} {on_seek} />
            </div>
        },
        Err(problem) => html! {
            <Notice tone={Tone::Error}>{format!("This run cannot be shown: {problem}")}</Notice>
        },
    }
}
