//! All that a browser keeps of one person in one study. It is also the queue of saves.

use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use study::wire::Admission;
use study::{HandIn, Intake, Part, Record, Step, Work};

use super::source::Source;
use crate::browser::{files, now};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    pub version: Version<1>,
    /// Goes up whenever it is stored, so that two copies can be told apart.
    pub edition: u32,
    pub secret: String,
    pub id_parameter: String,
    pub recruiter_id: String,
    pub intake: Intake,
    pub joined: u64,
    pub minutes: Option<f64>,
    /// Missing until the consent is acknowledged.
    pub admission: Option<Admission>,
    /// The latest part of each step that was begun here.
    pub kept: Vec<Kept>,
    /// Whether the result file was downloaded since the last change.
    pub downloaded: bool,
    /// Someone else has taken over this browser. It is kept only until it is delivered.
    pub set_aside: bool,
    /// The answers are gone from here, and the collector has yet to confirm the same.
    pub withdrawing: bool,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    pub part: Part,
    /// The latest revision that the collector has acknowledged.
    pub acknowledged: u32,
}

impl Document for Visit {
    const KIND: &'static str = "visit";
    const MAX_BYTES: usize = HandIn::MAX_BYTES;

    fn check(&self) -> Result<(), Problem> {
        study::check_id("secret", &self.secret)?;
        self.admission.as_ref().map_or(Ok(()), Admission::check)
    }
}

impl Visit {
    pub fn rounds(&self) -> usize {
        self.admission.as_ref().map_or(0, |admission| admission.rounds.len())
    }

    pub fn part(&self, step: usize) -> Option<&Part> {
        self.kept.iter().map(|kept| &kept.part).find(|part| part.step == step)
    }

    pub fn work(&self, step: usize) -> Option<&Work> {
        self.part(step).map(|part| &part.work)
    }

    /// The first step that is done neither here nor in another browser, with its index.
    pub fn step(&self) -> Option<(usize, Step)> {
        let mut steps = Step::all(self.rounds()).into_iter().enumerate();
        let stage = self.admission.as_ref()?.standing.stage;
        steps.find(|&(index, _)| index >= stage && self.part(index).is_none_or(|part| !part.done))
    }

    /// The part of a step, to change, beginning with `blank` work. One that is done is final.
    pub fn open(&mut self, step: usize, blank: &Work) -> Option<&mut Part> {
        if self.part(step).is_none() && !self.withdrawing {
            let sitting = self.admission.as_ref()?.sitting;
            let part = Part { sitting, step, revision: 1, done: false, work: blank.clone() };
            self.kept.push(Kept { part, acknowledged: 0 });
        }
        let mut parts = self.kept.iter_mut().map(|kept| &mut kept.part);
        let part = parts.find(|part| part.step == step && !part.done)?;
        self.downloaded = false;
        Some(part)
    }

    pub fn unsent(&self) -> impl Iterator<Item = &Part> {
        let unsent = self.kept.iter().filter(|kept| kept.acknowledged < kept.part.revision);
        unsent.map(|kept| &kept.part)
    }

    pub fn is_oversized(&self) -> bool {
        self.kept.iter().any(|kept| matches!(&kept.part.work, Work::Play(play) if play.oversized))
    }

    pub fn receipt(&self) -> String {
        Record::receipt(self.admission.as_ref().map_or("", |admission| &admission.key))
    }

    /// Saves the file that stands in for a collector. It holds no secret.
    pub fn download(&mut self, source: &Source) {
        let Some(Admission { key, group, seed, sitting, .. }) = &self.admission else { return };
        let mut record = Record::new(key.clone(), *group, *seed, self.joined, self.intake.clone());
        (record.active, record.sittings) = (now(), sitting + 1);
        for Kept { mut part, .. } in self.kept.iter().cloned() {
            // A file has room for the whole replay.
            if let Work::Play(play) = &mut part.work {
                play.oversized = false;
            }
            record.parts.push(part);
        }
        let file = HandIn {
            version: Version,
            study_id: source.id().to_owned(),
            study: source.study().cloned(),
            recruiter_id: self.recruiter_id.clone(),
            record,
        };
        let name = format!("playtune-result-{}.json", self.receipt());
        files::download(&name, "application/json", &file.to_json());
        self.downloaded = true;
    }
}
