//! The count of a designer's tries. Undoing an edit does not take a try back.

use dungeon::Dungeon;
use game::{Checksum, Document, Problem, Version};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::browser::storage;

const PLACE: &str = "bench/dungeon/tries";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tries {
    version: Version<1>,
    /// The checksum of the dungeon that was opened. Opening another starts a new count.
    origin: u32,
    pub count: u32,
    /// Whether the agent's stats were taken since the count began.
    pub helped: bool,
    last: Option<Try>,
    /// Among the tries with the targets of the last.
    best: Option<f64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Try {
    dungeon: u32,
    targets: Vec<f64>,
    pub deaths: Vec<f64>,
    pub score: f64,
}

impl Document for Tries {
    const KIND: &'static str = "count of tries";

    fn check(&self) -> Result<(), Problem> {
        Ok(())
    }
}

fn checksum(json: &str) -> u32 {
    Checksum::new().with_text(json).value()
}

pub fn targets(dungeon: &Dungeon) -> Vec<f64> {
    dungeon.rooms.iter().map(|room| room.target_deaths).collect()
}

impl Tries {
    pub fn load(opened: &Value) -> Self {
        let origin = checksum(&opened.to_string());
        let kept = storage::load::<Self>(PLACE).and_then(Result::ok);
        kept.filter(|kept| kept.origin == origin).unwrap_or(Self { origin, ..Self::default() })
    }

    pub fn save(&self) {
        storage::save(PLACE, self);
    }

    pub fn forget() {
        storage::remove(PLACE);
    }

    /// Whether the last try was of this very dungeon.
    pub fn is_current(&self, dungeon: &Dungeon) -> bool {
        self.last.as_ref().is_some_and(|last| last.dungeon == checksum(&dungeon.to_json()))
    }

    /// The last try and the best score, if they aimed at these targets.
    pub fn aimed_at(&self, targets: &[f64]) -> Option<(&Try, f64)> {
        self.last.as_ref().filter(|last| last.targets == targets).zip(self.best)
    }

    pub fn record(&mut self, dungeon: &Dungeon, deaths: Vec<f64>) {
        let (score, targets) = (dungeon.score(deaths.iter().copied()), targets(dungeon));
        self.best = Some(self.aimed_at(&targets).map_or(score, |(_, best)| best.max(score)));
        self.last = Some(Try { dungeon: checksum(&dungeon.to_json()), targets, deaths, score });
        self.count = self.count.saturating_add(1);
    }
}
