//! What decides a run, as the browser keeps it.

use dungeon::{Dungeon, Shipped};
use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use tuning::dungeon::{Cacla, Settings, Tuner};

use crate::lab::MOST_SEED;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    version: Version<1>,
    pub dungeon: Dungeon,
    pub settings: Settings,
}

impl Default for Setup {
    fn default() -> Self {
        let dungeon = Dungeon { name: "Six rooms".to_owned(), ..Shipped::Untuned.dungeon() };
        Self::new(dungeon, Settings::default())
    }
}

impl Document for Setup {
    const KIND: &'static str = "lab setup";

    fn check(&self) -> Result<(), Problem> {
        game::check_range("seed", self.settings.seed, 0..=MOST_SEED)?;
        self.dungeon.check()?;
        self.settings.check(&self.dungeon)
    }
}

impl Setup {
    pub fn new(dungeon: Dungeon, settings: Settings) -> Self {
        Self { version: Version, dungeon, settings }
    }

    /// The agent's variant, if the tuner is CACLA.
    pub fn cacla(&self) -> Option<Cacla> {
        let Tuner::Cacla(cacla) = self.settings.tuner else { return None };
        Some(cacla)
    }

    /// The same dungeon, players and seed, with another tuner and its defaults.
    pub fn with_tuner(&self, tuner: Tuner) -> Self {
        let (seed, players) = (self.settings.seed, self.settings.players.clone());
        Self::new(self.dungeon.clone(), Settings { seed, players, ..Settings::of(tuner) })
    }

    pub fn differs_only_in_targets(&self, other: &Dungeon) -> bool {
        let mut other = other.clone();
        for (room, ours) in other.rooms.iter_mut().zip(&self.dungeon.rooms) {
            room.target_deaths = ours.target_deaths;
        }
        other == self.dungeon
    }
}
