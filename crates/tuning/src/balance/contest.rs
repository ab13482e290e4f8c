//! At one wave of a game, every mix of up to three units or towers competes at the same price.

use std::sync::Arc;

use ::defense::{
    Battle, Builder, Defense, Difficulty, Layout, Rules, Script, Skill, TowerKind, Track, UnitKind,
    Wave, limits,
};
use game::fork;

use super::{Report, add, shares};

/// Defences meet a wave this many times its size, because most of them would stop the wave itself.
const PRESSURE: u32 = 2;

pub(super) struct Contest<'a> {
    rules: &'a Rules,
    track: Arc<Track>,
    script: &'a Script,
    /// All that a player has been paid by this wave.
    credits: u32,
    budget: u32,
    seed: u64,
}

impl<'a> Contest<'a> {
    /// The rounds of a report are spread evenly over the waves of all levels.
    pub fn of_round(game: &'a Defense, difficulty: Difficulty, round: u32) -> Self {
        let levels = game.levels.iter();
        let waves: Vec<_> =
            levels.flat_map(|level| (0..level.waves.len()).map(move |n| (level, n))).collect();
        let rounds = Report::ROUNDS as usize;
        let (level, wave) = waves[(2 * (round as usize % rounds) + 1) * waves.len() / (2 * rounds)];
        let income: u32 = level.waves[..wave].iter().map(|script| script.income).sum();
        Self {
            rules: &game.rules,
            track: Track::new(&level.map),
            script: &level.waves[wave],
            credits: level.credits + income,
            budget: level.budget(&game.rules, difficulty, wave as u32),
            seed: fork(0, "contest", round.into()),
        }
    }

    /// How the wave that does most harm to a casual builder's towers shares out its points.
    pub fn hardest_wave(&self) -> [f64; 6] {
        let layout = self.build(Builder::new(Skill::Casual, self.seed));
        let mut battle = Battle::default();
        winner(|mix| {
            let wave = Wave::from_priorities(self.rules, self.budget, mix.map(f64::from));
            let counts = wave.counts();
            let points = |kind: UnitKind| counts[kind as usize] * self.rules.units[kind].points;
            (self.harm(&mut battle, &layout, &wave), UnitKind::ALL.map(points))
        })
    }

    /// How the expert's towers that best hold the scripted wave share out their credits.
    pub fn best_defence(&self) -> [f64; 6] {
        let wave = self.script.scaled(self.rules, (PRESSURE * self.budget).min(limits::BUDGET));
        let mut battle = Battle::default();
        winner(|mix| {
            let kinds: Vec<_> = TowerKind::ALL.into_iter().filter(|&k| mix[k as usize]).collect();
            let layout = self.build(Builder::new(Skill::Expert, self.seed).only(&kinds));
            let mut credits = [0; 6];
            for tower in layout.towers() {
                credits[tower.kind as usize] += self.rules.worth(tower.kind, tower.upgraded);
            }
            (-self.harm(&mut battle, &layout, &wave), credits)
        })
    }

    fn build(&self, mut builder: Builder) -> Layout {
        builder.layout(self.rules, self.track.clone(), self.credits)
    }

    /// Lives taken, with the share of the path that was covered to settle ties.
    fn harm(&self, battle: &mut Battle, layout: &Layout, wave: &Wave) -> f64 {
        let result = battle.run(self.rules, layout, wave, self.seed);
        f64::from(result.leaked) + result.completion()
    }
}

/// The shares of the mix with the highest score. Mixes that tie count alike.
fn winner(mut enter: impl FnMut([bool; 6]) -> (f64, [u32; 6])) -> [f64; 6] {
    let (mut best, mut sums) = (f64::NEG_INFINITY, [0.0; 6]);
    for bits in (1..64u32).filter(|bits| bits.count_ones() <= 3) {
        let (score, spent) = enter(std::array::from_fn(|kind| (bits >> kind) & 1 == 1));
        if score > best {
            (best, sums) = (score, [0.0; 6]);
        }
        if score == best {
            add(&mut sums, shares(spent.map(f64::from)));
        }
    }
    shares(sums)
}
