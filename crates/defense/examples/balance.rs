//! Prints the figures of docs/defense.md: `cargo run -p defense --example balance [FILE.toml]`.

use std::sync::Arc;

use defense::{Builder, Defense, Difficulty, Ending, Mode, Outcome, Shipped, Skill, TowerKind};
use game::Document;

const SEEDS: std::ops::Range<u64> = 1000..1100;

fn row(name: &str, content: &Defense, difficulty: Difficulty, builder: impl Fn(u64) -> Builder) {
    let content = Arc::new(content.clone());
    let runs: Vec<Outcome> = SEEDS.map(|s| builder(s).play(&content, difficulty, s)).collect();
    let mean = |of: &dyn Fn(&Outcome) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
    print!("| {name} | {} |", difficulty.name());
    for level in 0..content.levels.len() {
        let won = mean(&|run| (run.attempts[level].ending == Some(Ending::Won)).into());
        let lost = mean(&|run| run.attempts[level].lives_lost().into());
        print!(" {:.0}% ({lost:.1}) |", won * 100.0);
    }
    let seconds = mean(&|run| {
        run.attempts.iter().flat_map(|a| &a.waves).map(|wave| wave.seconds.seconds()).sum()
    });
    println!(" {:.1} | {:.1} |", mean(&|run| run.waves() as f64), seconds / 60.0);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let scripted = match std::env::args().nth(1) {
        Some(path) => Defense::from_toml(&std::fs::read_to_string(path)?)?,
        None => Shipped::Scripted.defense(),
    };
    let [flow, paper, hardest] = [Shipped::Tuned, Shipped::Paper, Shipped::Hardest]
        .map(|shipped| Defense { director: shipped.defense().director, ..scripted.clone() });
    let levels = scripted.levels.iter().take(2).next_back().cloned().into_iter().collect();
    let endless = Defense { mode: Mode::Endless, levels, ..scripted.clone() };
    println!("Builder, difficulty, each level's wins (mean lives lost), waves, minutes of waves");
    for (name, content, difficulties) in [
        ("Scripted", &scripted, &Difficulty::ALL[..]),
        ("The paper's director", &paper, &Difficulty::ALL),
        ("Flow", &flow, &[Difficulty::Normal]),
        ("Hardest", &hardest, &[Difficulty::Normal]),
        ("Endless", &endless, &[Difficulty::Normal]),
    ] {
        println!("{name}");
        for &difficulty in difficulties {
            for skill in Skill::ALL {
                row(skill.name(), content, difficulty, |seed| Builder::new(skill, seed));
            }
        }
    }
    println!("The expert with one kind of tower, against scripted waves");
    for kind in TowerKind::ALL.into_iter().filter(|&k| scripted.rules.towers[k].gun.is_some()) {
        let builder = |seed| Builder::new(Skill::Expert, seed).only(&[kind]);
        row(kind.name(), &scripted, Difficulty::Normal, builder);
    }
    Ok(())
}
