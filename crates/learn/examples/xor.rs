//! Solves XOR on a range of seeds, on one thread: `xor [FIRST_SEED [SEEDS]]`.

use std::time::Instant;

use learn::neat::{Settings, xor};

fn main() {
    let argument = |n| std::env::args().nth(n).map(|text| text.parse().expect("a whole number"));
    let (first, seeds): (u64, u64) = (argument(1).unwrap_or(1_000_000), argument(2).unwrap_or(100));
    let (settings, start) = (Settings::default(), Instant::now());
    let runs: Vec<_> = (first..first + seeds).map(|seed| xor::solve(settings, seed)).collect();
    let generations: f64 = runs.iter().map(|run| f64::from(run.unwrap_or(xor::GENERATIONS))).sum();
    println!(
        "solved {} of {seeds}; {:.0} evaluations on average; {:.0} generations a second",
        runs.iter().flatten().count(),
        generations * f64::from(settings.population) / seeds as f64,
        generations / start.elapsed().as_secs_f64(),
    );
}
