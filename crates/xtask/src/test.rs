//! The whole check, against the release build.

use anyhow::Result;

use crate::build::{self, Profile, cargo};
use crate::shell::{command, run, step, target};
use crate::system;
use crate::tools::{self, WASM};

pub fn all() -> Result<()> {
    tools::for_testing()?;
    step("Checking the formatting");
    run(cargo().args(["fmt", "--all", "--check"]))?;
    step("Checking the benchmarks' Python");
    let packages = tools::python_packages("mypy", &[tools::MYPY])?;
    run(command(system::PYTHON)
        .args(["-m", "mypy", "--strict", "--ignore-missing-imports", "benches"])
        .env("PYTHONPATH", packages)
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
