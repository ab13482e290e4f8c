//! Lets the simulated builders play a tower defense, in a worker.

use std::sync::Arc;

use ::defense::{Builder, Defense, Difficulty, Outcome, Skill};
use game::{Document, Problem, Service};
use serde::{Deserialize, Serialize};

/// One run by each builder, in the order of [`Skill::ALL`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    pub content: Arc<Defense>,
    pub difficulty: Difficulty,
    pub seed: u64,
}

#[derive(Default)]
pub struct Builders;

impl Service for Builders {
    const NAME: &'static str = "builders";

    type Request = Round;
    type Reply = [Outcome; 3];

    fn handle(&mut self, round: Round) -> Result<[Outcome; 3], Problem> {
        let Round { content, difficulty, seed } = round;
        content.check()?;
        Ok(Skill::ALL.map(|skill| Builder::new(skill, seed).play(&content, difficulty, seed)))
    }
}
