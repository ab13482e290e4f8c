//! Builds the site, then the binary that embeds it.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::shell::{command, run, step, target};
use crate::tools;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Dev,
    Release,
}

pub fn site() -> PathBuf {
    target().join("site")
}

/// Cargo, told to embed the site that [`binary`] built rather than to build it again.
pub fn cargo() -> Command {
    let mut cargo = command("cargo");
    cargo.env("PLAYTUNE_SITE", site());
    cargo
}

pub fn binary(profile: Profile) -> Result<PathBuf> {
    tools::for_building()?;
    let (flags, folder): (&[&str], _) = match profile {
        Profile::Dev => (&[], "debug"),
        Profile::Release => (&["--release"], "release"),
    };
    step("Building the site");
    // Trunk takes NO_COLOR for one of its options and refuses the usual value, 1.
    let mut trunk = command("trunk");
    run(trunk
        .env_remove("NO_COLOR")
        .args(["build", "--offline"])
        .args(flags)
        .arg("--dist")
        .arg(site()))?;
    step("Building playtune");
    run(cargo().args(["build", "--package", "playtune"]).args(flags))?;
    Ok(target().join(folder).join(format!("playtune{}", std::env::consts::EXE_SUFFIX)))
}
