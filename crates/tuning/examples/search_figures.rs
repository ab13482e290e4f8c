//! Prints the tables in docs/search.md and docs/players.md: `search_figures TABLE [FIRST_SEED]`.

#[path = "../tests/cases/mod.rs"]
mod cases;

use std::time::Instant;

use cases::{fresh_score, groups, median, solvable};
use dungeon::{Dungeon, Mix, Player, Shipped};
use tuning::dungeon::{Job, Settings};

fn row(name: &str, seeds: std::ops::Range<u64>, players: &Mix, case: impl Fn(u64) -> Dungeon) {
    let run = |seed| {
        let (dungeon, players) = (case(seed), players.clone());
        let (settings, began) = (Settings { seed, players, ..Settings::default() }, Instant::now());
        let tuned = Job::start(&dungeon, &settings).unwrap().run();
        let time = began.elapsed().as_secs_f64() * 1000.0;
        let score = fresh_score(&tuned.dungeon, &settings.players, 20_000);
        if score < -0.05 {
            eprintln!("seed {seed} scores {score:.3}: {:?}", tuned.shortfalls);
        }
        [score, tuned.plays as f64, time]
    };
    let runs: Vec<[f64; 3]> = seeds.map(run).collect();
    let column = |index: usize| runs.iter().map(move |run| run[index]);
    println!(
        "| {name} | {} of {} | {:.3} | {:.3} | {:.0} | {:.0} | {:.1} |",
        column(0).filter(|&score| score >= -0.05).count(),
        runs.len(),
        median(column(0)),
        column(0).fold(0.0, f64::min),
        median(column(1)),
        column(1).fold(0.0, f64::max),
        median(column(2)),
    );
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let table = arguments.next().unwrap_or_default();
    let first: u64 = arguments.next().map_or(1, |seed| seed.parse().expect("a seed is a number"));
    let (seeds, greedy) = (|count| first..first + count, &Mix::default());
    match table.as_str() {
        "untuned" => {
            row("greedy", seeds(200), greedy, |_| Shipped::Untuned.dungeon());
            for players in ["careless", "planner", "careless,greedy,planner"] {
                row(players, seeds(10), &players.parse().unwrap(), |_| Shipped::Untuned.dungeon());
            }
        }
        "random" => {
            for (low, high) in [(2, 5), (6, 10), (11, 15), (16, 20)] {
                let case = |seed| {
                    solvable(seed + 1_000_000 * low, (low + seed % (high - low + 1)) as u32, greedy)
                };
                row(&format!("{low} to {high} rooms"), seeds(50), greedy, case);
            }
        }
        "large" => {
            for rooms in [50, 100, 200] {
                row(&format!("{rooms} rooms"), seeds(5), greedy, |seed| {
                    solvable(seed, rooms, greedy)
                });
            }
        }
        "players" => {
            for (name, player) in Player::NAMED {
                let deaths = [Shipped::Untuned, Shipped::Paper, Shipped::Scripted].map(|shipped| {
                    let tally = Mix::from(player).simulate(&shipped.dungeon(), first, 0..20_000);
                    format!("{:.2}", tally.mean_deaths().iter().sum::<f64>())
                });
                println!("| `{name}` | It {} | {} |", player.habits(), deaths.join(" | "));
            }
        }
        "groups" => {
            for outsiders in [0, 5, 11] {
                let scores: Vec<_> =
                    seeds(40).map(|seed| groups::retune(seed, outsiders, 300)).collect();
                let [before, after] = [0, 1].map(|index| median(scores.iter().map(|s| s[index])));
                let good = scores.iter().filter(|scores| scores[1] >= -0.25).count();
                let worst = scores.iter().map(|scores| scores[1]).fold(0.0, f64::min);
                println!(
                    "| {outsiders} of 11 | {before:.2} | {after:.2} | {good} of 40 | {worst:.2} |"
                );
            }
        }
        _ => eprintln!("name a table: untuned, random, large, players or groups"),
    }
}
