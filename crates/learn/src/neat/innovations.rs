use serde::{Deserialize, Serialize};

/// A change of structure, in terms that mean the same in every genome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// A new node on the link with this innovation number.
    Split(u32),
    /// A new link between the nodes with these ancestries.
    Join(u64, u64),
}

/// Hands out innovation numbers. The same change within one generation gets the same number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Innovations {
    pub next: u32,
    #[serde(skip)]
    recent: Vec<(Change, u32)>,
}

impl Innovations {
    pub fn starting_at(next: u32) -> Self {
        Self { next, recent: Vec::new() }
    }

    /// The number of the change's first gene. A split also owns the number after it.
    pub fn number(&mut self, change: Change) -> u32 {
        if let Some(&(_, number)) = self.recent.iter().find(|(known, _)| *known == change) {
            return number;
        }
        let number = self.next;
        self.next = number.saturating_add(if matches!(change, Change::Split(_)) { 2 } else { 1 });
        self.recent.push((change, number));
        number
    }

    pub fn end_generation(&mut self) {
        self.recent.clear();
    }
}
