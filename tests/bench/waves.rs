//! The tower defense's simulator, beside one that steps every tick, and as waves grow.

use std::hint::black_box;
use std::time::{Duration, Instant};

use defense::{Battle, Builder, Shipped, Skill, Track, Wave};
use tuning::defense::{Job, Settings};

pub fn run() {
    sizes();
    println!();
    schedule();
}

fn sizes() {
    let game = Shipped::Scripted.defense();
    let (rules, track) = (&game.rules, Track::new(&game.levels[0].map));
    let layout = Builder::new(Skill::Casual, 1).layout(rules, track, 300);
    println!("| Units in a wave | µs a wave | µs a unit |\n|--:|--:|--:|");
    for each in [1, 10, 100] {
        let (wave, mut battle) = (Wave::from_counts(rules, [each; 6]), Battle::default());
        let (seeds, began) = (20_000 / u64::from(each), Instant::now());
        for seed in 0..seeds {
            black_box(battle.run(rules, &layout, &wave, seed));
        }
        let (time, units) = (began.elapsed().as_secs_f64() * 1e6 / seeds as f64, 6 * each);
        println!("| {units} | {time:.0} | {:.2} |", time / f64::from(units));
    }
}

/// One training, in which each generation is also played the plain way.
fn schedule() {
    let mut job = Job::start(Settings::default().with_paper_schedule()).unwrap();
    let (mut plain, mut usual) = (Duration::ZERO, Duration::ZERO);
    while !job.is_done() {
        let began = Instant::now();
        for wave in job.waves() {
            black_box(job.arena().play_every_tick(&wave));
        }
        plain += began.elapsed();
        let began = Instant::now();
        job.step().unwrap();
        usual += began.elapsed();
    }
    println!("| The paper's schedule, on one thread | Waves simulated | Seconds |\n|---|--:|--:|");
    println!("| Playtune | {} | {:.2} |", job.played(), usual.as_secs_f64());
    let (waves, seconds) = (job.progress().waves, plain.as_secs_f64());
    println!("| Every tick, with no reuse and without the breeding | {waves} | {seconds:.1} |");
}
