//! What the page asks, and what it is told.

use game::{Problem, Replay};
use serde::{Deserialize, Serialize};
use study::analysis::{Analysis, Exclusions, Judging, Rule};
use study::tidy::Tidy;
use study::wire::Details;
use study::{Record, Study, table};

use crate::Handle;

/// How many people are listed at a time.
pub const PAGE: u32 = 20;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// A results file, a participant's result file or, if it comes `alone`, a table of answers.
    File {
        file: Handle,
        alone: bool,
        options: Box<table::Options>,
    },
    Json(String),
    /// A page of a collector's records, as it came. The details follow the last.
    Page(String),
    Details(Box<Details>),
    Analyse(Choices),
    People {
        search: String,
        page: u32,
    },
    Record(String),
    /// At most this many replays of the people who were not excluded, evenly spread.
    Replays(u32),
    /// A table as CSV, or else the whole results as JSON.
    Export(Option<Tidy>),
}

/// What the reader has chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    /// If unset, the usual ones.
    pub exclusions: Option<Exclusions>,
    /// For a table.
    pub judging: Judging,
    /// For files that do not say so themselves.
    pub closed: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Taken,
    /// The file is a table that other options might make readable.
    Unreadable(Problem),
    /// The last key of the page, and the number of records so far.
    Page(Option<String>, u32),
    Report(Box<Report>),
    People(People),
    Record(Box<Record>),
    /// Each with the index of its arm.
    Replays(Vec<(usize, Replay)>),
    File(Handle),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub analysis: Analysis,
    pub exclusions: Exclusions,
    /// A table has none.
    pub study: Option<Study>,
    pub control: String,
    /// How a table was read.
    pub notes: Vec<String>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct People {
    pub found: u32,
    pub rows: Vec<Row>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub key: String,
    pub group: u32,
    pub stage: u32,
    pub simulated: bool,
    pub excluded_by: Vec<Rule>,
}
