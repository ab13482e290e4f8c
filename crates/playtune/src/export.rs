//! `playtune export`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use study::Pile;
use study::analysis::Exclusions;
use study::tidy::Tidy;

use crate::files::{self, Output};

#[derive(clap::Args)]
pub struct Options {
    /// One study's results and handed-in result files, in JSON.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The folder for the tables, which is made if it is missing.
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The rules by which to mark people as excluded, as for `analyze` [default: all but played_before].
    #[arg(long, value_name = "RULES")]
    exclude: Option<Exclusions>,
}

pub fn run(Options { files, out, exclude }: Options) -> Result<()> {
    let mut pile = Pile::default();
    for path in &files {
        pile.add(&files::read_records(path)?).with_context(|| path.display().to_string())?;
    }
    let results = pile.finish()?;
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
