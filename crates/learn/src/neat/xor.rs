//! Exclusive or, the usual check that NEAT grows the structure that a task needs.

use super::{Population, Settings};

/// A run that takes longer than this has failed.
pub const GENERATIONS: u32 = 300;
const INPUTS: [[f32; 4]; 2] = [[0.0, 0.0, 1.0, 1.0], [0.0, 1.0, 0.0, 1.0]];
const ANSWERS: [f32; 4] = [0.0, 1.0, 1.0, 0.0];

/// The generations until a genome has all four outputs on the right side of 0.5.
///
/// Fitness is 4 − Σ error². Every genome of every generation is evaluated, the last included.
pub fn solve(settings: Settings, seed: u64) -> Option<u32> {
    let mut population = Population::new(2, 1, settings, seed);
    let (mut nodes, mut fitness) = (Vec::new(), Vec::new());
    for generation in 1..=GENERATIONS {
        let mut solved = false;
        fitness.clear();
        for genome in population.ask() {
            let outputs = genome.activate(&INPUTS, &mut nodes)[0];
            let errors: [f32; 4] = std::array::from_fn(|i| (outputs[i] - ANSWERS[i]).abs());
            solved |= errors.iter().all(|&error| error < 0.5);
            fitness.push(4.0 - errors.iter().map(|&e| f64::from(e * e)).sum::<f64>());
        }
        if solved {
            return Some(generation);
        }
        population.tell(&fitness);
    }
    None
}
