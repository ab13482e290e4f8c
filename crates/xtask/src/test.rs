//! What is run against the release build: the whole check, and the benchmarks.

use anyhow::Result;

use crate::build::{self, Profile, cargo};
use crate::shell::{command, run, step, target};
use crate::tools::{self, WASM};

pub fn all() -> Result<()> {
    tools::for_testing()?;
    step("Checking the formatting");
    run(cargo().args(["fmt", "--all", "--check"]))?;
    step("Checking the benchmarks' Python");
    run(command(tools::python().join("bin/mypy"))
        .args(["--strict", "--ignore-missing-imports", "benches"])
        .env("PYTHONPATH", tools::python())
        .env("MYPY_CACHE_DIR", target().join("mypy")))?;
    let binary = build::binary(Profile::Release)?;
    let strict = ["--locked", "--all-targets", "--", "--deny", "warnings"];
    step("Linting for this machine");
    run(cargo().args(["clippy", "--workspace"]).args(strict))?;
    step("Linting for WebAssembly");
    run(cargo()
        .args(["clippy", "--target", WASM, "-p", "web", "-p", "worker", "-p", "analyst"])
        .args(strict))?;
    step("Testing");
    run(cargo()
        .args(["test", "--workspace", "--locked", "--no-fail-fast"])
        .env("PLAYTUNE_BIN", binary)
        .env("PLAYTUNE_AXE", tools::axe()))
}

pub fn bench(sections: &[&str]) -> Result<()> {
    tools::for_testing()?;
    let binary = build::binary(Profile::Release)?;
    step("Benchmarking");
    let bench = ["bench", "--package", "journeys", "--bench", "bench", "--"];
    run(cargo().args(bench).args(sections).env("PLAYTUNE_BIN", binary))
}
