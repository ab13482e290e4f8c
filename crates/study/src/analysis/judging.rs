//! What a study fixes before it opens, and a table of answers has to be told.

use game::{Problem, check_range};
use serde::{Deserialize, Serialize};

use super::Sample;

/// What is unset stays as the sample has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Judging {
    /// An arm's name.
    pub control: Option<String>,
    /// A component's key, or empty for none.
    pub primary: Option<String>,
    pub margin: Option<f64>,
}

impl Judging {
    pub fn apply(&self, sample: &mut Sample) -> Result<(), Problem> {
        let find = |field: &str, wanted: &str, offered: Vec<&str>| {
            let place = offered.iter().position(|&name| name == wanted);
            place
                .ok_or_else(|| Problem::at(field, format!("must be one of {}", offered.join(", "))))
        };
        if let Some(control) = &self.control {
            sample.control =
                find("control", control, sample.arms.iter().map(|arm| &**arm).collect())?;
        }
        if let Some(primary) = &self.primary {
            let keys = sample.questionnaire.components.iter().map(|component| &*component.key);
            find("primary", primary, keys.collect()).or_else(|problem| match &**primary {
                "" => Ok(0),
                _ => Err(problem),
            })?;
            sample.primary = Some(primary.clone()).filter(|key| !key.is_empty());
        }
        sample.margin = self.margin.unwrap_or(sample.margin);
        check_range("margin", sample.margin, 0.01..=10.0)
    }
}
