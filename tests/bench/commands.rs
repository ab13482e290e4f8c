//! Whole commands, from start to exit.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use dungeon::{Mix, Shipped};
use game::Document;
use wait4::Wait4;

use crate::cases::solvable;
use crate::harness::{playtune, repository};
use crate::quantile;

/// Each usual input is followed by one that is about ten times its size.
const LINES: &[&str] = &[
    "dungeon simulate 6-rooms.toml --plays 1000000",
    "dungeon simulate 60-rooms.toml --plays 1000000",
    "dungeon tune 6-rooms.toml --tuner search --out out",
    "dungeon tune 60-rooms.toml --tuner search --goal=-0.5 --out out",
    "dungeon tune 60-rooms.toml --tuner search --out out",
    "dungeon tune 6-rooms.toml --tuner cacla --out out",
    "dungeon tune 60-rooms.toml --tuner cacla --goal=-5 --steps 100000 --out out",
    "defense train --director paper --population 10 --generations 5500 --out out",
    "defense train --director paper --population 150 --out out",
    "defense train --director paper --population 1500 --out out",
    "defense train --director flow --population 60 --generations 22 --out out",
    "defense train --director flow --population 600 --generations 22 --out out",
    "defense assess --layouts 12",
    "defense assess --layouts 120",
    "analyze 1000-people.csv",
    "analyze 10000-people.csv",
];

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    write("6-rooms.toml", Shipped::Untuned.dungeon().to_toml());
    write("60-rooms.toml", solvable(7, 60, &Mix::default()).to_toml());
    let answers = fs::read_to_string(repository("samples/answers/answers.csv")).unwrap();
    let (head, rows) = answers.split_once('\n').unwrap();
    for count in [1_000, 10_000] {
        let people = rows.lines().cycle().zip(0..count).map(|(row, n)| format!("{n}{row}\n"));
        write(&format!("{count}-people.csv"), format!("{head}\n{}", people.collect::<String>()));
    }

    println!("| `playtune` | Median ms of 3 | Peak MB |\n|---|--:|--:|");
    for line in LINES {
        let mut command = playtune();
        command.args(line.split(' ')).current_dir(&folder).stdout(Stdio::null());
        let mut peak = 0;
        let times = [(); 3].map(|()| {
            let start = Instant::now();
            let ended = command.spawn().and_then(|child| child.wait4()).unwrap();
            assert!(ended.status.success(), "{line}");
            peak = ended.rusage.maxrss.max(peak);
            start.elapsed().as_secs_f64() * 1e3
        });
        println!("| `{line}` | {:.0} | {:.0} |", quantile(&times, 0.5), peak as f64 / 1e6);
    }
}
