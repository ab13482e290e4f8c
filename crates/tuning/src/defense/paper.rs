//! What is particular to training the paper's director: its waves and its fitness.

use defense::{Lanes, Wave};
use learn::neat::Genome;

use super::{Arena, Score, Trial};

/// Each genome's wave on each lane, genome by genome.
pub(super) fn trials<'a>(
    arena: &'a Arena,
    harder: bool,
    genomes: &'a [Genome],
) -> impl Iterator<Item = Trial> + 'a {
    let lanes = arena.stage(harder);
    let inputs: [_; 6] = std::array::from_fn(|tower| lanes.map(|lane| lane.1[tower] as f32));
    let mut nodes = Vec::new();
    genomes.iter().flat_map(move |genome| {
        let outputs = genome.activate(&inputs, &mut nodes);
        std::array::from_fn::<_, { Lanes::COUNT }, _>(|index| {
            let (lane, _, budget) = lanes[index];
            let priorities = std::array::from_fn(|unit| outputs[unit][index].into());
            Trial::new(lane, Wave::allocate(&arena.rules, budget, priorities))
        })
    })
}

/// For each genome, 100 × its mean path completion, averaged over the lanes.
pub(super) fn fitness(scores: &[Score]) -> Vec<f64> {
    let mean =
        |lanes: &[Score]| lanes.iter().map(|s| s.completion).sum::<f64>() / lanes.len() as f64;
    scores.chunks(Lanes::COUNT).map(|lanes| 100.0 * mean(lanes)).collect()
}
