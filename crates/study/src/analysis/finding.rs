//! Everything that is found about one component of the questionnaire.

use serde::{Deserialize, Serialize};

use super::statistics::{cronbach_alpha, holm, mean, variance};
use super::{Comparison, Person, Sample};
use crate::Component;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The component's key.
    pub name: String,
    pub label: String,
    pub primary: bool,
    pub arms: Vec<Scores>,
    /// Cronbach's, over everyone who answered all its items.
    pub alpha: Option<f64>,
    /// Why there is no alpha.
    pub alpha_note: Option<String>,
    #[serde(flatten)]
    comparisons: Comparisons,
}

/// The one comparison of two arms stands in its component's own JSON object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Comparisons {
    Several { comparisons: Vec<Comparison> },
    One(Box<Comparison>),
}

/// One arm's scores on one component.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub arm: String,
    pub n: u32,
    pub mean: Option<f64>,
    pub sd: Option<f64>,
    /// How many people left out too many items to have a score.
    pub unscored: u32,
    /// The sum over people and items, as in Hind and Harvey's Table III. A missing item counts as
    /// the person's mean.
    pub total: f64,
    /// Each score that came up, rising, and how many people had it.
    pub points: Vec<(f64, u32)>,
}

impl Finding {
    /// One for each component, with `arms` listed in the order given.
    pub(super) fn all(sample: &Sample, people: &[&Person], arms: &[usize]) -> Vec<Self> {
        let components = &sample.questionnaire.components;
        // By component, arm and person.
        let mut scores = vec![vec![vec![None; people.len()]; arms.len()]; components.len()];
        let mut answered = vec![0; arms.len()];
        for (index, person) in people.iter().enumerate() {
            for response in &person.responses {
                answered[response.arm] += 1;
                let own = sample.questionnaire.scores(&response.ratings);
                for (table, score) in scores.iter_mut().zip(own) {
                    table[response.arm][index] = score;
                }
            }
        }
        let finding = |(component, scores): (&Component, Vec<Vec<Option<f64>>>)| {
            let compare = |pair: [usize; 2]| {
                let names = pair.map(|arm| &*sample.arms[arm]);
                Comparison::new(names, pair.map(|arm| &*scores[arm]), sample.design, sample.margin)
            };
            let others = arms.iter().filter(|&&arm| arm != sample.control);
            let describe = |&arm: &usize| {
                Scores::new(&sample.arms[arm], &scores[arm], answered[arm], component.items.len())
            };
            let alpha = reliability(sample, component, people);
            Self {
                name: component.key.clone(),
                label: component.name.clone(),
                primary: sample.primary.as_ref() == Some(&component.key),
                arms: arms.iter().map(describe).collect(),
                alpha: alpha.ok(),
                alpha_note: alpha.err().map(|cause| format!("There is no alpha: {cause}.")),
                comparisons: match *arms {
                    [first, second] => Comparisons::One(Box::new(compare([first, second]))),
                    _ => Comparisons::Several {
                        comparisons: others.map(|&arm| compare([arm, sample.control])).collect(),
                    },
                },
            }
        };
        let mut findings: Vec<Self> = components.iter().zip(scores).map(finding).collect();
        for primary in [true, false] {
            let family = findings.iter_mut().filter(|finding| finding.primary == primary);
            let tests = family.flat_map(Self::comparisons_mut);
            let (p, tests): (Vec<_>, Vec<_>) =
                tests.filter_map(|test| Some((test.p()?, test))).unzip();
            for (test, adjusted) in tests.into_iter().zip(holm(&p)) {
                test.judge(adjusted, sample.margin);
            }
        }
        findings
    }

    pub fn comparisons(&self) -> &[Comparison] {
        match &self.comparisons {
            Comparisons::One(one) => std::slice::from_ref(one),
            Comparisons::Several { comparisons } => comparisons,
        }
    }

    fn comparisons_mut(&mut self) -> &mut [Comparison] {
        match &mut self.comparisons {
            Comparisons::One(one) => std::slice::from_mut(one),
            Comparisons::Several { comparisons } => comparisons,
        }
    }
}

impl Scores {
    fn new(arm: &str, scores: &[Option<f64>], answered: u32, items: usize) -> Self {
        let mut scores: Vec<f64> = scores.iter().flatten().copied().collect();
        scores.sort_unstable_by(f64::total_cmp);
        let n = scores.len() as u32;
        Self {
            arm: arm.to_owned(),
            n,
            mean: mean(&scores),
            sd: variance(&scores).map(f64::sqrt),
            unscored: answered - n,
            total: scores.iter().fold(0.0, |total, score| total + score * items as f64),
            points: scores.chunk_by(|a, b| a == b).map(|tie| (tie[0], tie.len() as u32)).collect(),
        }
    }
}

fn reliability(
    sample: &Sample,
    component: &Component,
    people: &[&Person],
) -> Result<f64, &'static str> {
    let mut items = vec![Vec::new(); component.items.len()];
    for response in people.iter().flat_map(|person| &person.responses) {
        let keyed =
            |&number: &usize| sample.questionnaire.keyed(component, number, &response.ratings);
        if let Some(ratings) = component.items.iter().map(keyed).collect::<Option<Vec<_>>>() {
            items.iter_mut().zip(ratings).for_each(|(item, rating)| item.push(f64::from(rating)));
        }
    }
    cronbach_alpha(&items).ok_or(match (items.len(), items[0].len()) {
        (1, _) => "it takes two items",
        (_, 0 | 1) => "it takes two people who answered every item",
        _ => "everyone has the same total",
    })
}
