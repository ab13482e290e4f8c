//! Simulated players in a worker: their plays of a dungeon, and their fitting to replays.

use std::ops::Range;
use std::sync::Arc;

use dungeon::{Dungeon, Fit, Mix, Tally};
use game::{Document, Problem, Replay, Service};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub dungeon: Arc<Dungeon>,
    pub players: Mix,
    pub seed: u64,
    pub plays: Range<u64>,
}

#[derive(Default)]
pub struct Playtest;

impl Service for Playtest {
    const NAME: &'static str = "playtest";

    type Request = Batch;
    type Reply = Tally;

    fn handle(&mut self, batch: Batch) -> Result<Tally, Problem> {
        batch.dungeon.check()?;
        Ok(batch.players.simulate(&batch.dungeon, batch.seed, batch.plays))
    }
}

#[derive(Default)]
pub struct Fitter;

impl Service for Fitter {
    const NAME: &'static str = "fitter";

    type Request = Vec<(Arc<Dungeon>, Replay)>;
    type Reply = Fit;

    fn handle(&mut self, runs: Self::Request) -> Result<Fit, Problem> {
        runs.iter().try_for_each(|(dungeon, _)| dungeon.check())?;
        Fit::of(&runs)
    }
}
