//! What is analysed, whether it came from a study or from a table of answers.

use super::Rule;
use crate::{Design, Measured, Protocol, Questionnaire, Ratings, Record, Results, Study, Work};

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    pub questionnaire: Questionnaire,
    /// In any order. A study's keep the order of [`Study::arms`].
    pub arms: Vec<String>,
    /// With more than two arms, each of the others is compared with this one.
    pub control: usize,
    pub design: Design,
    /// The key of the component that is tested alone.
    pub primary: Option<String>,
    pub margin: f64,
    /// Until nobody more can join, verdicts are provisional.
    pub closed: bool,
    /// A study's are in the order of [`Results::records`], one for each.
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    pub key: String,
    pub simulated: bool,
    /// One for each arm that they rated. Empty for a participant who has not done every survey.
    pub responses: Vec<Response>,
    /// The rules that their record breaks in ways that the responses cannot show.
    pub marks: Vec<Rule>,
}

/// One person's ratings of one arm.
#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    /// An index into [`Sample::arms`].
    pub arm: usize,
    pub ratings: Ratings,
    pub spent_ms: Option<u32>,
}

impl Sample {
    /// Answers that were collected elsewhere: between participants, the first arm as the control,
    /// the usual margin and no primary outcome.
    pub fn new(questionnaire: Questionnaire, arms: Vec<String>, people: Vec<Person>) -> Self {
        Self {
            questionnaire,
            arms,
            control: 0,
            design: Design::Between,
            primary: None,
            margin: Protocol::usual_margin(),
            closed: true,
            people,
        }
    }

    pub fn of(results: &Results) -> Self {
        let Results { study, records, .. } = results;
        let rehearsal = study.is_rehearsal() || records.iter().all(|record| record.simulated);
        Self {
            questionnaire: study.questionnaire.clone(),
            arms: study.arms.iter().map(|arm| arm.name.clone()).collect(),
            control: study.control(),
            design: study.protocol.design,
            primary: study.protocol.primary.clone(),
            margin: study.protocol.margin,
            closed: results.closed,
            people: records.iter().map(|record| Person::of(study, record, rehearsal)).collect(),
        }
    }
}

impl Person {
    fn of(study: &Study, record: &Record, rehearsal: bool) -> Self {
        let order = study.order(record.group);
        let (mut responses, mut mismatch) = (Vec::new(), false);
        for part in (0..study.steps().len()).map_while(|step| record.part(step)) {
            match &part.work {
                Work::Play(play) => {
                    mismatch |= matches!(play.measured, Some(Measured::Mismatch(_)))
                }
                Work::Survey(answers) if part.done => responses.push(Response {
                    arm: order[part.step / 2],
                    ratings: answers.ratings.clone(),
                    spent_ms: Some(answers.spent_ms),
                }),
                _ => {}
            }
        }
        if responses.len() < order.len() {
            responses.clear();
        }
        let marks = [
            (Rule::Mismatch, mismatch),
            (Rule::Repeat, record.repeat),
            (Rule::Simulated, record.simulated && !rehearsal),
            (Rule::PlayedBefore, record.intake.played_before),
        ];
        Self {
            key: record.key.clone(),
            simulated: record.simulated,
            responses,
            marks: marks.into_iter().filter_map(|(rule, broken)| broken.then_some(rule)).collect(),
        }
    }
}
