//! Sets `hardest` beside the paper's director, and beside the best of all compositions.

use defense::{Champion, Defense, Rules, Situation, Ticks};
use game::fork;
use serde::Serialize;

use super::assessment::{Bench, CHOOSING, MEASURING, Mean, layout};
use super::rivals::{Maps, untrained};
use super::{Examination, compositions};

/// The gaps at which every composition is tried: the paper's first.
const GAPS: [Ticks; 3] = [Ticks(20), Ticks(8), Ticks(2)];

/// The mean lives that a wave takes, for each way to choose it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct HardestAssessment {
    pub compositions: usize,
    pub paper: f64,
    /// Each layout's deadliest composition, with the paper's timing.
    pub best_composition: f64,
    /// The same, at whichever of three spacings is deadliest.
    pub best_spaced: f64,
    /// Another random network for each layout, with as many trials as the champion.
    pub untrained: f64,
    pub champion: f64,
}

/// Every chosen wave is measured on luck that had no part in choosing it.
pub fn assess_hardest(
    game: &Defense,
    champion: &Champion,
    maps: Maps,
    examination: Examination,
) -> HardestAssessment {
    let Examination { budget, layouts, seed, .. } = examination;
    let (rules, all, paper) = (&game.rules, compositions(&game.rules, budget), Champion::shipped());
    let spaced = GAPS.map(|gap| Rules { spacing: [gap; 2], ..rules.clone() });
    let measure = |index: usize| {
        let seed = fork(seed, "board", index as u64);
        let layout = layout(&maps.lay(game, seed), examination, index);
        let situation = Situation { seed, ..Situation::new(rules, &layout, budget) };
        let layouts = vec![layout.clone()];
        let mut bench = Bench { rules, layouts, seed };
        let [paper, untrained, champion] = [&paper, &untrained(champion, seed), champion]
            .map(|director| bench.send(0, &director.choose(&situation).0, MEASURING).lives);
        let best = spaced.each_ref().map(|rules| {
            bench.rules = rules;
            let tried = bench.play_all(0, &all, 0..1);
            let units = bench.best(0, &tried, |Mean { lives, fitness }| (lives, fitness));
            [CHOOSING, MEASURING].map(|lucks| bench.play(0, units, lucks).lives)
        });
        let best_spaced = best.into_iter().fold(best[0], |a, b| if b[0] > a[0] { b } else { a });
        [paper, best[0][1], best_spaced[1], untrained, champion]
    };
    let rows: Vec<[f64; 5]> = (0..layouts).map(measure).collect();
    let [paper, best_composition, best_spaced, untrained, champion] =
        std::array::from_fn(|way| rows.iter().map(|row| row[way]).sum::<f64>() / layouts as f64);
    HardestAssessment {
        compositions: all.len(),
        paper,
        best_composition,
        best_spaced,
        untrained,
        champion,
    }
}
