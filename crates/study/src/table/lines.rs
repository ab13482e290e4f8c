//! A table's rows, each with the line that an editor would show for it.

use std::io::{Read, Take};

use csv::{Reader, ReaderBuilder, StringRecord};
use game::Problem;

use super::is_blank;

/// The longest row. Each of its cells takes memory, even an empty one.
const ROW_BYTES: u64 = 1 << 20;

pub struct Lines<'a> {
    text: &'a str,
    reader: Reader<Take<&'a [u8]>>,
    /// The byte up to which line ends are counted.
    counted: usize,
    /// The line on which the current row starts, from 1.
    pub number: usize,
    pub cells: StringRecord,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes().take(ROW_BYTES));
        Self { text, reader, counted: 0, number: 1, cells: StringRecord::new() }
    }

    /// Moves to the next row that is not blank. Returns whether there is one.
    pub fn advance(&mut self) -> Result<bool, Problem> {
        loop {
            let from = self.reader.position().byte() as usize;
            self.reader.get_mut().set_limit(ROW_BYTES);
            let more = self.reader.read_record(&mut self.cells);
            if self.reader.get_ref().limit() == 0 {
                return Err(Problem::new(format!(
                    "the row on or after line {} is longer than 1 MB; look for a quotation mark \
                     that is never closed",
                    self.number
                )));
            }
            if !more.map_err(|error| Problem::new(error.to_string()))? {
                return Ok(false);
            }
            let to = self.reader.position().byte() as usize;
            let raw = self.text[from..to].trim_start_matches(['\r', '\n']);
            let passed = &self.text[self.counted..to - raw.len()];
            self.number += passed.matches(['\r', '\n']).count() - passed.matches("\r\n").count();
            self.counted = to - raw.len();
            if raw.matches('"').count() % 2 == 1 && raw.trim_end().contains(['\r', '\n']) {
                return Err(Problem::new(format!(
                    "line {} opens a quotation mark that is never closed; close or remove it",
                    self.number
                )));
            }
            if !self.cells.as_slice().chars().all(is_blank) {
                return Ok(true);
            }
        }
    }

    /// A cell of the current row, without its padding. A row may stop before its last cells.
    pub fn cell(&self, column: usize) -> &str {
        let cell = self.cells.get(column).unwrap_or_default().trim_matches(is_blank);
        // Quotes that follow a space reach here, as does a spreadsheet's ="…" for text.
        let inner = cell.strip_prefix('"').or_else(|| cell.strip_prefix("=\""));
        inner.and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
    }

    pub fn row(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column))
    }
}
