use serde::{Deserialize, Serialize};

use crate::{Difficulty, Milli, Ticks};

/// What is measured of a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// `None` until it is chosen.
    pub difficulty: Option<Difficulty>,
    /// Each try at a level, in order, the one under way included.
    pub attempts: Vec<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// Counts from 0.
    pub level: u32,
    /// The waves that are over.
    pub waves: Vec<WaveRecord>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaveRecord {
    pub budget: u32,
    /// The towers at the launch, in table order, an upgraded one counted twice.
    pub saw: [u32; 6],
    /// The units that the director bought, in table order.
    pub sent: [u32; 6],
    pub lives_lost: u32,
    /// The mean share of the path that its units covered. A wave that takes the last life is
    /// played out unseen for this, so that it compares with the others.
    pub completion: Milli,
    pub seconds: Ticks,
}

impl Attempt {
    pub fn lives_lost(&self) -> u32 {
        self.waves.iter().fold(0, |sum, wave| sum.saturating_add(wave.lives_lost))
    }
}

impl Outcome {
    pub fn lives_lost(&self) -> u32 {
        self.attempts.iter().fold(0, |sum, attempt| sum.saturating_add(attempt.lives_lost()))
    }

    pub fn levels_won(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.ending == Some(Ending::Won)).count()
    }

    /// How many waves were played to their end.
    pub fn waves(&self) -> usize {
        self.attempts.iter().map(|attempt| attempt.waves.len()).sum()
    }
}
