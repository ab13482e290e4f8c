//! Studies that travel in their links, and the records handed in for them, in the browser's storage.

use std::collections::BTreeSet;

use game::{Document, Problem, Version, check_each};
use gloo::timers::future::TimeoutFuture;
use serde::{Deserialize, Serialize};
use study::wire::{Details, Summary};
use study::{HandIn, Merged, Payee, Record, Study, Withdrawal};

use super::Durable;
use crate::browser::{now, storage};

const STUDIES: &str = "studies/study/";
/// How many records are unpacked before the page gets a turn.
const PAGE: usize = 200;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kept {
    version: Version<1>,
    study: Study,
    opened: u64,
    closed: bool,
    withdrawn: Vec<Withdrawal>,
}

impl Document for Kept {
    const KIND: &'static str = "kept study";
    const MAX_BYTES: usize = 8 << 20;

    fn check(&self) -> Result<(), Problem> {
        self.study.check().map_err(|problem| problem.inside("study"))?;
        check_each("withdrawn", &self.withdrawn, |marker| marker.check_in(&self.study))
    }
}

/// Stored packed, as in a link, because a browser gives a site only about 5 MB.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    version: Version<1>,
    recruiter_id: String,
    pub record: Record,
}

impl Document for Entry {
    const KIND: &'static str = "kept record";
    const MAX_BYTES: usize = 2 * HandIn::MAX_BYTES;

    /// A record makes sense only in its study: see [`Kept::entry`].
    fn check(&self) -> Result<(), Problem> {
        Ok(())
    }
}

impl Kept {
    fn new(study: Study) -> Self {
        Self { version: Version, study, opened: now(), closed: false, withdrawn: Vec::new() }
    }

    fn find(id: &str) -> Result<Option<Self>, Problem> {
        storage::load(&format!("{STUDIES}{id}")).transpose()
    }

    fn load(id: &str) -> Result<Self, Problem> {
        Self::find(id)?.ok_or_else(|| {
            Problem::new("it is not in this browser; importing its result files brings it back")
        })
    }

    fn entry(&self, place: &str) -> Result<Option<Entry>, Problem> {
        let entry = storage::load_text(place).map(|packed| Entry::from_link(&packed));
        let checked = |entry: Entry| entry.record.check_in(&self.study).map(|()| entry);
        entry.map(|entry| entry.and_then(checked)).transpose().map_err(|problem| {
            let receipt = Record::receipt(place.rsplit('/').next().unwrap_or_default());
            Problem::new(format!(
                "the record {receipt} is damaged ({problem}); import its file again to mend it"
            ))
        })
    }

    fn save(&self) -> Durable {
        Durable(storage::save(&format!("{STUDIES}{}", self.study.id), self))
    }

    /// Saves a change that the researcher must be able to rely on.
    fn commit(&self) -> Result<(), Problem> {
        let refused =
            "this browser's storage is full or blocked, so the change lasts only in this tab";
        self.save().0.then_some(()).ok_or_else(|| Problem::new(refused))
    }
}

fn folder(id: &str) -> String {
    format!("studies/record/{id}/")
}

pub fn open(study: Study) -> Durable {
    Kept::new(study).save()
}

/// In order of key. Files come in any order, so repeats are marked here, by when each person joined.
pub async fn entries(id: &str) -> Result<Vec<Entry>, Problem> {
    let (kept, mut entries) = (Kept::load(id)?, Vec::new());
    for (index, place) in storage::keys(&folder(id)).iter().enumerate() {
        if index % PAGE == PAGE - 1 {
            TimeoutFuture::new(0).await;
        }
        entries.extend(kept.entry(place)?);
    }
    let mut by_time: Vec<&mut Entry> = entries.iter_mut().collect();
    by_time.sort_by_key(|entry| entry.record.joined);
    let mut seen = BTreeSet::new();
    for Entry { recruiter_id, record, .. } in by_time {
        record.repeat = !recruiter_id.is_empty() && !seen.insert(recruiter_id.clone());
    }
    Ok(entries)
}

pub async fn details(id: &str) -> Result<Details, Problem> {
    let entries = entries(id).await?;
    let Kept { study, opened, closed, withdrawn, .. } = Kept::load(id)?;
    let summary = Summary {
        id: id.to_owned(),
        title: study.protocol.title.clone(),
        game: study.game(),
        opened,
        closed,
        joined: entries.len() as u32,
        finished: entries.iter().filter(|entry| entry.record.is_finished(&study)).count() as u32,
    };
    Ok(Details { study, summary, withdrawn })
}

/// Each study in this browser, newest first, or why it cannot be read.
pub async fn summaries() -> Vec<Result<Summary, Problem>> {
    let mut summaries = Vec::new();
    for place in storage::keys(STUDIES) {
        summaries.push(details(&place[STUDIES.len()..]).await.map(|details| details.summary));
    }
    summaries.sort_by_key(|summary| std::cmp::Reverse(summary.as_ref().map_or(0, |s| s.opened)));
    summaries
}

pub async fn payees(id: &str) -> Result<Vec<Payee>, Problem> {
    let study = Kept::load(id)?.study;
    let payee = |Entry { recruiter_id, record, .. }| Payee {
        recruiter_id,
        finished: record.is_finished(&study),
        key: record.key,
    };
    let mut payees: Vec<Payee> = entries(id).await?.into_iter().map(payee).collect();
    payees.sort_by(|a, b| a.recruiter_id.cmp(&b.recruiter_id));
    Ok(payees)
}

/// A file that carries its study brings that study back if this browser lacks it. It also takes
/// the place of a record that is damaged.
pub fn take(id: &str, file: HandIn) -> Result<(Merged, Durable), Problem> {
    let kept = match (Kept::find(id)?, &file.study) {
        (Some(kept), _) => kept,
        (None, Some(study)) => Kept::new(study.clone()),
        (None, None) => Kept::load(id)?,
    };
    if kept.withdrawn.iter().any(|marker| marker.key == file.record.key) {
        return Ok((Merged::Withdrawn, Durable(true)));
    }
    let place = folder(id) + &file.record.key;
    let (known, recruiter_id) = match kept.entry(&place).unwrap_or_default() {
        Some(entry) => (Some(entry.record), entry.recruiter_id),
        None => (None, file.recruiter_id.trim().to_owned()),
    };
    let (record, merged) = file.merge(&kept.study, known)?;
    // Both are written even for a duplicate, since what is known may so far be only in this tab.
    let study_kept = kept.save().0;
    let entry = Entry { version: Version, recruiter_id, record };
    Ok((merged, Durable(storage::save_text(&place, &entry.to_link()) && study_kept)))
}

pub fn close(id: &str) -> Result<(), Problem> {
    Kept { closed: true, ..Kept::load(id)? }.commit()
}

pub fn erase(id: &str, key: &str) -> Result<(), Problem> {
    let (mut kept, place) = (Kept::load(id)?, folder(id) + key);
    if let Some(Entry { record, .. }) = kept.entry(&place)? {
        storage::remove(&place);
        kept.withdrawn.push(Withdrawal { key: record.key, group: record.group });
    }
    kept.commit()
}

pub fn delete(id: &str) {
    storage::keys(&folder(id)).iter().for_each(|place| storage::remove(place));
    storage::remove(&format!("{STUDIES}{id}"));
}
