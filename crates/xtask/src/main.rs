//! `cargo xtask`: everything between a fresh clone and a running, tested Playtune.

mod bench;
mod build;
mod bundle;
mod dist;
mod reorder;
mod shell;
mod system;
mod test;
mod tools;

use std::process::{Command, ExitCode};

use anyhow::{Result, bail};

use crate::build::Profile;

const USAGE: &str = "\
usage: cargo xtask COMMAND

  run [OPTIONS]   set up, build and start `playtune serve OPTIONS`, for example --port 8000;
                  studies are kept in playtune-data unless --data names another folder
  test            set up, then check formatting, lints and every test, browser tests included
  build [--dev]   set up and build target/release/playtune, or quickly target/debug/playtune
  bench [NAME]    time the release build and its peers, in every section or only those named
  dist            pack the binary and the static site into target/dist
  setup           only install the build tools that are missing
  bundle          Trunk's post-build hook";

fn dispatch(args: &[&str]) -> Result<()> {
    match args {
        ["run", options @ ..] => {
            let options = options.strip_prefix(&["--"]).unwrap_or(options);
            let own_data = options.iter().any(|option| option.split('=').next() == Some("--data"));
            let data = if own_data { &[][..] } else { &["--data", "playtune-data"] };
            let binary = build::binary(Profile::Release)?;
            shell::hand_over(Command::new(binary).arg("serve").args(data).args(options))
        }
        ["test"] => test::all(),
        ["build"] => build::binary(Profile::Release).map(drop),
        ["build", "--dev"] => build::binary(Profile::Dev).map(drop),
        ["bench", sections @ ..] => bench::sections(sections),
        ["dist"] => dist::archives(),
        ["setup"] => tools::for_building(),
        ["bundle"] => bundle::staged_site(),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("unknown command `{}`\n\n{USAGE}", args.join(" ")),
    }
}

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match dispatch(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
