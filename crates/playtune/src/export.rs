//! `playtune export`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use game::Document;
use study::Results;
use study::analysis::Exclusions;
use study::tidy::Tidy;

use crate::files::{self, Output};

#[derive(clap::Args)]
pub struct Options {
    /// A study's results, as the JSON file that its page offers.
    file: PathBuf,
    /// The folder for the tables, which is made if it is missing.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The rules by which to mark people as excluded, as for `analyze` [default: all but played_before].
    #[arg(long, value_name = "RULES")]
    exclude: Option<Exclusions>,
}

pub fn run(Options { file, out, exclude }: Options) -> Result<()> {
    let results = files::read(&file, Results::from_json)?;
    let exclusions = exclude.unwrap_or_else(Exclusions::usual);
    std::fs::create_dir_all(&out).with_context(|| format!("cannot make {}", out.display()))?;
    let paths = Tidy::ALL.map(|tidy| out.join(tidy.file_name(results.study.game())));
    // answers.csv is also what people call a table that they collected themselves.
    if let Some(taken) = paths.iter().find(|path| path.exists()) {
        anyhow::bail!("{} is already there; choose another folder with --out", taken.display());
    }
    for (tidy, path) in Tidy::ALL.into_iter().zip(&paths) {
        Output::to(path)?.write(&tidy.write(&results, &exclusions))?;
        println!("Wrote {}", path.display());
    }
    Ok(())
}
