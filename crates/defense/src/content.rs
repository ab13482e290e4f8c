use game::number::whole;
use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};

use crate::{Difficulty, Director, Map, Rules, Script, limits};

/// Endless play goes round this many of a level's last waves.
const REPEATED: usize = 4;

/// A tower defense file: all that a run needs but its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defense {
    pub version: Version<1>,
    pub name: String,
    #[serde(default)]
    pub mode: Mode,
    /// `None` leaves the choice to the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(default)]
    pub director: Director,
    pub rules: Rules,
    pub levels: Vec<Level>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// The levels in order. One that is lost can be retried or skipped.
    #[default]
    Campaign,
    /// One level, with ever larger waves until the lives run out.
    Endless,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub name: String,
    /// What the player has to spend at the start.
    #[serde(deserialize_with = "whole")]
    pub credits: u32,
    pub map: Map,
    pub waves: Vec<Script>,
}

impl Level {
    /// The script of wave `index`, counting from 0. Past the end, the last few come round again.
    pub fn script(&self, index: u32) -> &Script {
        let (index, count) = (index as usize, self.waves.len());
        let repeated = REPEATED.min(count);
        self.waves
            .get(index)
            .unwrap_or_else(|| &self.waves[count - repeated + (index - count) % repeated])
    }

    /// The points that any director may spend on wave `index`.
    pub fn budget(&self, rules: &Rules, difficulty: Difficulty, index: u32) -> u32 {
        let last = self.waves.len() as u32 - 1;
        let points = self.script(index.min(last)).points(rules);
        let most = limits::BUDGET * 1000;
        let start = (points * rules.budget[difficulty].0).min(most);
        (last..index).fold(start, |milli, _| rules.endless_growth.of(milli).min(most)) / 1000
    }
}

impl Document for Defense {
    const KIND: &'static str = "tower defense";

    fn check(&self) -> Result<(), Problem> {
        limits::check(self)
    }
}
