//! The whole check: formatting, lints for both targets, and every test against the release build.

use anyhow::Result;

use crate::build::{self, Profile, cargo};
use crate::shell::{run, step};
use crate::tools::{self, WASM};

pub fn all() -> Result<()> {
    tools::for_testing()?;
    step("Checking the formatting");
    run(cargo().args(["fmt", "--all", "--check"]))?;
    let binary = build::binary(Profile::Release)?;
    let strict = ["--locked", "--all-targets", "--", "--deny", "warnings"];
    step("Linting for this machine");
    run(cargo().args(["clippy", "--workspace"]).args(strict))?;
    step("Linting for WebAssembly");
    run(cargo().args(["clippy", "--target", WASM, "-p", "web", "-p", "worker"]).args(strict))?;
    step("Testing");
    run(cargo()
        .args(["test", "--workspace", "--locked", "--no-fail-fast"])
        .env("PLAYTUNE_BIN", binary)
        .env("PLAYTUNE_AXE", tools::axe()))
}
