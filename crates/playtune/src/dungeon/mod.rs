//! `playtune dungeon`.

mod simulate;
mod tune;

use anyhow::Result;
use dungeon::{Dungeon, Mix};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Let simulated players play a dungeon, and report their mean deaths and the score.
    Simulate(simulate::Options),
    /// Change the monsters' stats until simulated players' deaths meet the targets.
    Tune(tune::Options),
}

#[derive(clap::Args)]
struct Players {
    /// Who plays: cautious, careless, greedy, tactician, reckless or planner. Change one as in
    /// greedy:drinks=30:slips=10:ahead=2:aim=weakest. Mix them as in '3*careless,planner'.
    #[arg(long, default_value = "greedy")]
    player: Vec<Mix>,
}

impl Players {
    fn mix(&self) -> Result<Mix> {
        Ok(Mix::new(self.player.iter().flat_map(|mix| mix.members().iter().copied()))?)
    }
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
