//! `playtune defense`.

mod assess;
mod train;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Evolve a wave director, and write the champion.
    Train(train::Options),
    /// Set a champion beside simple rivals, on layouts that it never trained on.
    Assess(assess::Options),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Train(options) => train::run(options),
        Command::Assess(options) => assess::run(options),
    }
}
