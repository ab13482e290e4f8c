use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Why some input was refused, in words for the person who gave it.
///
/// ```
/// # use game::Problem;
/// let problem = Problem::at("health", "must be at least 1").inside("hero");
/// assert_eq!(problem.to_string(), "hero.health: must be at least 1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    /// The path to the field at fault, such as `rooms[2].name`, counting from 1. May be empty.
    pub field: String,
    pub message: String,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self::at("", message)
    }

    pub fn at(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self { field: field.into(), message: message.into() }
    }

    /// The same problem, seen from the table that holds `parent`.
    #[must_use]
    pub fn inside(self, parent: &str) -> Self {
        let dot = if self.field.is_empty() { "" } else { "." };
        Self { field: format!("{parent}{dot}{}", self.field), ..self }
    }

    /// The same problem, seen from the table that holds `list`, whose item `index` is at fault.
    #[must_use]
    pub fn in_item(self, list: &str, index: usize) -> Self {
        self.inside(&format!("{list}[{}]", index + 1))
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.field.is_empty() {
            write!(f, "{}: ", self.field)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// Refuses a value outside `range`, NaN included.
pub fn check_range<T: PartialOrd + Display>(
    field: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Problem> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Problem::at(
        field,
        format!("must be from {} to {}, not {value}", range.start(), range.end()),
    ))
}

/// Refuses a list with too few or too many `things`.
pub fn check_count(
    field: &str,
    count: usize,
    things: &str,
    range: RangeInclusive<usize>,
) -> Result<(), Problem> {
    if range.contains(&count) {
        return Ok(());
    }
    Err(Problem::at(
        field,
        format!("must hold from {} to {} {things}, not {count}", range.start(), range.end()),
    ))
}

/// Refuses a name that is blank, longer than 120 characters or not one line of text.
pub fn check_name(field: &str, name: &str) -> Result<(), Problem> {
    let message = if name.trim().is_empty() {
        "must not be empty"
    } else if name.chars().count() > 120 {
        "must be at most 120 characters"
    } else if name.chars().any(char::is_control) {
        "must be one line of text"
    } else {
        return Ok(());
    };
    Err(Problem::at(field, message))
}

/// Refuses text whose length in characters is outside `length`, or that is blank and must not be.
pub fn check_text(field: &str, text: &str, length: RangeInclusive<usize>) -> Result<(), Problem> {
    if *length.start() > 0 && text.trim().is_empty() {
        return Err(Problem::at(field, "must not be empty"));
    }
    check_count(field, text.chars().count(), "characters", length)
}

/// Checks each item of a list, and names the first that fails.
pub fn check_each<T>(
    list: &str,
    items: &[T],
    mut check: impl FnMut(&T) -> Result<(), Problem>,
) -> Result<(), Problem> {
    items
        .iter()
        .enumerate()
        .try_for_each(|(index, item)| check(item).map_err(|p| p.in_item(list, index)))
}

/// Refuses a short list in which a name comes twice.
pub fn check_distinct<T: PartialEq + Display>(
    list: &str,
    names: impl IntoIterator<Item = T>,
) -> Result<(), Problem> {
    let names: Vec<T> = names.into_iter().collect();
    match (0..names.len()).find(|&index| names[..index].contains(&names[index])) {
        Some(index) => {
            Err(Problem::new(format!("“{}” is used twice", names[index])).in_item(list, index))
        }
        None => Ok(()),
    }
}
