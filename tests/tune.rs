//! `playtune dungeon tune`.

use std::fs;
use std::path::Path;
use std::process::Output;

use dungeon::{Dungeon, Mix, Shipped, simulate};
use game::Document;
use serde_json::Value;
use tempfile::TempDir;
use tuning::dungeon::{Cacla, Equations, Job, Settings, StopRule, Tuner, Update};

use crate::harness::{playtune, repository};

fn tune(file: &Path, out: &Path, options: &str) -> Output {
    let mut command = playtune();
    command.args(["dungeon", "tune"]).arg(file).arg("--out").arg(out);
    command.args(options.split_whitespace()).output().unwrap()
}

/// The report, the tuned dungeon and the warnings, from the untuned sample.
fn tune_sample(options: &str) -> (Value, Dungeon, String) {
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("tuned.toml");
    let output = tune(&repository("samples/untuned.toml"), &out, &format!("--json {options}"));
    assert!(output.status.success(), "{output:?}");
    (
        serde_json::from_slice(&output.stdout).unwrap(),
        Dungeon::from_toml(&fs::read_to_string(out).unwrap()).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn it_reports_the_score_of_the_file_that_it_writes() {
    let (report, dungeon, warnings) = tune_sample("--tuner cacla --seed 3");
    let score = dungeon.score(simulate(&dungeon, 0, 0..10_000).mean_deaths());
    assert!(score >= -0.78 && (report["score"].as_f64().unwrap() - score).abs() < 0.15, "{report}");
    assert_eq!((&report["ending"], &*warnings), (&"reached".into(), ""));
}

#[test]
fn every_option_reaches_the_job() {
    let cacla = Cacla { equations: Equations::Paper, update: Update::Plain, frozen: true };
    let usual = Settings::cacla();
    for (options, settings) in [
        (
            "--player planner --player 2*careless --seed 2",
            Settings {
                seed: 2,
                players: "planner,2*careless".parse().unwrap(),
                ..Settings::default()
            },
        ),
        ("--tuner cacla --seed 9 --goal -0.1", Settings { seed: 9, goal: -0.1, ..usual.clone() }),
        ("--stop relaxed", Settings { stop: StopRule::Relaxed, ..usual.clone() }),
        (
            "--equations paper --update plain --frozen --steps 3000",
            Settings { tuner: Tuner::Cacla(cacla), steps: Some(3000), ..usual.clone() },
        ),
    ] {
        let expected = Job::start(&Shipped::Untuned.dungeon(), &settings).unwrap().run();
        let (report, dungeon, _) = tune_sample(options);
        assert_eq!((&report["plays"], dungeon), (&expected.plays.into(), expected.dungeon));
    }
}

#[test]
fn a_run_that_falls_short_says_so() {
    let (report, _, warnings) = tune_sample("--steps 2");
    assert_eq!(report["ending"], "out_of_steps");
    assert!(warnings.contains("no dungeon met the stopping rule in 2 steps"), "{warnings}");
}

#[test]
fn bad_input_is_named_and_the_old_output_stays() {
    let folder = TempDir::new().unwrap();
    let (bad, out) = (folder.path().join("bad.toml"), folder.path().join("out.toml"));
    let good = repository("samples/untuned.toml");
    fs::write(&bad, fs::read_to_string(&good).unwrap().replace("= 80", "= 0")).unwrap();
    fs::write(&out, "earlier work").unwrap();
    for (file, options, cause) in [
        (&bad, "", "rooms[1].monsters[1].health"),
        (&good, "--goal 1", "goal: must be from"),
        (&good, "--steps 0", "steps: must be from"),
        (&good, "--stop never", "score, exact, relaxed"),
        (&good, "--tuner search --frozen", "for --tuner cacla only"),
        (&good, "--player wizard", "is not a player"),
    ] {
        let output = tune(file, &out, options);
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    assert_eq!(fs::read_to_string(&out).unwrap(), "earlier work");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn the_documented_command_writes_the_shipped_dungeon() {
    let docs = fs::read_to_string(repository("docs/cacla.md")).unwrap();
    let line = docs.lines().find(|line| line.ends_with("--out samples/tuned.toml")).unwrap();
    let [before, name, _] = line.split('"').collect::<Vec<_>>()[..] else { panic!("{line}") };
    let folder = TempDir::new().unwrap();
    let out = folder.path().join("tuned.toml");
    let mut command = playtune();
    command.args(before.split_whitespace().skip(1)).args([name, "--out"]).arg(&out);
    assert!(command.current_dir(repository("")).output().unwrap().status.success());
    let shipped = fs::read_to_string(repository("samples/tuned.toml")).unwrap();
    assert_eq!(fs::read_to_string(out).unwrap(), shipped);
}

#[test]
fn the_default_is_the_search_and_it_explains_a_target_out_of_reach() {
    let (report, dungeon, _) = tune_sample("");
    assert!(dungeon.score(simulate(&dungeon, 0, 0..10_000).mean_deaths()) >= -0.05);
    assert_eq!(tune_sample("--tuner search").0, report);

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("far.toml");
    let mut far = Shipped::Untuned.dungeon();
    far.rooms[0].target_deaths = 90.0;
    fs::write(&file, far.to_toml()).unwrap();
    let output = tune(&file, &file, "--json");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["out_of_reach"][0]["cause"], "short_fight");
    assert!(String::from_utf8_lossy(&output.stderr).contains("Room 1, Demon Room: the nearest"));
}

#[test]
fn simulate_reports_a_mix_and_each_of_its_players() {
    let mut command = playtune();
    command.args([
        "dungeon",
        "simulate",
        "--json",
        "--plays",
        "500",
        "--player",
        "careless,planner",
    ]);
    let output = command.arg(repository("samples/untuned.toml")).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let deaths = |players: &str| {
        let tally =
            players.parse::<Mix>().unwrap().simulate(&Shipped::Untuned.dungeon(), 1, 0..500);
        Value::from(tally.mean_deaths())
    };
    assert_eq!(report["mean_deaths"], deaths("careless,planner"));
    assert_eq!(report["players"][1]["mean_deaths"], deaths("planner"));
}
