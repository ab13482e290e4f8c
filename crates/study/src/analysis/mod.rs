//! From people's answers to verdicts. The page, the collector and the command all use this.

mod comparison;
mod exclusions;
mod finding;
mod flow;
mod grid;
mod guesses;
mod judging;
mod planner;
mod play;
mod prose;
mod sample;
mod statistics;

use game::Version;
use serde::{Deserialize, Serialize};

pub use comparison::{Comparison, Verdict};
pub use exclusions::{Exclusions, Rule};
pub use finding::{Finding, Scores};
pub use flow::Flow;
pub use grid::Grid;
pub use guesses::{Guesses, Said};
pub use judging::Judging;
pub use planner::{Aim, Forecast};
pub use play::{Fared, LevelWaves, RoomDeaths, WaveMeans};
pub use sample::{Person, Response, Sample};

use crate::{Design, Record, Results};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub version: Version<1>,
    /// The answer, in a sentence or two for each pair of arms.
    pub summary: Vec<String>,
    /// The study is still open.
    pub provisional: bool,
    pub design: Design,
    /// In alphabetical order, as every list of arms here is.
    pub arms: Vec<String>,
    /// The lowest and highest rating.
    pub scale: [i32; 2],
    pub margin: f64,
    /// The questionnaire's.
    pub caveat: String,
    pub analysed: u32,
    pub excluded: u32,
    /// How many of those analysed are simulated.
    pub simulated: u32,
    pub exclusions: Vec<Caught>,
    pub components: Vec<Finding>,
    /// These three need a study's records, which a table of answers lacks.
    pub flow: Vec<Flow>,
    pub play: Vec<Fared>,
    pub guesses: Option<Guesses>,
    pub methods: String,
}

/// How many of the people who answered a rule catches, whether or not it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Caught {
    pub rule: Rule,
    pub on: bool,
    pub people: u32,
}

impl Analysis {
    pub fn of_sample(sample: &Sample, exclusions: &Exclusions) -> Self {
        Self::of_answers(sample, exclusions).with_prose(sample)
    }

    pub fn of_results(results: &Results, exclusions: &Exclusions) -> Self {
        let (study, sample) = (&results.study, Sample::of(results));
        let arms = in_order(&sample.arms);
        let records: Vec<&Record> = (results.records.iter().zip(&sample.people))
            .filter_map(|(record, person)| {
                exclusions.admit(person, &study.questionnaire).then_some(record)
            })
            .collect();
        let analysis = Self {
            flow: Flow::all(results, &sample, exclusions),
            play: arms.iter().map(|&arm| Fared::of(study, &records, arm)).collect(),
            guesses: Some(Guesses::of(study, &records, &arms)),
            ..Self::of_answers(&sample, exclusions)
        };
        analysis.with_prose(&sample)
    }

    fn of_answers(sample: &Sample, exclusions: &Exclusions) -> Self {
        let (questionnaire, arms) = (&sample.questionnaire, in_order(&sample.arms));
        let answered = sample.people.iter().filter(|person| !person.responses.is_empty());
        let people: Vec<&Person> =
            answered.clone().filter(|person| exclusions.admit(person, questionnaire)).collect();
        let caught = |rule: Rule| {
            let people = answered.clone().filter(|person| rule.catches(person, questionnaire));
            Caught { rule, on: exclusions.has(rule), people: people.count() as u32 }
        };
        Self {
            version: Version,
            summary: Vec::new(),
            provisional: !sample.closed,
            design: sample.design,
            arms: arms.iter().map(|&arm| sample.arms[arm].clone()).collect(),
            scale: [questionnaire.scale.lowest, questionnaire.scale.highest()],
            margin: sample.margin,
            caveat: questionnaire.caveat.clone(),
            analysed: people.len() as u32,
            excluded: (answered.clone().count() - people.len()) as u32,
            simulated: people.iter().filter(|person| person.simulated).count() as u32,
            exclusions: Rule::ALL.map(caught).to_vec(),
            components: Finding::all(sample, &people, &arms),
            flow: Vec::new(),
            play: Vec::new(),
            guesses: None,
            methods: String::new(),
        }
    }

    fn with_prose(self, sample: &Sample) -> Self {
        Self {
            summary: self.write_summary(),
            methods: self.write_methods(&sample.questionnaire),
            ..self
        }
    }
}

fn alphabetical(name: &str) -> (String, String) {
    (name.to_lowercase(), name.to_owned())
}

/// The indices of the arms, in the alphabetical order of their names.
fn in_order(arms: &[String]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..arms.len()).collect();
    order.sort_by_cached_key(|&arm| alphabetical(&arms[arm]));
    order
}
