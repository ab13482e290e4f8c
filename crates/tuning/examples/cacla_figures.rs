//! Prints the table in docs/cacla.md. Name rows to get only those: `default frozen`.

use dungeon::{Dungeon, Shipped, simulate};
use game::Stream;
use tuning::dungeon::{Cacla, Ending, Equations, Job, Settings, StopRule, Tuned, Tuner, Update};

/// Each room's target is drawn in halves, from 0 to a count that the room can be made to give.
fn other_targets(seed: u64) -> Dungeon {
    let (mut dungeon, mut stream) = (Shipped::Untuned.dungeon(), Stream::new(seed, "targets"));
    for (room, most) in dungeon.rooms.iter_mut().zip([4, 1, 4, 3, 2, 7]) {
        room.target_deaths = f64::from(stream.between(0, 2 * most)) / 2.0;
    }
    dungeon
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn row(name: &str, seeds: u64, dungeon: fn(u64) -> Dungeon, settings: Settings) {
    let tune =
        |seed| Job::start(&dungeon(seed), &Settings { seed, ..settings.clone() }).unwrap().run();
    let runs: Vec<Tuned> = (1..=seeds).map(tune).collect();
    let fresh = |run: &Tuned| run.dungeon.score(simulate(&run.dungeon, 0, 0..10_000).mean_deaths());
    let scores: Vec<f64> = runs.iter().map(fresh).collect();
    let ended = |ending| runs.iter().filter(|run| run.ending == ending).count();
    println!(
        "| {name} | {seeds} | {} | {} | {} | {:.2} | {:.2} | {:.0} | {:.0} | {} |",
        ended(Ending::Reached),
        ended(Ending::Diverged),
        scores.iter().filter(|&&score| score >= -0.78).count(),
        median(scores.iter().copied()),
        scores.iter().copied().fold(0.0, f64::min),
        median(runs.iter().map(|run| run.steps as f64)),
        median(runs.iter().map(|run| run.plays as f64)),
        runs.iter().map(|run| run.plays).max().unwrap_or(0),
    );
}

fn main() {
    let default = Settings::cacla();
    let variant = |cacla| Settings { tuner: Tuner::Cacla(cacla), ..default.clone() };
    let frozen = variant(Cacla { frozen: true, ..Cacla::default() });
    let paper = variant(Cacla { equations: Equations::Paper, ..Cacla::default() });
    let plain = variant(Cacla { update: Update::Plain, ..Cacla::default() });
    let untuned: fn(u64) -> Dungeon = |_| Shipped::Untuned.dungeon();
    let rows = [
        ("default", 100, untuned, default.clone()),
        ("frozen", 100, untuned, frozen.clone()),
        ("close", 100, untuned, Settings { goal: -0.05, ..default.clone() }),
        ("close-frozen", 100, untuned, Settings { goal: -0.05, ..frozen.clone() }),
        ("targets", 100, other_targets, default.clone()),
        ("targets-frozen", 100, other_targets, frozen),
        ("relaxed", 100, untuned, Settings { stop: StopRule::Relaxed, ..default.clone() }),
        ("exact", 5, untuned, Settings { stop: StopRule::Exact, ..default.clone() }),
        ("plain", 5, untuned, plain),
        ("paper", 5, untuned, paper),
    ];
    println!(
        "| Row | Seeds | Met its rule | Diverged | −0.78 or better | Median score | Worst score \
         | Median steps | Median plays | Most plays |\n|---|{}",
        "--:|".repeat(9)
    );
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    for (name, seeds, dungeon, settings) in rows {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            row(name, seeds, dungeon, settings);
        }
    }
}
