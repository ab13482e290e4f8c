//! Sets a champion beside simple rivals, on layouts that it never trained on.

use std::ops::Range;

use defense::{
    Battle, Builder, Champion, Defense, Layout, Rules, Skill, TowerKind, Track, UnitKind, Wave,
};
use game::{Stream, fork};
use rayon::prelude::*;
use serde::Serialize;

use super::arena::BATTLE;

/// The range of credits that the layouts are built with.
const CREDITS: [u32; 2] = [100, 400];
/// Every wave is played on luck 0, and the leaders on these; the chosen are measured on others.
const LEADERS: usize = 30;
pub(super) const CHOOSING: Range<u64> = 1..11;
pub(super) const MEASURING: Range<u64> = 11..21;

/// What a champion is assessed on.
#[derive(Clone, Copy, Debug)]
pub struct Examination {
    pub budget: u32,
    pub layouts: usize,
    /// Whether each builder keeps to one kind of gun, rather than to its usual mix.
    pub one_gun: bool,
    pub seed: u64,
}

/// The paper's fitness, and the lives that a wave takes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Mean {
    pub fitness: f64,
    pub lives: f64,
}

impl Mean {
    pub(super) fn of(plays: impl Iterator<Item = Self>) -> Self {
        let add = |[count, fitness, lives]: [f64; 3], play: Self| {
            [count + 1.0, fitness + play.fitness, lives + play.lives]
        };
        let [count, fitness, lives] = plays.fold([0.0; 3], add);
        Self { fitness: fitness / count, lives: lives / count }
    }
}

/// Means over the layouts, for each way to choose a wave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Assessment {
    /// How many waves spend the whole budget, all of which were tried on each layout.
    pub compositions: usize,
    pub champion: Mean,
    /// The champion, shown the towers of another layout.
    pub misled: Mean,
    pub random_priorities: Mean,
    /// The one wave that is fittest over all of these layouts, chosen with hindsight.
    pub best_fixed: Mean,
    pub best_fixed_units: [u32; 6],
    /// For each layout, the wave that is fittest there, and the wave that takes most lives there.
    pub best_of_all: Mean,
    pub most_lives: Mean,
}

/// Every way to buy units that leaves too few points for another.
pub fn compositions(rules: &Rules, budget: u32) -> Vec<[u32; 6]> {
    let prices = UnitKind::ALL.map(|kind| rules.units[kind].points);
    let cheapest = (0..6).min_by_key(|&unit| prices[unit]).unwrap_or(0);
    let mut partial = vec![([0; 6], budget)];
    for unit in (0..6).filter(|&unit| unit != cheapest).chain([cheapest]) {
        let buy = |(units, left): ([u32; 6], u32)| {
            let most = left / prices[unit];
            (if unit == cheapest { most } else { 0 }..=most).map(move |count| {
                let mut units = units;
                units[unit] = count;
                (units, left - count * prices[unit])
            })
        };
        partial = partial.into_iter().flat_map(buy).collect();
    }
    partial.into_iter().map(|(units, _)| units).collect()
}

/// What a simulated builder puts up on one of the game's maps.
pub(super) fn layout(
    game: &Defense,
    Examination { seed, one_gun, .. }: Examination,
    index: usize,
) -> Layout {
    let seed = fork(seed, "layout", index as u64);
    let mut stream = Stream::new(seed, "habits");
    let mut builder = Builder::new(Skill::ALL[stream.below(3) as usize], seed);
    if one_gun {
        let guns = TowerKind::ALL.into_iter().filter(|&kind| game.rules.towers[kind].gun.is_some());
        builder = builder.only(guns.cycle().nth(index).as_slice());
    }
    let track = Track::new(&game.levels[index % game.levels.len()].map);
    builder.layout(&game.rules, track, stream.between(CREDITS[0], CREDITS[1]))
}

/// The same waves meet the same luck, so that their differences are their own.
pub(super) struct Bench<'a> {
    pub rules: &'a Rules,
    pub layouts: Vec<Layout>,
    pub seed: u64,
}

