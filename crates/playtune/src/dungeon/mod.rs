//! `playtune dungeon`.

mod simulate;
mod tune;

use anyhow::Result;
use dungeon::Dungeon;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Let the greedy player play a dungeon, and report its mean deaths and the score.
    Simulate(simulate::Options),
    /// Change the monsters' stats until the greedy player's deaths meet the targets.
    Tune(tune::Options),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Simulate(options) => simulate::run(options),
        Command::Tune(options) => tune::run(options),
    }
}

/// Each room's mean deaths beside its target.
fn deaths_table(dungeon: &Dungeon, mean_deaths: &[f64]) -> String {
    let width = dungeon.rooms.iter().map(|room| room.name.chars().count()).fold(4, usize::max);
    let rows = dungeon.rooms.iter().zip(mean_deaths);
    let rows = rows.map(|(room, deaths)| {
        format!("{:width$}  {:6.2}  {deaths:6.2}\n", room.name, room.target_deaths)
    });
    format!("{:width$}  Target  Deaths\n{}", "Room", rows.collect::<String>())
}
