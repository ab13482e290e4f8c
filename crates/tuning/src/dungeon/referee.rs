//! Checks the dungeons that an agent proposes, keeps the best, and says when one is good enough.

use dungeon::Dungeon;

use super::arena::Arena;
use super::sample::Sample;
use super::{Settings, StopRule};

/// The paper's check.
const CHECK_PLAYS: u64 = 100;
/// A check may be given up after each run of this many plays.
const GLANCE: u64 = 10;
/// A confirmation takes one check's plays, and up to this many if the result is close.
const MOST_CONFIRMING_PLAYS: u64 = 400;
/// An agent's estimate is noisy, and so too low on average. This far under the goal earns a check.
const NEARLY: f64 = 0.25;
/// Past this many plays, checks get no more of them than there have been steps.
const ALLOWANCE: u64 = 2_000;
/// Under the relaxed rule, a room whose mean is this near its target meets it.
const RELAXED_SLACK: f64 = 0.1;
/// Steps between checks of dungeons that may be the best yet, but do not look good enough.
const REST: u64 = 200;

pub(super) struct Referee {
    rule: StopRule,
    goal: f64,
    best: Option<(Dungeon, f64)>,
    /// The step of the last check for a new best.
    ranked_at: u64,
    /// The plays spent on checks.
    spent: u64,
}

/// A check in progress.
pub(super) struct Check {
    pub sample: Sample,
    confirming: bool,
    /// Whether it goes on for a dungeon that will not pass, but may be the best yet.
    ranking: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Worse,
    Best,
    GoodEnough,
}

impl Check {
    /// A check that also finds out whether the dungeon is the best yet.
    pub fn ranking(arena: &Arena) -> Self {
        Self { sample: arena.sample(), confirming: false, ranking: true }
    }
}

impl Referee {
    pub fn new(settings: &Settings) -> Self {
        Self { rule: settings.stop, goal: settings.goal, best: None, ranked_at: 0, spent: 0 }
    }

    pub fn best(&self) -> Option<&(Dungeon, f64)> {
        self.best.as_ref()
    }

    fn best_score(&self) -> f64 {
        self.best.as_ref().map_or(f64::NEG_INFINITY, |best| best.1)
    }

    /// The check, if any, for the dungeon that gave `latest` and that its agent puts at `estimate`.
    pub fn call(&mut self, step: u64, estimate: f64, latest: &Sample) -> Option<Check> {
        let promising = match self.rule {
            StopRule::Score => estimate >= self.goal - NEARLY,
            StopRule::Exact | StopRule::Relaxed => self.passes(latest),
        };
        let ranking = step >= self.ranked_at + REST && estimate > self.best_score();
        if !(promising || ranking) || self.spent > step + ALLOWANCE {
            return None;
        }
        if ranking {
            self.ranked_at = step;
        }
        let mut sample = latest.clone();
        sample.clear();
        Some(Check { sample, confirming: false, ranking })
    }

    /// Makes the next play of a check, and gives a verdict if that settles it.
    pub fn play(&mut self, check: &mut Check, arena: &mut Arena) -> Option<Verdict> {
        arena.play(&mut check.sample);
        self.spent += 1;
        let verdict =
            if check.confirming { self.confirm(&check.sample) } else { self.sift(check) }?;
        if verdict != Verdict::Worse {
            self.best = Some((arena.dungeon.clone(), check.sample.score()));
        }
        Some(verdict)
    }

    fn passes(&self, sample: &Sample) -> bool {
        match self.rule {
            StopRule::Score => sample.score() >= self.goal,
            StopRule::Exact => sample.is_consistent() && sample.misses_beyond(0.0).count() == 0,
            StopRule::Relaxed => {
                sample.misses_beyond(RELAXED_SLACK).count() <= 2
                    && sample.misses_beyond(1.0).count() == 0
            }
        }
    }

    fn sift(&self, check: &mut Check) -> Option<Verdict> {
        let sample = &check.sample;
        if !sample.plays().is_multiple_of(GLANCE) {
            return None;
        }
        let hope = sample.score() + sample.error();
        let may_pass = match self.rule {
            StopRule::Score => hope >= self.goal,
            StopRule::Exact => sample.is_consistent(),
            StopRule::Relaxed => hope >= -2.0,
        };
        if !may_pass && self.best.is_none() {
            // The starting dungeon needs only a rough score, as the first mark to beat.
            return Some(Verdict::Best);
        }
        let mark = if check.ranking { self.best_score() } else { f64::INFINITY };
        if !may_pass && hope <= mark {
            return Some(Verdict::Worse);
        }
        if sample.plays() < CHECK_PLAYS {
            return None;
        }
        match (self.passes(sample), self.rule) {
            (true, StopRule::Exact | StopRule::Relaxed) => Some(Verdict::GoodEnough),
            (false, _) if sample.score() <= mark => Some(Verdict::Worse),
            _ => {
                // A dungeon that stood out may have been lucky, so these plays count no further.
                check.sample.clear();
                check.confirming = true;
                None
            }
        }
    }

    fn confirm(&self, sample: &Sample) -> Option<Verdict> {
        if !sample.plays().is_multiple_of(CHECK_PLAYS) {
            return None;
        }
        let score = sample.score();
        if self.rule == StopRule::Score && score >= self.goal {
            if score - sample.error() >= self.goal {
                return Some(Verdict::GoodEnough);
            }
            if sample.plays() < MOST_CONFIRMING_PLAYS {
                return None;
            }
        }
        Some(if score > self.best_score() { Verdict::Best } else { Verdict::Worse })
    }
}
