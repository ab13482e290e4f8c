use defense::{Curve, Method};
use game::{Problem, check_range};
use learn::neat;
use serde::{Deserialize, Serialize};

use crate::choice::choice;

choice!(Method: Paper "paper", Flow "flow", Hardest "hardest");

/// Everything that decides a job's result.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub director: Method,
    /// What `flow` aims at. The others take no notice of it.
    #[serde(default)]
    pub curve: Curve,
    pub seed: u64,
    pub generations: u32,
    /// How many of the generations, at the end, are on the harder lanes.
    pub harder: u32,
    pub neat: neat::Settings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            director: Method::Paper,
            curve: Curve::default(),
            seed: 1,
            generations: 220,
            harder: Self::usual_harder(220),
            neat: neat::Settings::default(),
        }
    }
}

impl Settings {
    pub const MOST_GENERATIONS: u32 = 1_000_000;

    /// The defaults for a director. `flow` and `hardest` play five times as many waves for each
    /// genome, and can remember few of them, so their schedule is shorter.
    pub fn usual(director: Method) -> Self {
        let paper = Self::default();
        if director == Method::Paper {
            return paper;
        }
        let neat = neat::Settings { population: 60, ..paper.neat };
        Self { director, generations: 66, harder: Self::usual_harder(66), neat, ..paper }
    }

    /// The paper's share of harder generations: 500 of 5,500.
    pub fn usual_harder(generations: u32) -> u32 {
        generations / 11
    }

    /// The same, but with the paper's schedule: ten genomes for 5,500 generations.
    #[must_use]
    pub fn with_paper_schedule(self) -> Self {
        let neat = neat::Settings { population: 10, ..self.neat };
        Self { generations: 5500, harder: 500, neat, ..self }
    }

    /// Whether a generation, counted from 0, is on the harder lanes.
    pub fn is_harder(&self, generation: u32) -> bool {
        generation >= self.generations - self.harder
    }

    pub fn check(&self) -> Result<(), Problem> {
        check_range("generations", self.generations, 1..=Self::MOST_GENERATIONS)?;
        check_range("harder", self.harder, 0..=self.generations)?;
        self.neat.check()
    }
}
