//! The work on a bench, with the way back from every edit, as the browser keeps it.

use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use study::Maker;

/// The oldest edits are forgotten once the rest take this many bytes. Most take about a hundred.
const REMEMBERED: usize = 500_000;

/// All that an edit can change. Content is held as it was typed, so it may be invalid, and keeps
/// the fields that the bench has no control for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pub maker: Maker,
    pub content: Value,
    /// What the edits are measured against: at first, the content as it was opened.
    pub before: Value,
}

impl Sheet {
    fn text(&self) -> String {
        serde_json::to_string(self).expect("a sheet is plain values")
    }
}

/// Puts `text` in place of the bytes `from..to` of a sheet's JSON.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Splice {
    label: String,
    from: usize,
    to: usize,
    text: String,
}

impl Splice {
    fn between(label: String, now: &str, then: &str) -> Self {
        fn shared(pairs: impl Iterator<Item = (char, char)>) -> usize {
            pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
        }
        let from = shared(now.chars().zip(then.chars()));
        let tail = shared(now[from..].chars().rev().zip(then[from..].chars().rev()));
        Self { label, from, to: now.len() - tail, text: then[from..then.len() - tail].to_owned() }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    version: Version<1>,
    pub sheet: Sheet,
    undo: Vec<Splice>,
    redo: Vec<Splice>,
}

impl Document for Work {
    const KIND: &'static str = "bench";
    const MAX_BYTES: usize = 32 << 20;

    fn check(&self) -> Result<(), Problem> {
        Ok(())
    }
}

impl Work {
    pub fn new(sheet: Sheet) -> Self {
        Self { version: Version, sheet, undo: Vec::new(), redo: Vec::new() }
    }

    pub fn edit(&mut self, label: String, sheet: Sheet) {
        self.undo.push(Splice::between(label, &sheet.text(), &self.sheet.text()));
        self.redo.clear();
        self.sheet = sheet;
        let mut bytes = 0;
        let too_old = self.undo[..self.undo.len() - 1].iter().rposition(|splice| {
            bytes += 50 + splice.label.len() + splice.text.len();
            bytes > REMEMBERED
        });
        self.undo.drain(..too_old.map_or(0, |index| index + 1));
    }

    pub fn next_undo(&self) -> Option<&str> {
        self.undo.last().map(|splice| &*splice.label)
    }

    pub fn next_redo(&self) -> Option<&str> {
        self.redo.last().map(|splice| &*splice.label)
    }

    /// Returns the edit's label.
    pub fn undo(&mut self) -> Option<String> {
        travel(&mut self.sheet, &mut self.undo, &mut self.redo)
    }

    pub fn redo(&mut self) -> Option<String> {
        travel(&mut self.sheet, &mut self.redo, &mut self.undo)
    }
}

fn travel(sheet: &mut Sheet, ahead: &mut Vec<Splice>, behind: &mut Vec<Splice>) -> Option<String> {
    let (Splice { label, from, to, text }, now) = (ahead.pop()?, sheet.text());
    let then = [now.get(..from)?, &text, now.get(to..)?].concat();
    *sheet = serde_json::from_str(&then).ok()?;
    behind.push(Splice::between(label.clone(), &then, &now));
    Some(label)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(name: &str) -> Sheet {
        let content = serde_json::json!({ "name": name, "share": 0.1 + 0.2 });
        Sheet { maker: Maker::Unknown, content, before: Value::Null }
    }

    #[test]
    fn every_edit_is_undone_and_redone_after_being_stored() {
        let names = ["a", "aa", "aéa", "aèa", "", "“竜”", "a"];
        let mut work = Work::new(sheet(names[0]));
        names[1..].iter().for_each(|name| work.edit((*name).to_owned(), sheet(name)));
        let mut work = Work::from_json(&work.to_json()).unwrap();
        for pair in names.windows(2).rev() {
            assert_eq!(work.undo().as_deref(), Some(pair[1]));
            assert_eq!(work.sheet, sheet(pair[0]));
        }
        assert_eq!(work.undo(), None);
        for name in &names[1..] {
            work.redo();
            assert_eq!(work.sheet, sheet(name));
        }
    }

    #[test]
    fn the_latest_edit_can_be_undone_however_large() {
        let [a, b] = ["a", "b"].map(|letter| sheet(&letter.repeat(REMEMBERED)));
        let mut work = Work::new(a);
        work.edit("b".to_owned(), b.clone());
        work.edit("c".to_owned(), sheet("c"));
        assert!(work.undo().is_some() && work.sheet == b && work.undo().is_none());
    }
}
