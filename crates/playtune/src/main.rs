//! The `playtune` binary: the embedded site, and thin commands over the other crates.

mod dungeon;
mod files;
mod report;
mod serve;
mod site;

use std::process::ExitCode;

use clap::Parser;

/// Learning agents tune a game's difficulty, and people judge the result.
#[derive(Parser)]
#[command(name = "playtune", version)]
enum Command {
    /// Serve the site.
    Serve(serve::Options),
    /// Simulate or tune a dungeon file.
    #[command(subcommand)]
    Dungeon(dungeon::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Serve(options) => serve::run(options),
        Command::Dungeon(command) => dungeon::run(command),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