/// A wave, and how it did.
pub(super) type Tried = ([u32; 6], Mean);

impl Bench<'_> {
    pub fn play(&self, layout: usize, units: [u32; 6], lucks: Range<u64>) -> Mean {
        self.send(layout, &Wave::from_counts(self.rules, units), lucks)
    }

    pub fn play_all(&self, layout: usize, waves: &[[u32; 6]], lucks: Range<u64>) -> Vec<Tried> {
        waves.par_iter().map(|&units| (units, self.play(layout, units, lucks.clone()))).collect()
    }

    pub fn send(&self, layout: usize, wave: &Wave, lucks: Range<u64>) -> Mean {
        Mean::of(lucks.map(|luck| {
            let luck = fork(fork(self.seed, "luck", luck), "layout", layout as u64);
            let run =
                |battle: &mut Battle| battle.run(self.rules, &self.layouts[layout], wave, luck);
            let result = BATTLE.with_borrow_mut(run);
            Mean { fitness: 100.0 * result.completion(), lives: result.leaked.into() }
        }))
    }

    /// The best wave for a layout. One play can flatter, so the leaders are played again.
    pub fn best(&self, layout: usize, tried: &[Tried], worth: fn(Mean) -> (f64, f64)) -> [u32; 6] {
        let better =
            |a: &Tried, b: &Tried| worth(b.1).partial_cmp(&worth(a.1)).expect("means are finite");
        let mut leaders = tried.to_vec();
        leaders.sort_by(better);
        let leaders: Vec<_> = leaders.iter().take(LEADERS).map(|wave| wave.0).collect();
        let again = self.play_all(layout, &leaders, CHOOSING);
        again.into_iter().min_by(better).expect("there is a wave for any budget").0
    }

    fn measure(&self, mut choose: impl FnMut(usize) -> [u32; 6]) -> Mean {
        let plays =
            (0..self.layouts.len()).flat_map(|layout| MEASURING.map(move |luck| (layout, luck)));
        Mean::of(plays.map(|(layout, luck)| self.play(layout, choose(layout), luck..luck + 1)))
    }
}

/// Takes time in proportion to `layouts` and to the number of [`compositions`].
pub fn assess(game: &Defense, champion: &Champion, examination: Examination) -> Assessment {
    let Examination { budget, layouts, seed, .. } = examination;
    let (rules, all) = (&game.rules, compositions(&game.rules, budget));
    let layouts: Vec<Layout> = (0..layouts).map(|index| layout(game, examination, index)).collect();
    let towers: Vec<[u32; 6]> = layouts.iter().map(Layout::counts).collect();
    let bench = Bench { rules, layouts, seed };

    let (mut totals, mut fittest, mut deadliest) = (vec![0.0; all.len()], Vec::new(), Vec::new());
    for layout in 0..towers.len() {
        let tried = bench.play_all(layout, &all, 0..1);
        totals.iter_mut().zip(&tried).for_each(|(total, wave)| *total += wave.1.fitness);
        fittest.push(bench.best(layout, &tried, |mean| (mean.fitness, mean.lives)));
        deadliest.push(bench.best(layout, &tried, |mean| (mean.lives, mean.fitness)));
    }
    let fixed = all.iter().zip(totals).max_by(|a, b| a.1.total_cmp(&b.1));
    let fixed = *fixed.expect("there is a wave for any budget").0;
    let mut stream = Stream::new(seed, "rivals");
    Assessment {
        compositions: all.len(),
        champion: bench.measure(|layout| champion.units(rules, towers[layout], budget)),
        misled: bench.measure(|_| {
            champion.units(rules, towers[stream.below(towers.len() as u32) as usize], budget)
        }),
        random_priorities: bench
            .measure(|_| Wave::allocate(rules, budget, [(); 6].map(|()| stream.unit()))),
        best_fixed: bench.measure(|_| fixed),
        best_fixed_units: fixed,
        best_of_all: bench.measure(|layout| fittest[layout]),
        most_lives: bench.measure(|layout| deadliest[layout]),
    }
}
