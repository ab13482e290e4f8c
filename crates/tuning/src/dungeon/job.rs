use dungeon::{Dungeon, Stat};
use game::{Document, Problem};
use serde::{Deserialize, Serialize};

use super::sample::Sample;
use super::search::Search;
use super::training::Training;
use super::{Point, Settings, Shortfall, Tuner};

/// Why a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A dungeon met the stopping rule.
    Reached,
    OutOfSteps,
    /// The search stopped getting nearer; [`Tuned::shortfalls`] says where and why.
    OutOfReach,
    /// The learner's values grew without bound.
    Diverged,
    /// The caller ended it.
    Stopped,
}

/// A score, and the plays spent when it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub plays: u64,
    pub score: f64,
}

/// Where a job stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub steps: u64,
    pub most_steps: u64,
    /// All simulation so far, checks included.
    pub plays: u64,
    /// Each dungeon that was the best in its time, with the score by which it was chosen.
    pub bests: Vec<Mark>,
    /// The dungeon being tried, and the running mean of the deaths in each room.
    pub dungeon: Dungeon,
    pub mean_deaths: Vec<f64>,
    /// CACLA's run so far, in fewer than 256 points.
    pub history: Vec<Point>,
}

/// A job's result: the dungeon that met the stopping rule, or else the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuned {
    pub dungeon: Dungeon,
    pub ending: Ending,
    /// Measured on `score_plays` plays that had no part in choosing the dungeon.
    pub score: f64,
    pub score_error: f64,
    pub score_plays: u64,
    pub mean_deaths: Vec<f64>,
    pub steps: u64,
    /// All simulation, checks and the final score included.
    pub plays: u64,
    pub shortfalls: Vec<Shortfall>,
}

impl Progress {
    pub(super) fn at_start(dungeon: Dungeon, most_steps: u64) -> Self {
        let (bests, mean_deaths, history) = Default::default();
        Self { steps: 0, most_steps, plays: 0, bests, dungeon, mean_deaths, history }
    }
}

impl Tuned {
    pub(super) fn new(
        dungeon: Dungeon,
        fresh: &Sample,
        ending: Ending,
        steps: u64,
        plays: u64,
    ) -> Self {
        Self {
            dungeon,
            ending,
            score: fresh.score(),
            score_error: fresh.error(),
            score_plays: fresh.plays(),
            mean_deaths: fresh.mean_deaths().collect(),
            steps,
            plays,
            shortfalls: Vec::new(),
        }
    }
}

/// What [`Job`] asks of each tuner.
pub(super) trait Method {
    fn step(&mut self, steps: u64, work: u64);
    fn stop(&mut self);
    fn progress(&self) -> Progress;
    fn result(&self) -> Option<&Tuned>;
}

/// One tuning run.
pub struct Job(Box<dyn Method>);

impl Job {
    pub fn start(dungeon: &Dungeon, settings: &Settings) -> Result<Self, Problem> {
        dungeon.check()?;
        settings.check(dungeon)?;
        Ok(Self(match settings.tuner {
            Tuner::Search => Box::new(Search::new(within_bounds(dungeon)?, settings)),
            Tuner::Cacla(cacla) => Box::new(Training::new(dungeon, settings, cacla)),
        }))
    }

    /// Goes on for `steps` steps of learning or tries of a room, but no longer than about `work`
    /// monsters' attacks take. How a run is cut into calls does not change its result.
    pub fn step(&mut self, steps: u64, work: u64) {
        self.0.step(steps, work);
    }

    /// Ends the tuning. Further calls of [`Job::step`] check and score what there is.
    pub fn stop(&mut self) {
        self.0.stop();
    }

    pub fn progress(&self) -> Progress {
        self.0.progress()
    }

    pub fn result(&self) -> Option<&Tuned> {
        self.0.result()
    }

    /// Runs to the end.
    pub fn run(mut self) -> Tuned {
        loop {
            if let Some(tuned) = self.result() {
                return tuned.clone();
            }
            self.step(u64::MAX, u64::MAX);
        }
    }
}

/// The nearest dungeon that keeps to the bounds and the rule on kills.
fn within_bounds(start: &Dungeon) -> Result<Dungeon, Problem> {
    let mut dungeon = start.clone();
    for monster in dungeon.monsters_mut() {
        for stat in Stat::ALL {
            let (value, [low, high]) = (stat.of(monster), stat.bounds(&start.bounds));
            if !(low..=high).contains(&value) {
                stat.tune(monster, value, &start.bounds);
            }
        }
    }
    dungeon.forbid_kills().map(|()| dungeon)
}
