//! The commands that work on a collector's data folder, whether or not it is running.

use std::path::PathBuf;

use anyhow::{Context, Result};
use collector::{Folder, random_hex};
use game::Document;
use study::Unfrozen;

use crate::files;

#[derive(clap::Args)]
struct Data {
    /// The folder given to `playtune serve --data`.
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
}

impl Data {
    fn folder(&self) -> Result<Folder> {
        Folder::existing(&self.data).with_context(|| self.data.display().to_string())
    }
}

#[derive(clap::Args)]
pub struct Token {
    #[command(flatten)]
    data: Data,
    /// Make a new token; the old one stops working at once.
    #[arg(long)]
    replace: bool,
}

pub fn token(options: Token) -> Result<()> {
    let folder = options.data.folder()?;
    println!("{}", if options.replace { folder.replace_token()? } else { folder.token()? });
    Ok(())
}

#[derive(clap::Args)]
pub struct Backup {
    #[command(flatten)]
    data: Data,
    /// The file to write. It must not exist yet.
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub fn backup(Backup { data, out }: Backup) -> Result<()> {
    data.folder()?.back_up(&out).with_context(|| format!("cannot write {}", out.display()))?;
    println!(
        "Backed up to {}. To restore it, copy it into an empty folder as playtune.sqlite.",
        out.display()
    );
    Ok(())
}

#[derive(clap::Args)]
pub struct Open {
    /// The study, in TOML.
    file: PathBuf,
    #[command(flatten)]
    data: Data,
}

pub fn open(options: Open) -> Result<()> {
    let Unfrozen(plan) = files::read(&options.file, Unfrozen::from_toml)?;
    let study = plan.freeze(&random_hex(6)).with_context(|| options.file.display().to_string())?;
    options.data.folder()?.open_study(&study)?;
    println!(
        "The study is open. Its link is the collector's address followed by #/{}",
        study.route()
    );
    Ok(())
}
