//! A CACLA agent's run: learning, checks, and the final score.

use dungeon::Dungeon;

use super::agent::Agent;
use super::arena::{Arena, WORK};
use super::history::History;
use super::job::Method;
use super::paper_agent::PaperAgent;
use super::referee::{Check, Referee, Verdict};
use super::room_agent::RoomAgent;
use super::sample::Sample;
use super::stats::Stats;
use super::{Cacla, Ending, Equations, Mark, Progress, Settings, Tuned};

/// The default limit: the paper's million steps, or as many as the work allows.
const STEPS: u64 = 1_000_000;
/// The final score is measured until its standard error is this small, within these many plays.
const SCORE_ERROR: f64 = 0.04;
const SCORE_PLAYS: [u64; 2] = [200, 4_000];

enum Phase {
    Learning,
    Checking(Check),
    Scoring(Sample, Ending),
    Done(Box<Tuned>),
}

pub(super) struct Training {
    arena: Arena,
    agent: Box<dyn Agent>,
    referee: Referee,
    phase: Phase,
    /// Set once learning is over and only a last check and the score remain.
    ending: Option<Ending>,
    latest: Sample,
    mean_deaths: Vec<f64>,
    history: History,
    bests: Vec<Mark>,
    steps: u64,
    most_steps: u64,
}

impl Training {
    pub fn new(dungeon: &Dungeon, settings: &Settings, cacla: Cacla) -> Self {
        let agent: Box<dyn Agent> = match cacla.equations {
            Equations::Playtune => Box::new(RoomAgent::new(dungeon, cacla, settings.seed)),
            Equations::Paper => Box::new(PaperAgent::new(dungeon, cacla, settings.seed)),
        };
        let mut arena = Arena::new(dungeon.clone(), settings);
        Stats::new(dungeon, cacla.update).write(&mut arena.dungeon);
        let affordable = WORK / agent.work_in_a_step(arena.work_in_a_play());
        Self {
            agent,
            referee: Referee::new(settings),
            phase: Phase::Checking(Check::ranking(&arena)),
            ending: None,
            latest: arena.sample(),
            mean_deaths: Vec::new(),
            history: History::new(),
            bests: Vec::new(),
            steps: 0,
            most_steps: settings.steps.unwrap_or(affordable.clamp(200, STEPS)),
            arena,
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
        if verdict != Verdict::Worse {
            self.bests.push(Mark { plays: self.arena.plays(), score: check.sample.score() });
        }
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
            let (dungeon, all_plays) = (self.arena.dungeon.clone(), self.arena.plays());
            self.phase =
                Phase::Done(Tuned::new(dungeon, sample, *ending, self.steps, all_plays).into());
        }
    }
}

impl Method for Training {
    fn step(&mut self, steps: u64, work: u64) {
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

    fn stop(&mut self) {
        self.end(Ending::Stopped);
    }

    fn progress(&self) -> Progress {
        Progress {
            steps: self.steps,
            most_steps: self.most_steps,
            plays: self.arena.plays(),
            bests: self.bests.clone(),
            dungeon: self.arena.dungeon.clone(),
            mean_deaths: self.mean_deaths.clone(),
            history: self.history.points.clone(),
        }
    }

    fn result(&self) -> Option<&Tuned> {
        match &self.phase {
            Phase::Done(tuned) => Some(tuned),
            _ => None,
        }
    }
}
