//! Lets a simulated player play a dungeon many times, in a worker.

use std::ops::Range;
use std::sync::Arc;

use dungeon::{Dungeon, Tally, simulate};
use game::{Document, Problem, Service};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Batch {
    pub dungeon: Arc<Dungeon>,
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
        Ok(simulate(&batch.dungeon, batch.seed, batch.plays))
    }
}
