//! The `playtune` binary: the embedded site, and thin commands over the other crates.

mod analyze;
mod choice;
mod data;
mod defense;
mod dungeon;
mod export;
mod files;
mod report;
mod serve;
mod site;
mod table;

use std::process::ExitCode;

use clap::Parser;

/// Learning agents tune a game's difficulty, and people judge the result.
#[derive(Parser)]
#[command(name = "playtune", version)]
enum Command {
    /// Serve the site, and with --data collect studies.
    Serve(serve::Options),
    /// Open a study file to participants.
    Open(data::Open),
    /// Write a study's results as tidy tables, with a codebook.
    Export(export::Options),
    /// Print or replace the owner's token.
    Token(data::Token),
    /// Copy the collector's database, even while it runs.
    Backup(data::Backup),
    /// Compare the arms in a study's results or in a table of answers.
    Analyze(Box<analyze::Options>),
    /// Simulate or tune a dungeon file.
    #[command(subcommand)]
    Dungeon(dungeon::Command),
    /// Train or assess the tower defense's wave director.
    #[command(subcommand)]
    Defense(defense::Command),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Serve(options) => serve::run(options),
        Command::Open(options) => data::open(options),
        Command::Export(options) => export::run(options),
        Command::Token(options) => data::token(options),
        Command::Backup(options) => data::backup(options),
        Command::Analyze(options) => analyze::run(&options),
        Command::Dungeon(command) => dungeon::run(command),
        Command::Defense(command) => defense::run(command),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
