//! What one cell of a statement's column means, and how the table's numbers map onto the scale.

use game::Problem;

use super::{Options, plain};
use crate::Scale;

/// What statistics programs and spreadsheets write for a missing value.
const MISSING_WORDS: &[&str] =
    &["na", "n/a", "n.a.", "#n/a", "nan", "null", "#null!", "\\n", ".", "-", "–", "—", "missing"];
/// Customary codes for one, unless they lie on the scale.
const MISSING_NUMBERS: &[i32] = &[-999, -99, -98, -88, -77, -66, -9, -8, 97, 98, 99, 999];

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Empty,
    /// A code for a missing answer.
    Missing,
    /// A label, as its place on the scale from 0.
    Label(i32),
    /// What it stands for depends on the table's other numbers.
    Number(i32),
    Unknown,
}

pub struct Key {
    labels: Vec<String>,
    missing: Vec<String>,
    missing_numbers: Vec<i32>,
    own_lowest: i32,
}

/// A whole number, however a spreadsheet wrote it: `2`, `2.0`, `2,00`, `'2` or `−2`.
pub fn whole(cell: &str) -> Option<i32> {
    cell.parse().ok().or_else(|| {
        let written =
            plain(cell).trim_start_matches('\'').replace(',', ".").replace(['−', '–'], "-");
        let number: f64 = written.parse().ok()?;
        (number.fract() == 0.0 && number.abs() < 1e6).then_some(number as i32)
    })
}

impl Key {
    pub fn new(scale: &Scale, options: &Options) -> Self {
        let given = options.missing.split(',').map(plain).filter(|code| !code.is_empty());
        let span = scale.labels.len() as i32;
        let on_scale = |code: i32| {
            [scale.lowest, options.lowest.unwrap_or(0)]
                .iter()
                .any(|&l| (l..l + span).contains(&code))
        };
        let customary = MISSING_NUMBERS.iter().copied().filter(|&code| !on_scale(code));
        Self {
            labels: scale.labels.iter().map(|label| plain(label)).collect(),
            missing_numbers: given.clone().filter_map(|c| whole(&c)).chain(customary).collect(),
            missing: given.collect(),
            own_lowest: scale.lowest,
        }
    }

    pub fn read(&self, cell: &str) -> Cell {
        if cell.is_empty() {
            return Cell::Empty;
        }
        if let Some(number) = whole(cell) {
            let missing = self.missing_numbers.contains(&number);
            return if missing { Cell::Missing } else { Cell::Number(number) };
        }
        let words = plain(cell);
        let label = |words: &str| self.labels.iter().position(|label| label == words);
        // Survey tools also write "4 - Extremely" and "Extremely (4)".
        let bare = words.trim_matches(|c: char| !c.is_alphabetic());
        match label(&words).or_else(|| label(bare)) {
            _ if self.missing.contains(&words) => Cell::Missing,
            Some(place) => Cell::Label(place as i32),
            None if MISSING_WORDS.contains(&&*words) => Cell::Missing,
            None => Cell::Unknown,
        }
    }

    /// The number that stands for the first answer, if it is `given` or the numbers prove it.
    pub fn lowest(
        &self,
        given: Option<i32>,
        [least, most]: &[Sighting; 2],
    ) -> Result<i32, Problem> {
        let top = self.labels.len() as i32 - 1;
        let mut codings = given.map_or(vec![self.own_lowest, 0, 1], |lowest| vec![lowest]);
        codings.sort_unstable();
        codings.dedup();
        let named = |codings: &[i32], joint: &str| {
            let ranges = codings.iter().map(|lowest| format!("{lowest} to {}", lowest + top));
            ranges.collect::<Vec<_>>().join(joint)
        };
        let holds = |lowest: i32, seen: &Sighting| (lowest..=lowest + top).contains(&seen.number);
        let fitting: Vec<i32> =
            codings.iter().copied().filter(|&l| holds(l, least) && holds(l, most)).collect();
        match fitting[..] {
            [only] => Ok(only),
            [] => {
                let stray =
                    [least, most].into_iter().find(|s| !codings.iter().any(|&l| holds(l, s)));
                let found = match stray {
                    Some(stray) => format!("{}, which is not", stray.place),
                    None => format!("{} and {}, which are not both", least.place, most.place),
                };
                let message = format!(
                    "{found} on a scale of {}; correct the cell, or name the number as a code \
                     for a missing answer",
                    named(&codings, " or ")
                );
                Err(Problem::at("missing", message))
            }
            _ => Err(Problem::at(
                "lowest",
                format!(
                    "the answers run from {} to {}, which fits {}; say which number stands for \
                     the first answer, “{}”",
                    least.number,
                    most.number,
                    named(&fitting, " as well as "),
                    self.labels[0]
                ),
            )),
        }
    }
}

/// A number, and where it was first seen.
#[derive(Clone)]
pub struct Sighting {
    pub number: i32,
    /// Such as "line 4 has “7” under “Q2”".
    pub place: String,
}
