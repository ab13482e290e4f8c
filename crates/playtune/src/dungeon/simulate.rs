use std::path::PathBuf;

use anyhow::Result;
use dungeon::{Dungeon, Mix, Tally};
use game::Document;
use rayon::prelude::*;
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
    let parts = 8 * rayon::current_num_threads() as u64;
    let share = |part| plays * part / parts..plays * (part + 1) / parts;
    let tallies =
        (0..parts).into_par_iter().map(|part| players.simulate(dungeon, seed, share(part)));
    let merge = |mut total: Tally, tally| {
        total.merge(&tally);
        total
    };
    tallies.reduce(|| Tally::new(dungeon.rooms.len()), merge)
}
