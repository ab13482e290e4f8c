//! Who is left out of an analysis. Nothing is deleted, so any rule can be switched off again.

use std::fmt::{self, Display};
use std::str::FromStr;

use game::Problem;
use serde::{Deserialize, Serialize};

use super::{Person, Response};
use crate::Questionnaire;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Attention,
    TooFast,
    OneAnswer,
    Mismatch,
    Repeat,
    Simulated,
    PlayedBefore,
    Marked,
}

impl Rule {
    pub const ALL: [Self; 8] = [
        Self::Attention,
        Self::TooFast,
        Self::OneAnswer,
        Self::Mismatch,
        Self::Repeat,
        Self::Simulated,
        Self::PlayedBefore,
        Self::Marked,
    ];

    /// Reading and rating a statement takes longer than this.
    const LEAST_MS_PER_ITEM: u32 = 1_000;
    /// Fewer equal answers than this can well be honest.
    const SHORTEST_RUN: usize = 10;

    /// Its name in files and options.
    pub fn key(self) -> &'static str {
        match self {
            Self::Attention => "attention",
            Self::TooFast => "too_fast",
            Self::OneAnswer => "one_answer",
            Self::Mismatch => "mismatch",
            Self::Repeat => "repeat",
            Self::Simulated => "simulated",
            Self::PlayedBefore => "played_before",
            Self::Marked => "marked",
        }
    }

    /// What a person did, to follow "who".
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Attention => "failed or skipped an attention item",
            Self::TooFast => "took under a second per answer",
            Self::OneAnswer => "gave one answer throughout",
            Self::Mismatch => "sent a replay that does not match the game",
            Self::Repeat => "had already taken part under the same recruiter ID",
            Self::Simulated => "were simulated, in a study of real people",
            Self::PlayedBefore => "had played this game before",
            Self::Marked => "were marked as excluded in the table",
        }
    }

    pub fn catches(self, person: &Person, questionnaire: &Questionnaire) -> bool {
        person.marks.contains(&self)
            || person.responses.iter().any(|response| self.shows_in(response, questionnaire))
    }

    fn shows_in(self, response: &Response, questionnaire: &Questionnaire) -> bool {
        let mut items = questionnaire.items.iter().zip(&response.ratings);
        match self {
            Self::Attention => {
                items.any(|(item, &rating)| item.expect.is_some() && item.expect != rating)
            }
            Self::TooFast => response.spent_ms.is_some_and(|spent| {
                spent < response.ratings.iter().flatten().count() as u32 * Self::LEAST_MS_PER_ITEM
            }),
            Self::OneAnswer => {
                let mut given =
                    items.filter_map(|(item, &rating)| rating.filter(|_| item.expect.is_none()));
                let first = given.next();
                given.clone().all(|rating| Some(rating) == first)
                    && given.count() + 1 >= Self::SHORTEST_RUN
            }
            _ => false,
        }
    }
}

/// The rules that are switched on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Exclusions(Vec<Rule>);

impl Exclusions {
    /// For a study: every rule but having played before, which says nothing about care.
    pub fn usual() -> Self {
        Rule::ALL.into_iter().filter(|&rule| rule != Rule::PlayedBefore).collect()
    }

    /// For a table, whose rows were chosen by whoever made it: only its own marks count.
    pub fn none() -> Self {
        Self(vec![Rule::Marked])
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.0.contains(&rule)
    }

    #[must_use]
    pub fn with(&self, rule: Rule, on: bool) -> Self {
        Rule::ALL
            .into_iter()
            .filter(|&each| if each == rule { on } else { self.has(each) })
            .collect()
    }

    /// The rules that leave this person out; none if they count.
    pub fn reasons(&self, person: &Person, questionnaire: &Questionnaire) -> Vec<Rule> {
        self.0.iter().copied().filter(|rule| rule.catches(person, questionnaire)).collect()
    }

    /// Whether this person has answered and no rule leaves them out.
    pub fn admit(&self, person: &Person, questionnaire: &Questionnaire) -> bool {
        !person.responses.is_empty() && self.reasons(person, questionnaire).is_empty()
    }
}

impl FromIterator<Rule> for Exclusions {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        let rules: Vec<Rule> = rules.into_iter().collect();
        Self(Rule::ALL.into_iter().filter(|rule| rules.contains(rule)).collect())
    }
}

/// Reads the rules' keys, separated by commas, or `none`.
impl FromStr for Exclusions {
    type Err = Problem;

    fn from_str(keys: &str) -> Result<Self, Problem> {
        let rule = |key: &str| {
            Rule::ALL.into_iter().find(|rule| rule.key() == key).ok_or_else(|| {
                let known = Rule::ALL.map(Rule::key).join(", ");
                Problem::at("exclude", format!("must be none, or some of {known}"))
            })
        };
        keys.split(',').map(str::trim).filter(|&key| key != "none").map(rule).collect()
    }
}

impl Display for Exclusions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let keys: Vec<&str> = self.0.iter().map(|rule| rule.key()).collect();
        f.write_str(&if keys.is_empty() { "none".to_owned() } else { keys.join(",") })
    }
}
