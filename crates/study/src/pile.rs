//! Gathers one study's files, which may come in any order and more than once.

use std::collections::{BTreeMap, BTreeSet};

use game::{Document, Problem, Version};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::wire::Details;
use crate::{HandIn, Record, Results, Study, Withdrawal};

#[derive(Default)]
pub struct Pile {
    study: Option<Study>,
    closed: bool,
    /// Each with the place at which it first came.
    records: BTreeMap<String, (usize, Record)>,
    withdrawn: Vec<Withdrawal>,
    /// By record key, from the files that people handed in.
    recruiter_ids: BTreeMap<String, String>,
    /// Files that came before anything said what the study is.
    waiting: Vec<HandIn>,
}

impl Pile {
    /// Whether a file is one for [`Pile::add`], rather than a table of answers.
    pub fn takes(text: &str) -> bool {
        text.trim_start().starts_with('{')
    }

    /// Takes a study's results, or one participant's result file.
    pub fn add(&mut self, json: &str) -> Result<(), Problem> {
        #[derive(Deserialize)]
        struct Keys {
            study_id: Option<IgnoredAny>,
            records: Option<IgnoredAny>,
        }
        match serde_json::from_str(json) {
            Ok(Keys { study_id: Some(_), .. }) => self.add_hand_in(HandIn::from_json(json)?),
            Ok(Keys { records: None, .. }) => Err(Problem::new(
                "this is neither a study's results nor a participant's result file",
            )),
            Ok(_) => self.add_results(Results::from_json(json)?),
            Err(error) => Err(Problem::new(format!("this file is cut short or damaged: {error}"))),
        }
    }

    fn add_results(&mut self, results: Results) -> Result<(), Problem> {
        self.learn(&results.study)?;
        self.closed |= results.closed;
        self.withdrawn.extend(results.withdrawn);
        for record in results.records {
            match self.records.get_mut(&record.key) {
                Some((_, known)) => known.absorb(record),
                None => _ = self.records.insert(record.key.clone(), (self.records.len(), record)),
            }
        }
        Ok(())
    }

    fn add_hand_in(&mut self, file: HandIn) -> Result<(), Problem> {
        file.study.as_ref().map_or(Ok(()), |study| self.learn(study))?;
        let Some(study) = &self.study else {
            self.waiting.push(file);
            return Ok(());
        };
        let (key, recruiter_id) = (file.record.key.clone(), file.recruiter_id.trim().to_owned());
        let (place, known) = self.records.get(&key).cloned().unzip();
        let (record, _) = file.merge(study, known)?;
        self.records.insert(key.clone(), (place.unwrap_or(self.records.len()), record));
        self.recruiter_ids.insert(key, recruiter_id);
        Ok(())
    }

    fn learn(&mut self, study: &Study) -> Result<(), Problem> {
        match self.study.get_or_insert_with(|| study.clone()) == study {
            true => Ok(()),
            false => Err(Problem::new("this file is from another study than the ones before it")),
        }
    }

    /// A single results file comes out as it went in. A withdrawal in any file holds for all.
    pub fn finish(mut self) -> Result<Results, Problem> {
        let study = self.study.clone().ok_or_else(|| {
            Problem::new(
                "these files belong to a study on a collector, and do not hold the study itself; \
                 import them there, or give its results file with them",
            )
        })?;
        std::mem::take(&mut self.waiting)
            .into_iter()
            .try_for_each(|file| self.add_hand_in(file))?;
        let mut gone = BTreeSet::new();
        self.withdrawn.retain(|marker| gone.insert(marker.key.clone()));
        let mut records: Vec<(usize, Record)> =
            self.records.into_values().filter(|(_, record)| !gone.contains(&record.key)).collect();
        records.sort_by_key(|(_, record)| record.joined);
        let mut seen = BTreeSet::new();
        for (_, record) in &mut records {
            let id = self.recruiter_ids.get(&record.key).filter(|id| !id.is_empty());
            record.repeat |= id.is_some_and(|id| !seen.insert(id));
        }
        records.sort_by_key(|&(place, _)| place);
        let records = records.into_iter().map(|(_, record)| record).collect();
        let Self { closed, withdrawn, .. } = self;
        let results = Results { version: Version, study, closed, records, withdrawn };
        results.check().map(|()| results)
    }
}

impl Details {
    /// Fetch the details after the records, so that someone who withdrew meanwhile is left out.
    pub fn with_records(self, mut records: Vec<Record>) -> Results {
        let Self { study, summary, withdrawn } = self;
        let gone: BTreeSet<&String> = withdrawn.iter().map(|marker| &marker.key).collect();
        records.retain(|record| !gone.contains(&record.key));
        Results { version: Version, study, closed: summary.closed, records, withdrawn }
    }
}
