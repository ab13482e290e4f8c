//! Rows that hold no answers, for the notes.

/// The lines that were left out for one reason.
#[derive(Default)]
pub struct Skipped {
    count: usize,
    first: Vec<String>,
}

impl Skipped {
    pub fn add(&mut self, line: usize) {
        self.count += 1;
        self.first.extend((self.count <= 5).then(|| line.to_string()));
    }

    pub fn note(&self, what: &str) -> Option<String> {
        let (s, more) = (if self.count == 1 { "" } else { "s" }, self.count > self.first.len());
        let lines = self.first.join(", ") + if more { ", …" } else { "" };
        (self.count > 0)
            .then(|| format!("Left out {} row{s} {what} (line{s} {lines}).", self.count))
    }
}
