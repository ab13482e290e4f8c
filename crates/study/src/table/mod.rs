//! Reads answers that were collected elsewhere, as spreadsheets and survey tools save them.
//!
//! ```
//! use study::table::{Options, read};
//!
//! let header: String = (1..=14).map(|number| format!(";Q{number}")).collect();
//! let text = format!("Arm{header}\nagent{}", ";5".repeat(14));
//! assert_eq!(read(&text, &Options::default()).unwrap().rows[0].ratings, [Some(4); 14]);
//! ```

mod cell;
mod declared;
mod header;
mod lines;
mod roster;
mod rows;
mod skipped;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use game::Problem;
use unicode_normalization::UnicodeNormalization;

use self::declared::Declared;
use crate::analysis::{Person, Response, Rule, Sample};
use crate::{Design, Questionnaire, Ratings};

/// The longest text that is read.
pub const MAX_BYTES: usize = 64 << 20;
/// The most rows that are read: the largest study, with everyone in eight arms.
pub const MOST_ROWS: usize = 8 * crate::Results::MOST_RECORDS;

/// How many characters of a cell count when it is compared with a name or a label.
const COMPARED: usize = 1_000;
/// The numbers that may stand for the first answer.
const LOWEST: RangeInclusive<i32> = -1_000..=1_000;

/// What a table cannot say for itself. Empty text is unset.
///
/// A [`Problem`] that one of these would solve has its name as `field`.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Options {
    /// If unset, the shipped form with as many statements as the table has.
    pub questionnaire: Option<Questionnaire>,
    /// The name of the column that holds the arm; `arm` if unset.
    pub arm: String,
    /// The name of the column that says who answered; `participant`, if there is one, if unset.
    pub participant: String,
    /// What comes before each statement's number in the header (`q` if unset), or every statement's
    /// column in order, separated by commas.
    pub items: String,
    /// The number that stands for the first answer on the scale.
    pub lowest: Option<i32>,
    /// Further codes for a missing answer, separated by commas.
    pub missing: String,
    /// Whether an ID that comes in two arms is one person or two.
    pub design: Option<Design>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub questionnaire: Questionnaire,
    pub design: Design,
    /// The arms' names, in the order in which they first come.
    pub arms: Vec<String>,
    pub rows: Vec<Row>,
    /// Sentences that say how the table was read and what was left out.
    pub notes: Vec<String>,
    declared: Option<Declared>,
}

/// One person's answers about one arm. At least one statement has an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// Their ID, or the row's line where there is none.
    pub person: String,
    /// An index into [`Table::arms`].
    pub arm: usize,
    /// On the questionnaire's own scale.
    pub ratings: Ratings,
    /// From the columns of these names, where there are any.
    pub simulated: bool,
    pub excluded: bool,
}

impl Table {
    /// Its people, for analysis. Unless the table names a control, that is the arm called `control`
    /// or else the first by name, so that the order of the rows does not matter.
    pub fn sample(&self) -> Sample {
        let (mut people, mut places) = (Vec::<Person>::new(), HashMap::new());
        for row in &self.rows {
            let place = *places.entry(&row.person).or_insert(people.len());
            if place == people.len() {
                people.push(Person { key: row.person.clone(), ..Person::default() });
            }
            let person = &mut people[place];
            person.simulated |= row.simulated;
            if row.excluded {
                person.marks = vec![Rule::Marked];
            }
            person.responses.push(Response {
                arm: row.arm,
                ratings: row.ratings.clone(),
                spent_ms: None,
            });
        }
        let named = self.declared.as_ref().map(|declared| &declared.control);
        let rank = |&arm: &usize| {
            let name = &self.arms[arm];
            (Some(name) != named, plain(name) != "control", plain(name))
        };
        let mut sample = Sample::new(self.questionnaire.clone(), self.arms.clone(), people);
        (sample.design, sample.control) =
            (self.design, (0..self.arms.len()).min_by_key(rank).unwrap_or(0));
        if let Some(Declared { primary, margin, closed, .. }) = self.declared.clone() {
            (sample.primary, sample.margin, sample.closed) = (primary, margin, closed);
        }
        sample
    }
}

pub fn check_size(bytes: u64) -> Result<(), Problem> {
    match bytes > MAX_BYTES as u64 {
        true => Err(Problem::new(format!(
            "this table is larger than the limit of {} MB",
            MAX_BYTES >> 20
        ))),
        false => Ok(()),
    }
}

pub fn read(text: &str, options: &Options) -> Result<Table, Problem> {
    check_size(text.len() as u64)?;
    game::check_range("lowest", options.lowest.unwrap_or(0), LOWEST)?;
    let (header, lines) = header::find(text.trim_start_matches('\u{feff}'), options)?;
    rows::read(header, lines, options)
}

/// A cell as it is compared: in lower case, with single spaces, and with one way of
/// writing each accented or full-width character.
fn plain(cell: &str) -> String {
    let cell: String = cell.nfkc().take(COMPARED).collect();
    let words: Vec<&str> = cell.split(is_blank).filter(|word| !word.is_empty()).collect();
    words.join(" ").to_lowercase()
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// A cell as a message shows it.
fn quoted(cell: &str) -> String {
    let mut shown = cell.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = shown.by_ref().take(40).collect();
    format!("“{start}{}”", if shown.next().is_some() { "…" } else { "" })
}
