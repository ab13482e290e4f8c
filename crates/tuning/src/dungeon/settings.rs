use dungeon::{Dungeon, Mix};
use game::{Problem, check_range};
use serde::{Deserialize, Serialize};

use crate::choice::choice;

/// Everything but the dungeon that decides a job's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub seed: u64,
    pub tuner: Tuner,
    /// Whose deaths are to meet the targets.
    pub players: Mix,
    /// CACLA only: the search always stops by the score.
    pub stop: StopRule,
    /// The score that [`StopRule::Score`] stops at.
    pub goal: f64,
    /// The most steps to take. Without it, the limit depends on the tuner and the dungeon.
    pub steps: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tuner {
    /// Settles the rooms one by one.
    Search,
    Cacla(Cacla),
}

/// A variant of the CACLA agent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cacla {
    pub equations: Equations,
    pub update: Update,
    /// The control: the actor never learns, and all else is the same.
    pub frozen: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Equations {
    /// Van Hasselt and Wiering's updates, with a reward for each room.
    #[default]
    Playtune,
    /// Section 2 of Liu and Chen, as written.
    Paper,
}

/// How an action changes a stat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Update {
    /// x ← 1.5^m · x + d
    #[default]
    Power,
    /// x ← m · x + b, which the paper rejected.
    Plain,
}

/// When a checked dungeon is good enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StopRule {
    /// It reaches the goal, and again on fresh plays.
    #[default]
    Score,
    /// Every room meets its target in every play of the check.
    Exact,
    /// On average, two rooms at most miss their targets, and by one death at most.
    Relaxed,
}

choice!(Equations: Playtune "playtune", Paper "paper");
choice!(Update: Power "power", Plain "plain");
choice!(StopRule: Score "score", Exact "exact", Relaxed "relaxed");

impl Default for Settings {
    fn default() -> Self {
        Self::of(Tuner::Search)
    }
}

impl Settings {
    pub const LOWEST_GOAL: f64 = -1_000_000.0;
    pub const MOST_STEPS: u64 = 1_000_000_000;
    /// The paper's actor has 72 weights for each pair of monsters.
    pub const MOST_MONSTERS_FOR_PAPER: usize = 50;

    /// The defaults for a tuner, each of which has its own goal.
    pub fn of(tuner: Tuner) -> Self {
        let goal = if tuner == Tuner::Search { -0.05 } else { -0.5 };
        Self {
            seed: 1,
            tuner,
            players: Mix::default(),
            stop: StopRule::default(),
            goal,
            steps: None,
        }
    }

    pub fn cacla() -> Self {
        Self::of(Tuner::Cacla(Cacla::default()))
    }

    /// Refuses settings that make no sense, or none for this dungeon.
    pub fn check(&self, dungeon: &Dungeon) -> Result<(), Problem> {
        check_range("goal", self.goal, Self::LOWEST_GOAL..=0.0)?;
        check_range("steps", self.steps.unwrap_or(1), 1..=Self::MOST_STEPS)?;
        dungeon.clone().forbid_kills()?;
        let Tuner::Cacla(cacla) = self.tuner else {
            let refusal = Problem::at("stop", "the search always stops by the score");
            return if self.stop == StopRule::Score { Ok(()) } else { Err(refusal) };
        };
        let (monsters, most) = (dungeon.monsters().count(), Self::MOST_MONSTERS_FOR_PAPER);
        if cacla.equations == Equations::Paper && monsters > most {
            let message = format!(
                "the paper's actor grows with the square of the monsters and takes {most} at most, \
                 not {monsters}; Playtune's equations take any dungeon"
            );
            return Err(Problem::at("equations", message));
        }
        Ok(())
    }
}
