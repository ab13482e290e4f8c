use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use defense::{Champion, Shipped, UnitKind};
use game::Document;
use tuning::defense::{Examination, assess};

use crate::files;
use crate::report::Format;

#[derive(clap::Args)]
pub struct Options {
    /// The champion, in JSON [default: the shipped one]
    file: Option<PathBuf>,
    /// The budget of each wave. There are 1,815 waves of 50 points, and far more of 100.
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..=100))]
    points: u32,
    /// How many layouts the simulated builders put up.
    #[arg(long, default_value_t = 120, value_parser = value_parser!(u16).range(1..=1000))]
    layouts: u16,
    /// Keep each builder to one kind of gun.
    #[arg(long)]
    one_gun: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    format: Format,
}

pub fn run(options: Options) -> Result<()> {
    let Options { points, layouts, one_gun, seed, .. } = options;
    let read = |path: &PathBuf| files::read(path, Champion::from_json);
    let champion = options.file.as_ref().map_or_else(|| Ok(Champion::shipped()), read)?;
    let examination = Examination { budget: points, layouts: layouts.into(), one_gun, seed };
    let found = assess(&Shipped::Scripted.defense(), &champion, examination);
    options.format.print(&found, || {
        let rows = [
            ("Random priorities", found.random_priorities),
            ("The best fixed wave", found.best_fixed),
            ("The champion, on wrong counts", found.misled),
            ("The champion", found.champion),
            ("Each layout's fittest wave", found.best_of_all),
            ("Each layout's deadliest wave", found.most_lives),
        ];
        let rows = rows.map(|(name, mean)| format!("{name:29}  {:7.1}  {:5.1}\n", mean.fitness, mean.lives));
        let units = UnitKind::ALL.into_iter().zip(found.best_fixed_units).filter(|unit| unit.1 > 0);
        let units: Vec<_> = units.map(|(kind, count)| format!("{count} × {}", kind.key())).collect();
        format!(
            "{:29}  Fitness  Lives\n{}\nMeans over {layouts} layouts by simulated builders. All {} waves of \
             {points} points were tried on each.\nThe best fixed wave is {}.",
            "",
            rows.concat(),
            found.compositions,
            units.join(", "),
        )
    })
}
