//! `cargo xtask bench [SECTION...]`: times the release build as its users meet it.

#[allow(dead_code, reason = "the search's tests use the rest")]
#[path = "../../crates/tuning/tests/cases/mod.rs"]
mod cases;
mod collector;
mod commands;
mod features;
mod frames;
#[allow(dead_code, unused_imports, reason = "the journeys use the rest")]
#[path = "../harness/mod.rs"]
mod harness;
mod labs;
#[allow(dead_code, reason = "the journeys use the rest")]
#[path = "../collector/participant.rs"]
mod participant;
mod results;
mod visit;
mod waves;
mod workers;

const SECTIONS: &[(&str, fn())] = &[
    ("commands", commands::run),
    ("waves", waves::run),
    ("native", workers::one),
    ("workers", workers::two),
    ("collector", collector::run),
    ("features", features::run),
    ("results", results::run),
    ("frames", frames::run),
    ("labs", labs::run),
    ("tasks", frames::tasks),
    ("visit", visit::run),
];

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let names: Vec<&str> = SECTIONS.iter().map(|section| section.0).collect();
    assert!(
        wanted.iter().all(|name| names.contains(&name.as_str())),
        "the sections are {}",
        names.join(", ")
    );
    for (name, run) in
        SECTIONS.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|w| w == name))
    {
        println!("\n## {name}\n");
        run();
    }
}

/// The value that `share` of `values` are at or below.
fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() as f64 * share).ceil() as usize).max(1) - 1]
}
