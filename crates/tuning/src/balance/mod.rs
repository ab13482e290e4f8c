//! Measures how balanced a tower defense is: who wins it, and which units and towers are worth
//! their price.
//!
//! ```
//! # use std::sync::Arc;
//! # use tuning::balance::Report;
//! let game = Arc::new(defense::Shipped::Scripted.defense());
//! let mut report = Report::new(&game);
//! report.play_round(&game);
//! assert!(!report.is_done());
//! ```

mod contest;
mod findings;

use std::sync::Arc;

use ::defense::{Builder, Defense, Difficulty, Ending, Mode, Skill};
use game::{Document, Problem, Service, fork};
use serde::{Deserialize, Serialize};

use self::contest::Contest;
pub use self::findings::{Standing, percent};

/// What simulated play has shown so far. Two games meet the same seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    rounds: u32,
    endless: bool,
    /// For each level, the runs that won it, in the order of [`Skill::ALL`].
    wins: Vec<[u32; 3]>,
    waves: [u32; 3],
    /// Each contest's winning shares, added up in table order.
    units: [f64; 6],
    towers: [f64; 6],
}

impl Report {
    pub const ROUNDS: u32 = 50;
    const RUNS_IN_A_ROUND: u32 = 2;
    /// By each builder, in a whole report.
    pub const RUNS: u32 = Self::ROUNDS * Self::RUNS_IN_A_ROUND;

    pub fn new(game: &Defense) -> Self {
        Self {
            rounds: 0,
            endless: game.mode == Mode::Endless,
            wins: vec![[0; 3]; game.levels.len()],
            waves: [0; 3],
            units: [0.0; 6],
            towers: [0.0; 6],
        }
    }

    /// The whole report, on this thread.
    pub fn of(game: &Arc<Defense>) -> Self {
        let mut report = Self::new(game);
        while !report.is_done() {
            report.play_round(game);
        }
        report
    }

    /// Plays some runs by each builder, and holds the contests for one of the game's waves.
    pub fn play_round(&mut self, game: &Arc<Defense>) {
        let difficulty = game.difficulty.unwrap_or(Difficulty::Normal);
        for run in self.runs()..self.runs() + Self::RUNS_IN_A_ROUND {
            let seed = fork(0, "balance", run.into());
            for skill in Skill::ALL {
                let outcome = Builder::new(skill, seed).play(game, difficulty, seed);
                self.waves[skill as usize] += outcome.waves() as u32;
                for (wins, attempt) in self.wins.iter_mut().zip(&outcome.attempts) {
                    wins[skill as usize] += u32::from(attempt.ending == Some(Ending::Won));
                }
            }
        }
        let contest = Contest::of_round(game, difficulty, self.rounds);
        add(&mut self.units, contest.hardest_wave());
        add(&mut self.towers, contest.best_defence());
        self.rounds += 1;
    }

    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    pub fn is_done(&self) -> bool {
        self.rounds >= Self::ROUNDS
    }

    fn runs(&self) -> u32 {
        self.rounds * Self::RUNS_IN_A_ROUND
    }

    /// The share of a builder's runs that won a level. There is none for endless play.
    pub fn win_rate(&self, level: usize, skill: Skill) -> Option<f64> {
        let wins = self.wins.get(level).filter(|_| !self.endless)?;
        Some(f64::from(wins[skill as usize]) / f64::from(self.runs().max(1)))
    }

    /// Each unit's share of the points in the hardest waves, in table order.
    pub fn unit_shares(&self) -> [f64; 6] {
        shares(self.units)
    }

    /// Each tower's share of the credits in the best defences, in table order.
    pub fn tower_shares(&self) -> [f64; 6] {
        shares(self.towers)
    }
}

fn add(sums: &mut [f64; 6], parts: [f64; 6]) {
    sums.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part);
}

/// Each part of the whole, or zeros if there is nothing.
fn shares(parts: [f64; 6]) -> [f64; 6] {
    let whole: f64 = parts.iter().sum();
    parts.map(|part| if whole > 0.0 { part / whole } else { 0.0 })
}

/// Takes a report one round further, in a worker.
#[derive(Default)]
pub struct Reporter;

impl Service for Reporter {
    const NAME: &'static str = "balance";

    type Request = (Arc<Defense>, Report);
    type Reply = Report;

    fn handle(&mut self, (game, mut report): Self::Request) -> Result<Report, Problem> {
        game.check()?;
        report.play_round(&game);
        Ok(report)
    }
}
