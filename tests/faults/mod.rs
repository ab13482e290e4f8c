//! Damaged and extreme input, to everything that Playtune reads: no panic, no hang, bounded memory.
//!
//! The cases are seeded. `FAULTS_TIMES=20` runs twenty times as many.

mod browser;
mod damage;
mod extremes;
mod files;
mod release;
mod requests;
mod storage;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn runner(cases: u32) -> TestRunner {
    let times = std::env::var("FAULTS_TIMES").map_or(1, |times| times.parse().unwrap());
    TestRunner::new(Config {
        cases: cases * times,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 40,
        ..Config::default()
    })
}

/// Fails with the simplest case that it can find for which `test` panics.
fn for_any<S: Strategy>(what: &str, cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let passes = |case| {
        test(case);
        Ok(())
    };
    runner(cases).run(&strategy, passes).unwrap_or_else(|failure| panic!("{what}: {failure}"));
}

/// For cases that cost too much to shrink.
fn some<S: Strategy>(cases: u32, strategy: S) -> Vec<S::Value> {
    let mut runner = runner(cases);
    (0..runner.config().cases).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect()
}

/// Fails if `work` ever holds more than this many megabytes.
#[track_caller]
fn within_memory<T>(megabytes: u64, work: impl FnOnce() -> T) -> T {
    let mut result = None;
    let peak = allocation_counter::measure(|| result = Some(work())).bytes_max >> 20;
    assert!(peak < megabytes, "it took {peak} MB");
    result.unwrap()
}
