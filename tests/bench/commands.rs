//! Whole commands, from start to exit.

use std::fs;
use std::time::Instant;

use dungeon::Shipped;
use game::Document;

use crate::harness::{playtune, repository};
use crate::quantile;

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    let mut dungeon = Shipped::Untuned.dungeon();
    write("6-rooms.toml", dungeon.to_toml());
    dungeon.rooms = [&dungeon.rooms[..]; 10].concat();
    // Ten times the experience between levels keeps the later rooms a fight.
    dungeon.hero.xp_per_level *= 10;
    write("60-rooms.toml", dungeon.to_toml());
    let answers = fs::read_to_string(repository("samples/answers/answers.csv")).unwrap();
    let (head, rows) = answers.split_once('\n').unwrap();
    let people = rows.lines().cycle().zip(0..10_000).map(|(row, n)| format!("{n}{row}\n"));
    write("10000-people.csv", format!("{head}\n{}", people.collect::<String>()));
    write("76-people.csv", answers);

    println!("| `playtune` | Median ms of 5 |\n|---|--:|");
    for line in [
        "dungeon simulate 6-rooms.toml --plays 1000000",
        "dungeon simulate 60-rooms.toml --plays 1000000",
        "dungeon tune 6-rooms.toml --tuner search --out out",
        "dungeon tune 60-rooms.toml --tuner search --out out",
        "dungeon tune 6-rooms.toml --tuner cacla --out out",
        "dungeon tune 60-rooms.toml --tuner cacla --steps 100000 --out out",
        "defense train --director paper --population 10 --generations 5500 --out out",
        "defense train --director paper --population 150 --generations 500 --out out",
        "analyze 76-people.csv",
        "analyze 10000-people.csv",
    ] {
        let times = [(); 5].map(|()| {
            let start = Instant::now();
            let output = playtune().args(line.split(' ')).current_dir(&folder).output().unwrap();
            assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
            start.elapsed().as_secs_f64() * 1e3
        });
        println!("| `{line}` | {:.0} |", quantile(&times, 0.5));
    }
}
