//! Records on their way to the researcher: one person's file, and a whole study's.

use game::{Document, Problem, Version, check_count, check_each, check_text};
use serde::{Deserialize, Serialize};

use crate::{Bookmark, Record, Study, check_id};

/// The file that a participant hands in when there is no collector, or it cannot be reached.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandIn {
    pub version: Version<1>,
    pub study_id: String,
    /// Present when the study travelled in the link, so that the files alone can be analysed.
    pub study: Option<Study>,
    /// Empty when the study asks for none.
    pub recruiter_id: String,
    pub record: Record,
}

/// What importing a file did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merged {
    Added,
    /// The record was there, and the file had more of it.
    Extended,
    Duplicate,
    /// The person has withdrawn, so the file was not taken.
    Withdrawn,
}

impl HandIn {
    /// The record to keep, given the one that is `known` under the same key. The file is not
    /// trusted: its replays are played again, on the group and seed already known if there are any.
    pub fn merge(self, study: &Study, known: Option<Record>) -> Result<(Record, Merged), Problem> {
        if self.study_id != study.id || self.study.as_ref().is_some_and(|own| own != study) {
            return Err(Problem::at("study_id", "this file is from another study"));
        }
        if self.record.simulated && !study.is_rehearsal() {
            return Err(Problem::at("record.simulated", "only a rehearsal takes simulated people"));
        }
        self.record.check_in(study).map_err(|problem| problem.inside("record"))?;
        let Record { key, group, seed, joined, active, intake, simulated, parts, .. } = self.record;
        let mut merged = if known.is_some() { Merged::Duplicate } else { Merged::Added };
        let mut record = known.unwrap_or_else(|| Record {
            simulated,
            ..Record::new(key, group, seed, joined, intake)
        });
        for mut part in parts {
            if record.lacks(&part) {
                part.measure(study, record.group, record.seed, &mut Bookmark::default());
                record.save(part);
                record.active = record.active.max(active);
                merged = if merged == Merged::Duplicate { Merged::Extended } else { merged };
            }
        }
        Ok((record, merged))
    }
}

impl Document for HandIn {
    const KIND: &'static str = "result file";
    const MAX_BYTES: usize = 16 << 20;

    fn check(&self) -> Result<(), Problem> {
        check_id("study_id", &self.study_id)?;
        check_id("record.key", &self.record.key)?;
        check_text("recruiter_id", &self.recruiter_id, 0..=200)?;
        self.study
            .as_ref()
            .map_or(Ok(()), |study| study.check().map_err(|problem| problem.inside("study")))
    }
}

/// All that is left of a record that was withdrawn. It keeps the record from coming back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Withdrawal {
    pub key: String,
    pub group: u32,
}

impl Withdrawal {
    pub fn check_in(&self, study: &Study) -> Result<(), Problem> {
        game::check_range("group", self.group, 0..=study.groups() - 1)
    }
}

/// A line of the list for paying people, which is the only place that recruiter IDs appear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payee {
    pub recruiter_id: String,
    pub key: String,
    pub finished: bool,
}

/// A study with all its records. It holds no secrets and no recruiter IDs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {
    pub version: Version<1>,
    pub study: Study,
    pub closed: bool,
    pub records: Vec<Record>,
    pub withdrawn: Vec<Withdrawal>,
}

impl Results {
    /// The most records that one study holds.
    pub const MOST_RECORDS: usize = 50_000;
}

impl Document for Results {
    const KIND: &'static str = "results file";
    const MAX_BYTES: usize = 500 << 20;

    fn check(&self) -> Result<(), Problem> {
        self.study.check().map_err(|problem| problem.inside("study"))?;
        check_count("records", self.records.len(), "records", 0..=Self::MOST_RECORDS)?;
        let mut keys = std::collections::BTreeSet::new();
        let mut once = |key: &String| match keys.insert(key.clone()) {
            true => Ok(()),
            false => Err(Problem::at("key", "is used twice")),
        };
        check_each("withdrawn", &self.withdrawn, |marker| {
            once(&marker.key).and_then(|()| marker.check_in(&self.study))
        })?;
        check_each("records", &self.records, |record| {
            once(&record.key).and_then(|()| record.check_in(&self.study))
        })
    }
}
