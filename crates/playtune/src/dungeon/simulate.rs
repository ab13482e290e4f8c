use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use dungeon::{Dungeon, Tally, simulate};
use game::Document;
use serde::Serialize;

use crate::files;
use crate::report::Format;

#[derive(clap::Args)]
pub struct Options {
    /// The dungeon, in TOML.
    file: PathBuf,
    /// How many times to play it.
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    plays: u64,
    /// The same seed gives the same plays.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    mean_deaths: Vec<f64>,
    score: f64,
}

pub fn run(options: Options) -> Result<()> {
    let dungeon = files::read(&options.file, Dungeon::from_toml)?;
    let mean_deaths = on_every_core(&dungeon, options.seed, options.plays).mean_deaths();
    let report = Report { score: dungeon.score(mean_deaths.iter().copied()), mean_deaths };
    options.format.print(&report, || {
        let table = super::deaths_table(&dungeon, &report.mean_deaths);
        format!("{table}\nScore {:.2} over {} plays; 0 is perfect.", report.score, options.plays)
    })
}

fn on_every_core(dungeon: &Dungeon, seed: u64, plays: u64) -> Tally {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    thread::scope(|scope| {
        let share = |core| plays * core / cores..plays * (core + 1) / cores;
        let threads: Vec<_> = (0..cores)
            .map(share)
            .map(|plays| scope.spawn(move || simulate(dungeon, seed, plays)))
            .collect();
        let mut tally = Tally::new(dungeon.rooms.len());
        for thread in threads {
            tally.merge(&thread.join().expect("a valid dungeon cannot fail"));
        }
        tally
    })
}
