use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use defense::{Curve, Method};
use game::Document;
use indicatif::{ProgressBar, ProgressStyle};
use learn::neat;
use rayon::prelude::*;
use serde::Serialize;
use tuning::defense::{Checkpoint, Job, Settings, Verdict};

use crate::choice::choice;
use crate::files::{self, Output};
use crate::report::Format;

/// Fewer waves than this are not worth waking another thread for.
const WAVES_IN_A_TASK: usize = 8;
const CHECKPOINT_GAP: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the champion, in JSON.
    #[arg(long)]
    out: PathBuf,
    #[command(flatten)]
    schedule: Schedule,
    /// Keep the training in this file as it goes, for --resume or the lab.
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Carry on a training from --checkpoint or the lab, with the settings that it holds.
    #[arg(long, value_name = "FILE", conflicts_with = "Schedule")]
    resume: Option<PathBuf>,
    /// Any number gives the same champion [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<u8>>,
    #[command(flatten)]
    format: Format,
}

#[derive(clap::Args)]
struct Schedule {
    #[arg(long, default_value = "paper", value_parser = choice::<Method>())]
    director: Method,
    /// For flow: how far along the path each wave should get [default: 0.4,0.5,0.6,0.75,0.45]
    #[arg(long)]
    curve: Option<Curve>,
    /// [default: 220 for paper, 66 for the others]
    #[arg(long)]
    generations: Option<u32>,
    /// How many of the generations, at the end, are on harder lanes [default: one in eleven]
    #[arg(long)]
    harder: Option<u32>,
    /// [default: 150 for paper, 60 for the others]
    #[arg(long)]
    population: Option<u32>,
    /// The same arguments give the same champion.
    #[arg(long, default_value_t = Settings::default().seed)]
    seed: u64,
}

impl Schedule {
    fn settings(&self) -> Result<Settings> {
        let Self { director, curve, generations, harder, population, seed } = *self;
        ensure!(curve.is_none() || director == Method::Flow, "--curve needs --director flow");
        let usual = Settings::usual(director);
        let generations = generations.unwrap_or(usual.generations);
        let population = population.unwrap_or(usual.neat.population);
        Ok(Settings {
            director,
            curve: curve.unwrap_or(usual.curve),
            seed,
            generations,
            harder: harder.unwrap_or(Settings::usual_harder(generations)),
            neat: neat::Settings { population, ..usual.neat },
        })
    }
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    verdict: Verdict,
    waves: u64,
    simulated: u64,
}

pub fn run(options: Options) -> Result<()> {
    let mut job = match &options.resume {
        Some(path) => Job::resume(files::read(path, Checkpoint::from_json)?),
        None => Job::start(options.schedule.settings()?)?,
    };
    let output = Output::to(&options.out)?;
    let threads = options.threads.map_or(0, |threads| threads.get().into());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    pool.install(|| train(&mut job, options.checkpoint.as_deref()))?;

    let progress = job.progress();
    let (champion, verdict) =
        progress.champion.zip(job.verdict()).context("nothing was trained")?;
    output.write(&champion.to_json())?;
    let report = Report { verdict, waves: progress.waves, simulated: job.played() };
    options.format.print(&report, || {
        format!(
            "Fitness {:.1} with fresh luck; the first generation's best had {:.1}.\n\
             Wrote {} after {} waves, of which {} had to be simulated.",
            verdict.fitness,
            verdict.first_fitness,
            options.out.display(),
            report.waves,
            report.simulated,
        )
    })
}

/// The bar goes to standard error, and only if that is a terminal.
fn train(job: &mut Job, checkpoint: Option<&Path>) -> Result<()> {
    let keep = |job: &Job| {
        checkpoint.map_or(Ok(()), |path| Output::to(path)?.write(&job.checkpoint().to_json()))
    };
    let style = ProgressStyle::with_template(
        "{wide_bar} generation {human_pos} of {human_len}, {eta} left",
    )?;
    let bar = ProgressBar::new(job.progress().settings.generations.into()).with_style(style);
    let mut kept_at: Option<Instant> = None;
    while !job.is_done() {
        if kept_at.is_none_or(|time| time.elapsed() > CHECKPOINT_GAP) {
            keep(job)?;
            kept_at = Some(Instant::now());
        }
        let waves = job.wanted().par_iter().with_min_len(WAVES_IN_A_TASK);
        job.tell(&waves.map(|trial| job.arena().play(trial)).collect::<Vec<_>>())?;
        bar.set_position(job.generation().into());
    }
    bar.finish_and_clear();
    keep(job)
}
