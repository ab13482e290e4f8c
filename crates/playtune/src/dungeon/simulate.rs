use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use dungeon::{Dungeon, Mix, Tally};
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
    players: super::Players,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Report {
    mean_deaths: Vec<f64>,
    score: f64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    players: Vec<Fared>,
}

/// How one player of a mix fares.
#[derive(Serialize)]
struct Fared {
    player: String,
    shares: u32,
    mean_deaths: Vec<f64>,
    score: f64,
}

pub fn run(options: Options) -> Result<()> {
    let dungeon = files::read(&options.file, Dungeon::from_toml)?;
    let mix = options.players.mix()?;
    let measure = |players: &Mix| {
        let deaths = on_every_core(&dungeon, players, options.seed, options.plays).mean_deaths();
        (dungeon.score(deaths.iter().copied()), deaths)
    };
    let members = mix.members().iter().filter(|_| mix.members().len() > 1);
    let players = members.map(|&(player, shares)| {
        let (score, mean_deaths) = measure(&player.into());
        Fared { player: player.to_string(), shares, mean_deaths, score }
    });
    let (score, mean_deaths) = measure(&mix);
    let report = Report { mean_deaths, score, players: players.collect() };
    options.format.print(&report, || {
        let table = super::deaths_table(&dungeon, &report.mean_deaths);
        let alone = report.players.iter().map(|Fared { player, mean_deaths, score, .. }| {
            format!(
                "\n{player} alone dies {:.2} times and scores {score:.2}.",
                mean_deaths.iter().sum::<f64>()
            )
        });
        let alone: String = alone.collect();
        format!("{table}\nScore {score:.2} over {} plays; 0 is perfect.{alone}", options.plays)
    })
}

fn on_every_core(dungeon: &Dungeon, players: &Mix, seed: u64, plays: u64) -> Tally {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    thread::scope(|scope| {
        let share = |core| plays * core / cores..plays * (core + 1) / cores;
        let threads: Vec<_> = (0..cores)
            .map(share)
            .map(|plays| scope.spawn(move || players.simulate(dungeon, seed, plays)))
            .collect();
        let mut tally = Tally::new(dungeon.rooms.len());
        for thread in threads {
            tally.merge(&thread.join().expect("a valid dungeon cannot fail"));
        }
        tally
    })
}
