//! Lends the simulator to other programs' tuners, for benches/tuner_peers.py.
//!
//! It answers each line of standard input with one line of numbers. A dungeon is written as its
//! monsters' stats, each from 0 to 1 between its bounds, and is otherwise the untuned sample.
//!
//! | Request | Answer |
//! |---|---|
//! | `start` | The untuned dungeon |
//! | `score SEED PLAYS DUNGEON` | Its score |
//! | `search SEED` | The search tuner's plays, and then its dungeon |

use std::error::Error;

use dungeon::{Dungeon, Shipped, Stat, simulate};
use tuning::dungeon::{Job, Settings};

fn shares(dungeon: &Dungeon) -> Vec<f64> {
    let share = |stat: Stat, monster| {
        let [low, high] = stat.bounds(&dungeon.bounds);
        (stat.of(monster) - low) / (high - low)
    };
    dungeon.monsters().flat_map(|monster| Stat::ALL.map(|stat| share(stat, monster))).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Shipped::Untuned.dungeon();
    let mut trial = start.clone();
    for line in std::io::stdin().lines() {
        let line = line?;
        let answer = match line.split(' ').collect::<Vec<_>>()[..] {
            ["start"] => shares(&start),
            ["score", seed, plays, ref shares @ ..] => {
                for (monster, shares) in trial.monsters_mut().zip(shares.chunks(Stat::ALL.len())) {
                    for (stat, share) in Stat::ALL.into_iter().zip(shares) {
                        let [low, high] = stat.bounds(&start.bounds);
                        stat.set(
                            monster,
                            low + share.parse::<f64>()? * (high - low),
                            &start.bounds,
                        );
                    }
                }
                vec![trial.score(simulate(&trial, seed.parse()?, 0..plays.parse()?).mean_deaths())]
            }
            ["search", seed] => {
                let settings = Settings { seed: seed.parse()?, ..Settings::default() };
                let tuned = Job::start(&start, &settings)?.run();
                [vec![tuned.plays as f64], shares(&tuned.dungeon)].concat()
            }
            _ => return Err(format!("this is not a request: {line}").into()),
        };
        println!("{}", answer.iter().map(f64::to_string).collect::<Vec<_>>().join(" "));
    }
    Ok(())
}
