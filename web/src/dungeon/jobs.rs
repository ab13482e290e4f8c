//! Tuning and simulated play in workers, as hooks that follow their inputs.

use std::rc::Rc;
use std::sync::Arc;

use dungeon::{Dungeon, Mix, Tally};
use tuning::dungeon::{Reply, Request, Settings, Trainer};
use tuning::playtest::{Batch, Playtest};
use yew::prelude::*;

use crate::browser::latest::{Errand, Latest, use_latest};
use crate::browser::now;
use crate::browser::worker::{Fault, Worker, usual_workers};

/// How many plays [`use_plays`] ends with.
pub const PLAYS: u64 = 2_000;

/// A tuning job as it stands, and the milliseconds that it has run.
pub struct Tuning {
    pub reply: Reply,
    pub elapsed: u64,
}

/// Tunes at full speed, and again whenever the input changes. The last answer stays until then.
#[hook]
pub fn use_search(
    input: Option<Rc<(Dungeon, Settings)>>,
) -> Option<Rc<Latest<(Dungeon, Settings), Tuning>>> {
    use_latest(input, |errand: Errand<Trainer, (Dungeon, Settings), Tuning>| {
        Box::pin(async move {
            let (dungeon, settings) = (*errand.input).clone();
            errand.worker.call(&Request::Start(dungeon.into(), settings)).await?;
            let began = now();
            loop {
                let reply = errand.worker.call(&Request::Step(u32::MAX)).await?;
                let is_done = reply.result.is_some();
                errand.show(Tuning { reply, elapsed: now().saturating_sub(began) });
                if is_done || errand.is_stale() {
                    return Ok(());
                }
            }
        })
    })
}

/// A dungeon, and the players or mixes that are each to play it.
pub type Trial = (Arc<Dungeon>, Vec<Mix>);

/// The plays of each of the players, growing as workers get through them.
#[hook]
pub fn use_plays(trial: Option<Rc<Trial>>) -> Option<Rc<Latest<Trial, Vec<Tally>>>> {
    use_latest(trial, |errand: Errand<Playtest, Trial, Vec<Tally>>| {
        Box::pin(async move {
            let (dungeon, mixes) = &*errand.input;
            let mut totals = vec![Tally::new(dungeon.rooms.len()); mixes.len()];
            let (mut done, mut size, mut crew) = (0, 1, vec![errand.worker.clone()]);
            while done < PLAYS && !errand.is_stale() {
                let (share, asked) = ((PLAYS - done).div_ceil(crew.len() as u64).min(size), now());
                let mut calls = Vec::new();
                for worker in &crew {
                    let plays = done..PLAYS.min(done + share);
                    done = plays.end;
                    for (mix, players) in mixes.iter().cloned().enumerate() {
                        let (dungeon, plays) = (dungeon.clone(), plays.clone());
                        calls.push((mix, worker.call(&Batch { dungeon, players, seed: 1, plays })));
                    }
                }
                for (mix, call) in calls {
                    totals[mix].merge(&call.await?);
                }
                // One play of the longest dungeon takes as long as a million of the usual one, for
                // which another worker would take longer to start than the whole job does.
                let is_quick = now() < asked + 100;
                if is_quick {
                    size *= 8;
                } else if done < PLAYS {
                    crew.resize_with(usual_workers(), || Rc::new(Worker::spawn()));
                }
                if !is_quick || done > 50 {
                    errand.show(totals.clone());
                }
            }
            Ok(())
        })
    })
}

/// The greedy player's plays of a dungeon.
#[hook]
pub fn use_greedy(dungeon: &Arc<Dungeon>) -> Option<Result<Tally, Fault>> {
    let latest = use_plays(Some(Rc::new((dungeon.clone(), vec![Mix::default()]))));
    let latest = latest.filter(|latest| latest.input.0 == *dungeon)?;
    Some(latest.output.as_ref().map(|tallies| tallies[0].clone()).map_err(Fault::clone))
}
