use std::path::PathBuf;

use anyhow::Result;
use dungeon::Dungeon;
use game::Document;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tuning::dungeon::{Cacla, Ending, Equations, Job, Settings, StopRule, Tuned, Tuner, Update};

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
    #[arg(long, value_enum, default_value = "cacla")]
    tuner: Method,
    /// The same seed gives the same dungeon.
    #[arg(long, default_value_t = Settings::default().seed)]
    seed: u64,
    /// When to stop: at the goal score, or by the paper's exact or relaxed rule.
    #[arg(long, default_value = "score", value_parser = choice::<StopRule>())]
    stop: StopRule,
    /// The score to stop at; 0 is perfect.
    #[arg(long, default_value_t = Settings::default().goal, allow_negative_numbers = true)]
    goal: f64,
    /// The most steps to take [default: a million, or fewer if the dungeon is slow to play]
    #[arg(long)]
    steps: Option<u64>,
    /// Playtune's equations, or the paper's as written.
    #[arg(long, default_value = "playtune", value_parser = choice::<Equations>())]
    equations: Equations,
    /// How a stat x changes: power is 1.5^m·x + d, and plain is m·x + b.
    #[arg(long, default_value = "power", value_parser = choice::<Update>())]
    update: Update,
    /// Run the control, whose actor never learns.
    #[arg(long)]
    frozen: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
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
}

pub fn run(options: Options) -> Result<()> {
    let Options { seed, stop, goal, steps, equations, update, frozen, .. } = options;
    let mut dungeon = files::read(&options.file, Dungeon::from_toml)?;
    dungeon.name = options.name.unwrap_or(dungeon.name);
    let tuner = match options.tuner {
        Method::Cacla => Tuner::Cacla(Cacla { equations, update, frozen }),
    };
    let job = Job::start(&dungeon, &Settings { seed, tuner, stop, goal, steps })?;
    let output = Output::to(&options.out)?;
    let tuned = with_progress_bar(job)?;
    output.write(&tuned.dungeon.to_toml())?;

    let Tuned { score, plays, score_error, score_plays, steps, ending, .. } = tuned;
    match ending {
        Ending::Reached | Ending::Stopped => {}
        Ending::OutOfSteps => eprintln!(
            "warning: no dungeon met the stopping rule in {steps} steps, so this is the best found"
        ),
        Ending::Diverged => eprintln!(
            "warning: the learner diverged after {steps} steps, so this is the best found before"
        ),
    }
    let mean_deaths = &tuned.mean_deaths;
    let report = Report { score, plays, score_error, score_plays, mean_deaths, steps, ending };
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
        if let Some(best) = progress.best_score {
            bar.set_message(format!(", best score {best:.2}"));
        }
    }
    bar.finish_and_clear();
    Ok(job.run())
}
