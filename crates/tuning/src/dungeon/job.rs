use dungeon::Dungeon;
use game::{Document, Problem};
use serde::{Deserialize, Serialize};

use super::agent::Agent;
use super::arena::Arena;
use super::history::History;
use super::paper_agent::PaperAgent;
use super::referee::{Check, Referee, Verdict};
use super::room_agent::RoomAgent;
use super::sample::Sample;
use super::stats::Stats;
use super::{Equations, Point, Settings, Tuner};

/// The default limit: the paper's million steps, or as many as this much work allows.
const STEPS: u64 = 1_000_000;
const WORK: u64 = 10_000_000_000;
/// The final score is measured until its standard error is this small, within these many plays.
const SCORE_ERROR: f64 = 0.04;
const SCORE_PLAYS: [u64; 2] = [200, 4_000];

/// Why a job ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// A dungeon met the stopping rule.
    Reached,
    OutOfSteps,
    /// The learner's values grew without bound.
    Diverged,
    /// The caller ended it.
    Stopped,
}

/// Where a job stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub steps: u64,
    pub most_steps: u64,
    /// All simulation so far, checks included.
    pub plays: u64,
    /// The score by which the best dungeon so far was chosen.
    pub best_score: Option<f64>,
    /// The dungeon being tried, and the running mean of the deaths in each room.
    pub dungeon: Dungeon,
    pub mean_deaths: Vec<f64>,
    /// The run so far, in fewer than 256 points.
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
}

enum Phase {
    Learning,
    Checking(Check),
    Scoring(Sample, Ending),
    Done(Box<Tuned>),
}

/// One tuning run.
pub struct Job {
    arena: Arena,
    agent: Box<dyn Agent>,
    referee: Referee,
    phase: Phase,
    /// Set once learning is over and only a last check and the score remain.
    ending: Option<Ending>,
    latest: Sample,
    mean_deaths: Vec<f64>,
    history: History,
    steps: u64,
    most_steps: u64,
}

impl Job {
    pub fn start(dungeon: &Dungeon, settings: &Settings) -> Result<Self, Problem> {
        dungeon.check()?;
        settings.check(dungeon)?;
        let Tuner::Cacla(cacla) = settings.tuner;
        let agent: Box<dyn Agent> = match cacla.equations {
            Equations::Playtune => Box::new(RoomAgent::new(dungeon, cacla, settings.seed)),
            Equations::Paper => Box::new(PaperAgent::new(dungeon, cacla, settings.seed)),
        };
        let mut arena = Arena::new(dungeon.clone(), settings.seed);
        Stats::new(dungeon, cacla.update).write(&mut arena.dungeon);
        let affordable = WORK / agent.work_in_a_step(arena.work_in_a_play());
        Ok(Self {
            agent,
            referee: Referee::new(settings),
            phase: Phase::Checking(Check::ranking(&arena)),
            ending: None,
            latest: arena.sample(),
            mean_deaths: Vec::new(),
            history: History::new(),
            steps: 0,
            most_steps: settings.steps.unwrap_or(affordable.clamp(200, STEPS)),
            arena,
        })
    }

    /// Goes on for `steps` steps of learning, but no longer than about `work` monsters' attacks
    /// take. It makes one play at least. How a run is cut into calls does not change its result.
    pub fn step(&mut self, steps: u64, work: u64) {
        let cost = self.agent.work_in_a_step(self.arena.work_in_a_play());
        let last = self.steps.saturating_add(steps);
        for _ in 0..(work / cost).max(1) {
            match self.phase {
                Phase::Learning if self.steps == last => return,
                Phase::Learning => self.learn(),
                Phase::Checking(_) => self.check(),
                Phase::Scoring(..) => self.score(),
                Phase::Done(_) => return,
            }
        }
    }

    /// Ends the learning. Further calls of [`Job::step`] check and score what there is.
    pub fn stop(&mut self) {
        self.end(Ending::Stopped);
    }

    pub fn progress(&self) -> Progress {
        Progress {
            steps: self.steps,
            most_steps: self.most_steps,
            plays: self.arena.plays(),
            best_score: self.referee.best().map(|best| best.1),
            dungeon: self.arena.dungeon.clone(),
            mean_deaths: self.mean_deaths.clone(),
            history: self.history.points.clone(),
        }
    }

    pub fn result(&self) -> Option<&Tuned> {
        match &self.phase {
            Phase::Done(tuned) => Some(tuned),
            _ => None,
        }
    }

    /// Runs to the end.
    pub fn run(mut self) -> Tuned {
        loop {
            if let Phase::Done(tuned) = self.phase {
                return *tuned;
            }
            self.step(u64::MAX, u64::MAX);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
        if matches!(self.phase, Phase::Learning) {
            self.phase = Phase::Checking(Check::ranking(&self.arena));
        }
    }

    fn learn(&mut self) {
        self.latest.clear();
        let Ok(signals) = self.agent.step(&mut self.arena, &mut self.latest) else {
            return self.end(Ending::Diverged);
        };
        self.steps += 1;
        self.history.record(&signals);
        for (mean, deaths) in self.mean_deaths.iter_mut().zip(self.latest.mean_deaths()) {
            *mean += 0.2 * (deaths - *mean);
        }
        if self.steps == self.most_steps {
            self.end(Ending::OutOfSteps);
        } else if let Some(check) =
            self.referee.call(self.steps, self.agent.estimate(), &self.latest)
        {
            self.phase = Phase::Checking(check);
        }
    }

    fn check(&mut self) {
        let Phase::Checking(check) = &mut self.phase else { return };
        let Some(verdict) = self.referee.play(check, &mut self.arena) else { return };
        self.agent.checked(&check.sample, verdict != Verdict::Worse);
        self.mean_deaths = check.sample.mean_deaths().collect();
        let ending = (verdict == Verdict::GoodEnough).then_some(Ending::Reached).or(self.ending);
        self.phase = match ending.zip(self.referee.best()) {
            Some((ending, (best, _))) => {
                self.arena.dungeon.clone_from(best);
                Phase::Scoring(self.arena.sample(), ending)
            }
            None => Phase::Learning,
        };
    }

    fn score(&mut self) {
        let Phase::Scoring(sample, ending) = &mut self.phase else { return };
        self.arena.play(sample);
        let ([fewest, most], plays) = (SCORE_PLAYS, sample.plays());
        if plays < fewest || !plays.is_multiple_of(100) {
            return;
        }
        let costly = plays * self.arena.work_in_a_play() > WORK / 10;
        if plays == most || costly || sample.error() <= SCORE_ERROR {
            self.mean_deaths = sample.mean_deaths().collect();
            self.phase = Phase::Done(Box::new(Tuned {
                dungeon: self.arena.dungeon.clone(),
                ending: *ending,
                score: sample.score(),
                score_error: sample.error(),
                score_plays: plays,
                mean_deaths: self.mean_deaths.clone(),
                steps: self.steps,
                plays: self.arena.plays(),
            }));
        }
    }
}
