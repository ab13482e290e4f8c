//! Lessons: a lab with a title and a task, in which the teacher has hidden some parts.

mod frame;
mod maker;
mod part;
pub(super) mod ready;
mod sight;

use std::collections::{BTreeMap, BTreeSet};

use game::{Document, Problem, Version, check_count, check_text};
use serde::{Deserialize, Serialize};

pub use frame::LabFrame;
pub use part::Part;
pub use sight::{Folded, Shown, use_sight};

/// Settings, as the names and values of an address.
pub type Keys = BTreeMap<String, String>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub version: Version<1>,
    pub title: String,
    pub task: String,
    pub hide: BTreeSet<Part>,
    /// What every student starts with.
    pub settings: Keys,
}

impl Lesson {
    const LONGEST_TITLE: usize = 80;
    const LONGEST_TASK: usize = 600;

    /// Gives each hidden control the teacher's value.
    pub fn pin(&self, keys: &mut Keys) {
        for &name in self.hide.iter().flat_map(|part| part.keys()) {
            match self.settings.get(name) {
                Some(value) => keys.insert(name.to_owned(), value.clone()),
                None => keys.remove(name),
            };
        }
    }
}

impl Document for Lesson {
    const KIND: &'static str = "lesson";

    fn check(&self) -> Result<(), Problem> {
        check_text("title", &self.title, 0..=Self::LONGEST_TITLE)?;
        check_text("task", &self.task, 0..=Self::LONGEST_TASK)?;
        check_count("settings", self.settings.len(), "settings", 0..=50)
    }
}
