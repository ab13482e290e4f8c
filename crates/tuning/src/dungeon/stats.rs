use std::ops::Range;

use dungeon::{Dungeon, Stat};

use super::Update;

/// A monster's six stats, in the order of [`Stat::ALL`].
pub(super) const STATS: usize = Stat::ALL.len();
/// The parts of a monster's action: m and d for each stat.
pub(super) const MOVES: usize = 2 * STATS;

const LN_OF_BASE: f64 = 0.405_465_108_108_164_4; // ln 1.5

/// The tunable stats of every monster, unrounded and within the dungeon's bounds.
#[derive(Clone, Debug)]
pub(super) struct Stats {
    monsters: Vec<[f64; STATS]>,
    bounds: [[f64; 2]; STATS],
    /// What an action of 1 means for each stat's d. For m it means 1.
    flat: [f64; STATS],
    update: Update,
}

impl Stats {
    pub fn new(dungeon: &Dungeon, update: Update) -> Self {
        let bounds = Stat::ALL.map(|stat| stat.bounds(&dungeon.bounds));
        let clipped = |monster| {
            std::array::from_fn(|i| Stat::ALL[i].of(monster).clamp(bounds[i][0], bounds[i][1]))
        };
        // Bounds may be far wider than anything that matters in play, so they cannot set the scale.
        let health = f64::from(dungeon.hero.health);
        let flat = Stat::ALL.map(|stat| match stat {
            Stat::Damage | Stat::SpecialDamage => health * 0.05,
            Stat::SpecialEvery => 0.5,
            Stat::PotionDrop | Stat::LongswordDrop | Stat::GreatswordDrop => 0.1,
        });
        Self { monsters: dungeon.monsters().map(clipped).collect(), bounds, flat, update }
    }

    pub fn monsters(&self) -> usize {
        self.monsters.len()
    }

    /// A monster's stats on the scale −1 to 1. One whose bounds are equal is 0.
    pub fn normalised(&self, monster: usize) -> [f64; STATS] {
        std::array::from_fn(|i| match self.bounds[i] {
            [low, high] if low < high => {
                2.0 * (self.monsters[monster][i] - low) / (high - low) - 1.0
            }
            _ => 0.0,
        })
    }

    /// Carries out `size` times a monster's action, and clips.
    pub fn apply(&mut self, monster: usize, action: &[f64; MOVES], size: f64) {
        for (i, x) in self.monsters[monster].iter_mut().enumerate() {
            let (m, d) = (size * action[2 * i], size * action[2 * i + 1] * self.flat[i]);
            let factor = match self.update {
                Update::Power => libm::exp(m * LN_OF_BASE),
                Update::Plain => m,
            };
            // Unlike `clamp`, these turn the NaN of a runaway action into a bound.
            let [low, high] = self.bounds[i];
            *x = (factor * *x + d).max(low).min(high);
        }
    }

    /// Gives some monsters the stats that they have in `from`.
    pub fn restore(&mut self, from: &Self, monsters: Range<usize>) {
        self.monsters[monsters.clone()].copy_from_slice(&from.monsters[monsters]);
    }

    /// Gives the dungeon's monsters these stats, rounded as a file holds them, as far as its
    /// locks and its rule on kills allow.
    pub fn write(&self, dungeon: &mut Dungeon) {
        let bounds = dungeon.bounds.clone();
        for (monster, stats) in dungeon.monsters_mut().zip(&self.monsters) {
            for (stat, &value) in Stat::ALL.iter().zip(stats) {
                stat.tune(monster, value, &bounds);
            }
        }
        dungeon.forbid_kills().expect("a job starts only if the rule can be kept");
    }
}

#[cfg(test)]
mod tests {
    use dungeon::Shipped;

    use super::*;

    fn damage_after(update: Update, m: f64, d: f64) -> f64 {
        let mut stats = Stats::new(&Shipped::Untuned.dungeon(), update);
        let mut action = [0.0; MOVES];
        (action[0], action[1]) = (m, d / stats.flat[0]);
        stats.apply(0, &action, 1.0);
        stats.monsters[0][0]
    }

    #[test]
    fn actions_follow_the_papers_two_rules() {
        assert!((damage_after(Update::Power, 2.0, 0.03) - (2.25 * 6.8 + 0.03)).abs() < 1e-9);
        assert!((damage_after(Update::Plain, 2.0, 0.03) - (2.0 * 6.8 + 0.03)).abs() < 1e-9);
    }

    #[test]
    fn any_action_stays_within_the_bounds() {
        let damages = [1e300, -1e300, f64::NAN].map(|m| damage_after(Update::Power, m, 0.0));
        assert_eq!(damages, [30.0, 1.0, 1.0]);
    }

    #[test]
    fn the_state_runs_from_minus_one_to_one() {
        let mut dungeon = Shipped::Untuned.dungeon();
        dungeon.bounds.special_every = [7, 7];
        let state = Stats::new(&dungeon, Update::Power).normalised(0);
        assert!((state[0] + 0.6).abs() < 1e-9);
        assert_eq!(state[2], 0.0);
    }
}
