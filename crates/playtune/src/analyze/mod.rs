//! `playtune analyze`.

mod text;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use study::Pile;
use study::analysis::{Analysis, Exclusions, Judging};

use crate::report::Format;
use crate::{files, table};

#[derive(clap::Args)]
pub struct Options {
    /// One study's results and handed-in result files, in JSON, or one table of answers.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The exclusion rules to apply, with commas: attention, too_fast, one_answer, mismatch, repeat,
    /// simulated, played_before, marked; or none [default: all but played_before; for a table, marked].
    #[arg(long, value_name = "RULES")]
    exclude: Option<Exclusions>,
    /// Nobody more will take part, so the verdicts are final.
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    format: Format,
    /// For a table with more than two arms, the one to compare the others with [default: the first by name].
    #[arg(long, value_name = "ARM")]
    control: Option<String>,
    /// For a table, the component that was chosen beforehand to be tested alone.
    #[arg(long, value_name = "COMPONENT")]
    primary: Option<String>,
    /// For a table, the equivalence margin in scale points [default: 0.5].
    #[arg(long, value_name = "POINTS")]
    margin: Option<f64>,
    #[command(flatten)]
    table: table::Arguments,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    analysis: Analysis,
    /// How a table was read, and what was left out of it.
    notes: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let report = analyze(options)?;
    options.format.print(&report, || text::write(&report.analysis, &report.notes))
}

fn analyze(options: &Options) -> Result<Report> {
    let judging = Judging {
        control: options.control.clone(),
        primary: options.primary.clone(),
        margin: options.margin,
    };
    let mut pile = Pile::default();
    for path in &options.files {
        let name = || path.display().to_string();
        let text = files::read_records(path)?;
        if Pile::takes(&text) {
            pile.add(&text).with_context(name)?;
            continue;
        }
        ensure!(options.files.len() == 1, "{}: a table of answers is analysed alone", name());
        let table = options.table.parse(&text).with_context(name)?;
        let (notes, mut sample) = (table.notes.clone(), table.sample());
        judging.apply(&mut sample)?;
        sample.closed |= options.closed;
        let exclusions = options.exclude.clone().unwrap_or_else(Exclusions::none);
        return Ok(Report { analysis: Analysis::of_sample(&sample, &exclusions), notes });
    }
    ensure!(
        judging == Judging::default(),
        "a study's control, primary outcome and margin were fixed when it opened"
    );
    let mut results = pile.finish()?;
    results.closed |= options.closed;
    let exclusions = options.exclude.clone().unwrap_or_else(Exclusions::usual);
    Ok(Report { analysis: Analysis::of_results(&results, &exclusions), notes: Vec::new() })
}
