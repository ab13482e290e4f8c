use game::number::{finite, pair, whole, whole_pair};
use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};

use crate::{Chance, Stat, Tenths, limits};

/// A dungeon file: the hero's numbers, the limits of tuning and the rooms in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    pub version: Version<1>,
    pub name: String,
    pub hero: HeroRules,
    pub bounds: Bounds,
    pub rooms: Vec<Room>,
}

/// How the hero starts and grows, in whole points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroRules {
    #[serde(deserialize_with = "whole")]
    pub health: u32,
    #[serde(deserialize_with = "whole")]
    pub strength: u32,
    #[serde(deserialize_with = "whole")]
    pub longsword: u32,
    #[serde(deserialize_with = "whole")]
    pub greatsword: u32,
    #[serde(deserialize_with = "whole")]
    pub potions: u32,
    #[serde(deserialize_with = "whole")]
    pub potion_heal: u32,
    #[serde(deserialize_with = "whole")]
    pub xp_per_level: u32,
    #[serde(deserialize_with = "whole_pair")]
    pub health_per_level: [u32; 2],
    #[serde(deserialize_with = "whole_pair")]
    pub strength_per_level: [u32; 2],
}

/// The lowest and highest value that a tuner may give each stat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bounds {
    #[serde(deserialize_with = "pair")]
    pub damage: [Tenths; 2],
    #[serde(deserialize_with = "pair")]
    pub special_damage: [Tenths; 2],
    #[serde(deserialize_with = "whole_pair")]
    pub special_every: [u32; 2],
    #[serde(deserialize_with = "pair")]
    pub potion_drop: [Chance; 2],
    #[serde(deserialize_with = "pair")]
    pub longsword_drop: [Chance; 2],
    #[serde(deserialize_with = "pair")]
    pub greatsword_drop: [Chance; 2],
    /// Whether a tuner must keep each room's [worst turn](Room::worst_turn) survivable.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forbid_kills_from_full_health: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub name: String,
    /// How often the designer wants a player to die here, on average.
    #[serde(deserialize_with = "finite")]
    pub target_deaths: f64,
    pub monsters: Vec<Monster>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: String,
    #[serde(deserialize_with = "whole")]
    pub health: u32,
    pub damage: Tenths,
    pub special_damage: Tenths,
    #[serde(deserialize_with = "whole")]
    pub special_every: u32,
    pub potion_drop: Chance,
    pub longsword_drop: Chance,
    pub greatsword_drop: Chance,
    /// The stats that a tuner must leave as they are, even outside the bounds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<Stat>,
}

impl Dungeon {
    pub fn monsters(&self) -> impl Iterator<Item = &Monster> {
        self.rooms.iter().flat_map(|room| &room.monsters)
    }

    pub fn monsters_mut(&mut self) -> impl Iterator<Item = &mut Monster> {
        self.rooms.iter_mut().flat_map(|room| &mut room.monsters)
    }

    /// −Σ (deaths − target)² over the rooms. Zero is perfect.
    pub fn score(&self, deaths: impl IntoIterator<Item = f64>) -> f64 {
        let misses =
            self.rooms.iter().zip(deaths).map(|(room, deaths)| deaths - room.target_deaths);
        misses.fold(0.0, |score, miss| score - miss * miss)
    }
}

impl Document for Dungeon {
    const KIND: &'static str = "dungeon";

    fn check(&self) -> Result<(), Problem> {
        limits::check(self)
    }
}
