//! Times the release build, and races its learners against their peers.

use anyhow::Result;

use crate::build::{self, Profile, cargo};
use crate::shell::{command, run, step, target};
use crate::{system, tools};

/// The one section that is not in tests/bench, since it needs other libraries and no site.
const PEERS: &str = "peers";

pub fn sections(names: &[&str]) -> Result<()> {
    tools::for_testing()?;
    let own: Vec<_> = names.iter().filter(|&&name| name != PEERS).collect();
    if names.is_empty() || !own.is_empty() {
        let binary = build::binary(Profile::Release)?;
        step("Benchmarking");
        let bench = ["bench", "--package", "journeys", "--bench", "bench", "--"];
        run(cargo().args(bench).args(own).env("PLAYTUNE_BIN", binary))?;
    }
    if names.is_empty() || names.contains(&PEERS) { peers() } else { Ok(()) }
}

fn peers() -> Result<()> {
    let packages = tools::python_packages("peers", &["--requirement", "benches/requirements.txt"])?;
    step("Racing the peers");
    run(cargo().args(["build", "--release", "--locked", "--package", "peers"]))?;
    let program = |name| target().join("release").join(name);
    println!("\n## {PEERS}\n");
    run(&mut command(program("xor")))?;
    println!();
    run(command(system::PYTHON)
        .arg("benches/tuner_peers.py")
        .arg(program("simulator_pipe"))
        .env("PYTHONPATH", packages))
}
