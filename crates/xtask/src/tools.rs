//! Installs what building and testing need, at pinned versions.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::shell::{self, command, output, run, step};
use crate::system;

pub const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";
/// Equal to the version of the `wasm-bindgen` crate in Cargo.lock.
const WASM_BINDGEN: &str = "0.2.132";
const GECKODRIVER: &str = "0.37.1";
pub const MYPY: &str = "mypy==2.5.0";
const AXE_CORE: &str = "axe-core@4.14.1";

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
    system::install_missing()?;
    cargo_install("geckodriver", "geckodriver", GECKODRIVER, &[])?;
    if !axe().exists() {
        step("Installing axe-core into target/tools");
        let mut npm = command(system::NPM);
        run(npm
            .args(["install", "--no-save", "--ignore-scripts", AXE_CORE, "--prefix"])
            .arg(shell::tools()))?;
    }
    Ok(())
}

/// Installs Python packages into a folder of their own, once, and returns it.
pub fn python_packages(name: &str, requirements: &[&str]) -> Result<PathBuf> {
    let folder = shell::tools().join("python").join(name);
    if !folder.exists() {
        step(&format!("Installing {name} into target/tools"));
        run(command(system::PIP).arg("install").args(requirements).arg("--target").arg(&folder))?;
    }
    Ok(folder)
}

pub fn axe() -> PathBuf {
    shell::tools().join("node_modules/axe-core/axe.min.js")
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

#[test]
fn the_bindgen_tool_matches_the_locked_crate() {
    let lock = include_str!("../../../Cargo.lock");
    assert!(lock.contains(&format!("name = \"wasm-bindgen\"\nversion = \"{WASM_BINDGEN}\"")));
}

#[test]
fn a_failed_install_names_the_tools_that_are_pinned_here() {
    let script = include_str!("../../playtune/build.rs");
    for tool in [format!("trunk@{TRUNK}"), format!("wasm-bindgen-cli@{WASM_BINDGEN}")] {
        assert!(script.contains(&tool), "{tool}");
    }
}
