//! Writes CSV that spreadsheets, R and pandas all read, and in which no text runs as a formula.

use std::fmt::{Display, Write};

use crate::{Payee, Record};

/// Without it, Excel takes UTF-8 for the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Put before text that a spreadsheet might run.
const GUARD: char = '\'';

/// A table, written a cell at a time.
///
/// ```
/// # use study::sheet::Sheet;
/// let mut sheet = Sheet::new(["said", "score"]);
/// sheet.text("=1+1").number(-2).end_row();
/// assert_eq!(sheet.finish(), "\u{feff}\"said\",\"score\"\r\n\"'=1+1\",-2\r\n");
/// ```
pub struct Sheet {
    writer: csv::Writer<Vec<u8>>,
    cell: String,
}

impl Sheet {
    pub fn new(columns: impl IntoIterator<Item: AsRef<str>>) -> Self {
        // All text is quoted, so a spreadsheet that splits at semicolons cannot start a cell in it.
        let writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(BYTE_ORDER_MARK.into());
        let mut sheet = Self { writer, cell: String::new() };
        for column in columns {
            sheet.text(column.as_ref());
        }
        sheet.end_row();
        sheet
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.cell.clear();
        // A spreadsheet set to another separator ignores quotes that do not open one of its cells.
        for piece in text.split_inclusive(SPLITS) {
            self.cell.extend(needs_guard(piece).then_some(GUARD));
            self.cell += piece;
        }
        self.end_cell()
    }

    /// For numbers only: it is written as it is.
    pub fn number(&mut self, number: impl Display) -> &mut Self {
        self.cell.clear();
        write!(self.cell, "{number}").expect("a string takes any text");
        self.end_cell()
    }

    /// A number, or an empty cell.
    pub fn optional(&mut self, number: Option<impl Display>) -> &mut Self {
        match number {
            Some(number) => self.number(number),
            None => self.text(""),
        }
    }

    /// 1 or 0, which reads the same in every language.
    pub fn flag(&mut self, flag: bool) -> &mut Self {
        self.number(u8::from(flag))
    }

    fn end_cell(&mut self) -> &mut Self {
        self.writer.write_field(&self.cell).expect("memory takes any text");
        self
    }

    pub fn end_row(&mut self) {
        self.writer.write_record(None::<&[u8]>).expect("each row has a cell for each column");
    }

    pub fn finish(self) -> String {
        let bytes = self.writer.into_inner().expect("memory takes any text");
        String::from_utf8(bytes).expect("only text was written")
    }
}

/// Where some spreadsheet may start a new cell.
const SPLITS: [char; 4] = [';', '\t', '\r', '\n'];

fn needs_guard(piece: &str) -> bool {
    let padding = |c: char| c.is_whitespace() || c.is_control() || c == GUARD || c == '"';
    piece.trim_start_matches(padding).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// The text that [`Sheet::text`] was given.
pub(crate) fn unguarded(cell: &str) -> String {
    cell.split_inclusive(SPLITS)
        .map(|piece| piece.strip_prefix(GUARD).filter(|rest| needs_guard(rest)).unwrap_or(piece))
        .collect()
}

/// The list for paying people.
pub fn payees(payees: &[Payee]) -> String {
    let mut sheet = Sheet::new(["recruiter_id", "participant", "receipt", "finished"]);
    for Payee { recruiter_id, key, finished } in payees {
        sheet.text(recruiter_id).text(key).text(&Record::receipt(key)).flag(*finished).end_row();
    }
    sheet.finish()
}

#[cfg(test)]
proptest::proptest! {
    #[test]
    fn text_comes_back_and_no_piece_of_it_starts_a_formula(text in "[-=+@;,'\" \t\r\na1中]{0,12}") {
        let mut sheet = Sheet::new(["text", "number"]);
        sheet.text(&text).number(-1.5).end_row();
        let written = sheet.finish();
        let row = csv::Reader::from_reader(written.as_bytes()).records().next().unwrap().unwrap();
        assert_eq!((unguarded(&row[0]), &row[1]), (text, "-1.5"));
        for piece in row[0].split(SPLITS) {
            assert!(!piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']));
        }
    }
}
