use std::path::PathBuf;

use anyhow::Result;
use clap::value_parser;
use defense::{Champion, Defense, Method, Shipped, UnitKind};
use game::Document;
use tuning::defense::{Examination, Maps, Showing, assess, assess_flow, assess_hardest};

use crate::choice::choice;
use crate::files;
use crate::report::Format;

#[derive(clap::Args)]
pub struct Options {
    /// The champion, in JSON [default: the shipped one]
    file: Option<PathBuf>,
    /// Which shipped champion to assess, when no file is given.
    #[arg(long, default_value = "paper", value_parser = choice::<Method>(), conflicts_with = "file")]
    director: Method,
    /// The levels' own maps, or others drawn at random.
    #[arg(long, default_value = "shipped", value_parser = choice::<Maps>())]
    maps: Maps,
    /// For flow: how many campaigns each builder plays against each director.
    #[arg(long, default_value_t = 40, value_parser = value_parser!(u16).range(1..=1000), conflicts_with_all = ["points", "layouts", "one_gun"])]
    runs: u16,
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
    let champion =
        options.file.as_ref().map_or_else(|| Ok(Champion::of(options.director)), read)?;
    let examination = Examination { budget: points, layouts: layouts.into(), one_gun, seed };
    let game = Shipped::Scripted.defense();
    match champion.method() {
        Method::Paper => paper(&options, &options.maps.lay(&game, seed), &champion, examination),
        Method::Flow => flow(&options, &game, &champion),
        Method::Hardest => hardest(&options, &game, &champion, examination),
    }
}

fn flow(options: &Options, game: &Defense, champion: &Champion) -> Result<()> {
    let found = assess_flow(game, champion, options.maps, options.runs.into(), options.seed);
    options.format.print(&found, || {
        let rows = [
            ("Scripted waves", found.scripted),
            ("The paper's director", found.paper),
            ("Untrained networks", found.untrained),
            ("The champion", found.champion),
        ];
        let rows = rows.map(|(name, Showing { miss, largest_share, levels_won, campaigns_won })| {
            let percent = |shares: [f64; 3]| shares.map(|s| format!("{:4.0}%", 100.0 * s)).concat();
            let (levels, campaigns) = (percent(levels_won), percent(campaigns_won));
            format!("{name:20}  {miss:.3}  {:12.0}%  {levels}  {campaigns}\n", 100.0 * largest_share)
        });
        format!(
            "{:20}   Miss  Largest share       Levels won    Campaigns won\n{}\nThe miss is the mean \
             distance of a wave's path completion from the curve {}.\nThe share is the most of a \
             level's points that one unit ever took.\nWins are those of the careless, casual and \
             expert builders, in {} campaigns each on Normal.",
            "",
            rows.concat(),
            champion.curve(),
            options.runs,
        )
    })
}

fn hardest(
    options: &Options,
    game: &Defense,
    champion: &Champion,
    examination: Examination,
) -> Result<()> {
    let found = assess_hardest(game, champion, options.maps, examination);
    options.format.print(&found, || {
        let rows = [
            ("The paper's director", found.paper),
            ("The best composition, a second apart", found.best_composition),
            ("The best composition and spacing", found.best_spaced),
            ("Untrained networks", found.untrained),
            ("The champion", found.champion),
        ];
        format!(
            "{:36}  Lives\n{}\nMeans over {} layouts by simulated builders. All {} compositions of \
             {} points were tried on each, at three spacings.",
            "",
            rows.map(|(name, lives)| format!("{name:36}  {lives:5.1}\n")).concat(),
            options.layouts,
            found.compositions,
            options.points,
        )
    })
}

fn paper(
    options: &Options,
    game: &Defense,
    champion: &Champion,
    examination: Examination,
) -> Result<()> {
    let Options { points, layouts, .. } = options;
    let found = assess(game, champion, examination);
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
