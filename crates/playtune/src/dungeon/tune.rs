use std::path::PathBuf;

use anyhow::{Result, bail};
use dungeon::Dungeon;
use game::Document;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tuning::dungeon::{
    Cacla, Ending, Equations, Job, Settings, Shortfall, StopRule, Tuned, Tuner, Update,
};

use crate::choice::choice;
use crate::files::{self, Output};
use crate::report::Format;

/// The work between two drawings of the progress bar.
const WORK_IN_A_FRAME: u64 = 30_000_000;

#[derive(clap::Args)]
pub struct Options {
    /// The dungeon to start from, in TOML.
    file: PathBuf,
    /// Where to write the tuned dungeon.
    #[arg(long)]
    out: PathBuf,
    /// A new name for the tuned dungeon.
    #[arg(long)]
    name: Option<String>,
    /// How to tune [default: search, or cacla with one of its options]
    #[arg(long, value_enum)]
    tuner: Option<Method>,
    #[command(flatten)]
    players: super::Players,
    /// The same seed gives the same dungeon.
    #[arg(long, default_value_t = Settings::default().seed)]
    seed: u64,
    /// The score to stop at; 0 is perfect [default: -0.05, or -0.5 for cacla]
    #[arg(long, allow_negative_numbers = true)]
    goal: Option<f64>,
    /// The most tries of a room, or steps of learning [default: by the dungeon's size]
    #[arg(long)]
    steps: Option<u64>,
    #[command(flatten)]
    format: Format,
    /// When to stop: at the goal score (the default), or by the paper's exact or relaxed rule.
    #[arg(long, value_parser = choice::<StopRule>(), help_heading = "CACLA")]
    stop: Option<StopRule>,
    /// Playtune's equations (the default), or the paper's as written.
    #[arg(long, value_parser = choice::<Equations>(), help_heading = "CACLA")]
    equations: Option<Equations>,
    /// How a stat x changes: power (the default) is 1.5^m·x + d, and plain is m·x + b.
    #[arg(long, value_parser = choice::<Update>(), help_heading = "CACLA")]
    update: Option<Update>,
    /// Run the control, whose actor never learns.
    #[arg(long, help_heading = "CACLA")]
    frozen: bool,
}

impl Options {
    fn settings(&self) -> Result<Settings> {
        let Self { seed, stop, goal, steps, equations, update, frozen, .. } = *self;
        let is_caclas = stop.is_some() || equations.is_some() || update.is_some() || frozen;
        let tuner = match (self.tuner, is_caclas) {
            (Some(Method::Search), true) => {
                bail!("--stop, --equations, --update and --frozen are for --tuner cacla only")
            }
            (Some(Method::Search) | None, false) => Tuner::Search,
            (Some(Method::Cacla), _) | (None, true) => {
                let (equations, update) =
                    (equations.unwrap_or_default(), update.unwrap_or_default());
                Tuner::Cacla(Cacla { equations, update, frozen })
            }
        };
        let (players, goal) = (self.players.mix()?, goal.unwrap_or(Settings::of(tuner).goal));
        Ok(Settings { seed, tuner, players, stop: stop.unwrap_or_default(), goal, steps })
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Settles the rooms one by one.
    Search,
    /// An actor and a critic that learn from each play.
    Cacla,
}

#[derive(Serialize)]
struct Report<'a> {
    score: f64,
    plays: u64,
    score_error: f64,
    score_plays: u64,
    mean_deaths: &'a [f64],
    steps: u64,
    ending: Ending,
    out_of_reach: &'a [Shortfall],
}

pub fn run(options: Options) -> Result<()> {
    let settings = options.settings()?;
    let mut dungeon = files::read(&options.file, Dungeon::from_toml)?;
    dungeon.name = options.name.unwrap_or(dungeon.name);
    let job = Job::start(&dungeon, &settings)?;
    let output = Output::to(&options.out)?;
    let tuned = with_progress_bar(job)?;
    output.write(&tuned.dungeon.to_toml())?;

    let Tuned { score, plays, score_error, score_plays, steps, ending, .. } = tuned;
    match ending {
        Ending::Reached | Ending::Stopped => {}
        Ending::OutOfSteps => eprintln!(
            "warning: no dungeon met the stopping rule in {steps} steps, so this is the best found"
        ),
        Ending::OutOfReach => {
            eprintln!(
                "warning: not every target is in reach, so this is the nearest dungeon found"
            );
            tuned.shortfalls.iter().for_each(|room| eprintln!("{}", room.explain(&tuned.dungeon)));
        }
        Ending::Diverged => eprintln!(
            "warning: the learner diverged after {steps} steps, so this is the best found before"
        ),
    }
    let (mean_deaths, out_of_reach) = (&tuned.mean_deaths, &tuned.shortfalls);
    let report =
        Report { score, plays, score_error, score_plays, mean_deaths, steps, ending, out_of_reach };
    options.format.print(&report, || {
        format!(
            "{}\nScore {score:.2} ± {score_error:.2} over {score_plays} fresh plays; 0 is perfect.\n\
             Wrote {} after {steps} steps and {plays} plays.",
            super::deaths_table(&tuned.dungeon, mean_deaths),
            options.out.display(),
        )
    })
}

/// The bar goes to standard error, and only if that is a terminal.
fn with_progress_bar(mut job: Job) -> Result<Tuned> {
    let style = ProgressStyle::with_template("{wide_bar} step {human_pos} of {human_len}{msg}")?;
    let bar = ProgressBar::new(job.progress().most_steps).with_style(style);
    while job.result().is_none() {
        job.step(u64::MAX, WORK_IN_A_FRAME);
        let progress = job.progress();
        bar.set_position(progress.steps);
        if let Some(best) = progress.bests.last().map(|best| best.score) {
            bar.set_message(format!(", best score {best:.2}"));
        }
    }
    bar.finish_and_clear();
    Ok(job.run())
}
