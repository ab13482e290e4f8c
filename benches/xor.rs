//! Playtune's NEAT and genoxide's solve XOR on the same seeds, taking turns on one thread.

use std::time::Duration;

use cpu_time::ThreadTime;
use genoxide::Fitness;
use genoxide::algorithm::Algorithm;
use genoxide::neat::{Neat, Network, Sharing};
use learn::neat::{Settings, xor};

/// None of them had a part in choosing Playtune's constants.
const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_500;

#[derive(Default)]
struct Totals {
    solved: u32,
    generations: u32,
    evaluations: u64,
    time: Duration,
}

/// Whether it solved the task, its generations and its evaluations.
type Attempt = (bool, u32, u64);
type Solver = fn(u64) -> Attempt;

fn playtune(seed: u64) -> Attempt {
    let settings = Settings::default();
    let solved = xor::solve(settings, seed);
    let generations = solved.unwrap_or(xor::GENERATIONS);
    (solved.is_some(), generations, u64::from(generations * settings.population))
}

fn errors(network: &Network) -> [f64; 4] {
    let mut network = network.feed_forward().expect("its networks are feed-forward by default");
    [0u8, 1, 2, 3].map(|case| {
        let (a, b, mut output) = (case & 1, case >> 1, [0.0]);
        network.activate(&[a.into(), b.into()], &mut output);
        (output[0] - f64::from(a ^ b)).abs()
    })
}

fn genoxide(sharing: Sharing, seed: u64) -> Attempt {
    let builder = Neat::builder(2, 1).population_size(150).sharing(sharing).seed(seed);
    let mut neat = builder.build().expect("these are its documented settings");
    let (mut fitness, mut evaluations) = (Vec::new(), 0);
    for generation in 1..=xor::GENERATIONS {
        let mut solved = false;
        fitness.clear();
        for errors in neat.ask().iter().map(errors) {
            solved |= errors.iter().all(|&error| error < 0.5);
            fitness.push(Fitness::new(4.0 - errors.iter().map(|e| e * e).sum::<f64>()));
        }
        evaluations += fitness.len() as u64;
        if solved {
            return (true, generation, evaluations);
        }
        neat.tell(&fitness).expect("the fitness is not negative");
    }
    (false, xor::GENERATIONS, evaluations)
}

fn main() {
    let solvers: [(&str, Solver); 3] = [
        ("Playtune", playtune),
        ("genoxide, raw sharing", |seed| genoxide(Sharing::Raw, seed)),
        ("genoxide, normalised sharing", |seed| genoxide(Sharing::Normalized, seed)),
    ];
    let mut totals: [Totals; 3] = Default::default();
    for seed in SEEDS {
        for ((_, solve), totals) in solvers.iter().zip(&mut totals) {
            let began = ThreadTime::now();
            let (solved, generations, evaluations) = solve(seed);
            totals.time += began.elapsed();
            totals.solved += u32::from(solved);
            totals.generations += generations;
            totals.evaluations += evaluations;
        }
    }
    println!("| XOR | Solved | Evaluations on average | Generations a CPU second |");
    println!("|---|--:|--:|--:|");
    let seeds = SEEDS.end - SEEDS.start;
    for ((name, _), Totals { solved, generations, evaluations, time }) in solvers.iter().zip(totals)
    {
        let speed = f64::from(generations) / time.as_secs_f64();
        println!("| {name} | {solved} of {seeds} | {} | {speed:.0} |", evaluations / seeds);
    }
}
