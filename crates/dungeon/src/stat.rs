use serde::{Deserialize, Serialize};

use crate::{Bounds, Chance, Monster, Tenths};

/// One of the six numbers of a monster that a tuner may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stat {
    Damage,
    SpecialDamage,
    SpecialEvery,
    PotionDrop,
    LongswordDrop,
    GreatswordDrop,
}

impl Stat {
    /// In the paper's order.
    pub const ALL: [Self; 6] = [
        Self::Damage,
        Self::SpecialDamage,
        Self::SpecialEvery,
        Self::PotionDrop,
        Self::LongswordDrop,
        Self::GreatswordDrop,
    ];

    /// Its key in a dungeon file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Damage => "damage",
            Self::SpecialDamage => "special_damage",
            Self::SpecialEvery => "special_every",
            Self::PotionDrop => "potion_drop",
            Self::LongswordDrop => "longsword_drop",
            Self::GreatswordDrop => "greatsword_drop",
        }
    }

    #[inline]
    pub fn of(self, monster: &Monster) -> f64 {
        match self {
            Self::Damage => monster.damage.points(),
            Self::SpecialDamage => monster.special_damage.points(),
            Self::SpecialEvery => f64::from(monster.special_every),
            Self::PotionDrop => monster.potion_drop.probability(),
            Self::LongswordDrop => monster.longsword_drop.probability(),
            Self::GreatswordDrop => monster.greatsword_drop.probability(),
        }
    }

    /// The lowest and highest value that a tuner may give it.
    pub fn bounds(self, bounds: &Bounds) -> [f64; 2] {
        match self {
            Self::Damage => bounds.damage.map(Tenths::points),
            Self::SpecialDamage => bounds.special_damage.map(Tenths::points),
            Self::SpecialEvery => bounds.special_every.map(f64::from),
            Self::PotionDrop => bounds.potion_drop.map(Chance::probability),
            Self::LongswordDrop => bounds.longsword_drop.map(Chance::probability),
            Self::GreatswordDrop => bounds.greatsword_drop.map(Chance::probability),
        }
    }

    /// As [`Stat::set`], unless the monster has it locked.
    #[inline]
    pub fn tune(self, monster: &mut Monster, value: f64, bounds: &Bounds) {
        if !monster.locked.contains(&self) {
            self.set(monster, value, bounds);
        }
    }

    /// Sets it to the playable value nearest to `value` within `bounds`: damage to a tenth, the
    /// special's period to a turn and a drop to a hundredth.
    #[inline]
    pub fn set(self, monster: &mut Monster, value: f64, bounds: &Bounds) {
        fn within<T: Ord + Copy>(value: T, [low, high]: [T; 2]) -> T {
            value.clamp(low, high)
        }
        let tenths = |bounds| within(Tenths::nearest(value), bounds);
        let chance = |bounds| within(Chance::nearest((value * 100.0).round() / 100.0), bounds);
        match self {
            Self::Damage => monster.damage = tenths(bounds.damage),
            Self::SpecialDamage => monster.special_damage = tenths(bounds.special_damage),
            Self::SpecialEvery => {
                monster.special_every = within(value.round() as u32, bounds.special_every)
            }
            Self::PotionDrop => monster.potion_drop = chance(bounds.potion_drop),
            Self::LongswordDrop => monster.longsword_drop = chance(bounds.longsword_drop),
            Self::GreatswordDrop => monster.greatsword_drop = chance(bounds.greatsword_drop),
        }
    }
}
