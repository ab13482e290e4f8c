//! What became of everyone who consented.

use serde::{Deserialize, Serialize};

use super::{Exclusions, Sample, alphabetical};
use crate::{Results, Step, Study};

/// The people of one arm or, within participants, of one order of the arms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flow {
    pub arm: String,
    /// The sum of `withdrawn`, `dropped_out` and `finished`.
    pub consented: u32,
    pub withdrawn: u32,
    /// While the study is open, this includes people who are still at it.
    pub dropped_out: u32,
    /// Each step, and how many of them got no further.
    pub stopped_at: Vec<(String, u32)>,
    pub finished: u32,
    /// Those who did every survey are either excluded or analysed, with or without the last guess.
    pub excluded: u32,
    pub analysed: u32,
}

impl Flow {
    pub(super) fn all(results: &Results, sample: &Sample, exclusions: &Exclusions) -> Vec<Self> {
        let study = &results.study;
        let start = |group| Self {
            arm: study.group_name(group),
            stopped_at: study.steps().into_iter().map(|step| (study.step_name(step), 0)).collect(),
            ..Self::default()
        };
        let mut flows: Vec<Self> = (0..study.groups()).map(start).collect();
        for marker in &results.withdrawn {
            flows[marker.group as usize].consented += 1;
            flows[marker.group as usize].withdrawn += 1;
        }
        for (record, person) in results.records.iter().zip(&sample.people) {
            let flow = &mut flows[record.group as usize];
            flow.consented += 1;
            match flow.stopped_at.get_mut(record.stage()) {
                Some((_, count)) => (*count, flow.dropped_out) = (*count + 1, flow.dropped_out + 1),
                None => flow.finished += 1,
            }
            if exclusions.admit(person, &sample.questionnaire) {
                flow.analysed += 1;
            } else if !person.responses.is_empty() {
                flow.excluded += 1;
            }
        }
        flows.sort_by_cached_key(|flow| alphabetical(&flow.arm));
        flows
    }
}

impl Study {
    /// Its arm, or its arms in the order played.
    pub fn group_name(&self, group: u32) -> String {
        let names: Vec<&str> = self.order(group).iter().map(|&arm| &*self.arms[arm].name).collect();
        names.join(" → ")
    }

    pub fn step_name(&self, step: Step) -> String {
        match (step, self.rounds()) {
            (Step::Play(_), 1) => "the game".to_owned(),
            (Step::Survey(_), 1) => "the survey".to_owned(),
            (Step::Play(round), _) => format!("game {}", round + 1),
            (Step::Survey(round), _) => format!("survey {}", round + 1),
            (Step::Guess, _) => "the guess".to_owned(),
        }
    }
}
