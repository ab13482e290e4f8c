//! Installs what building and testing need, at pinned versions.

use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{self, command, output, run, step};

pub const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// Equal to the version of the `wasm-bindgen` crate in Cargo.lock.
const WASM_BINDGEN: &str = "0.2.132";

pub fn for_building() -> Result<()> {
    let library = output("rustc", &["--print", "target-libdir", "--target", WASM]);
    if !library.is_some_and(|folder| Path::new(&folder).exists()) {
        step("Installing Rust's WebAssembly target");
        run(command("rustup").args(["target", "add", WASM]))?;
    }
    cargo_install("trunk", "trunk", TRUNK, &["--no-default-features"])?;
    cargo_install("wasm-bindgen", "wasm-bindgen-cli", WASM_BINDGEN, &[])
}

pub fn for_testing() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if output("cargo", &[subcommand, "--version"]).is_none() {
            step(&format!("Installing {component}"));
            run(command("rustup").args(["component", "add", component]))?;
        }
    }
    SYSTEM_PROGRAMS.iter().try_for_each(SystemProgram::install)
}

fn cargo_install(program: &str, package: &str, version: &str, flags: &[&str]) -> Result<()> {
    if output(program, &["--version"])
        .is_some_and(|line| line.split(' ').any(|word| word == version))
    {
        return Ok(());
    }
    step(&format!(
        "Installing {program} {version} into target/tools (once; it takes a few minutes)"
    ));
    run(command("cargo")
        .args(["install", "--locked", "--force", "--debug", "--bin", program, "--version", version])
        .args(flags)
        .arg("--root")
        .arg(shell::tools())
        .arg(package)
        .env("CARGO_PROFILE_DEV_DEBUG", "false")
        .env_remove("CARGO_TARGET_DIR"))
}

/// A program that the tests need and only the system's package manager can supply.
struct SystemProgram {
    name: &'static str,
    version_flag: &'static str,
    debian: &'static [&'static str],
    macos: &'static str,
    windows: &'static str,
}

const SYSTEM_PROGRAMS: &[SystemProgram] = &[SystemProgram {
    name: "chromedriver",
    version_flag: "--version",
    debian: &["chromium", "chromium-driver"],
    macos: "brew install --cask google-chrome chromedriver",
    windows: "winget install Google.Chrome Chromium.ChromeDriver",
}];

impl SystemProgram {
    fn install(&self) -> Result<()> {
        if output(self.name, &[self.version_flag]).is_some() {
            return Ok(());
        }
        step(&format!("Installing {}", self.name));
        let advice = match std::env::consts::OS {
            "macos" => self.macos.to_owned(),
            "windows" => self.windows.to_owned(),
            _ => format!("sudo apt-get install {}", self.debian.join(" ")),
        };
        let apt = |args: &[&str]| {
            run(command("apt-get").env("DEBIAN_FRONTEND", "noninteractive").args(args))
        };
        apt(&["update"])
            .and_then(|()| apt(&[&["install", "--yes"], self.debian].concat()))
            .with_context(|| format!("the tests need {}; install it with `{advice}`", self.name))
    }
}

#[test]
fn the_bindgen_tool_matches_the_locked_crate() {
    let lock = include_str!("../../../Cargo.lock");
    assert!(lock.contains(&format!("name = \"wasm-bindgen\"\nversion = \"{WASM_BINDGEN}\"")));
}
