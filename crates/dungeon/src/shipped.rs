use game::Document;

use crate::Dungeon;

/// The dungeons that come with Playtune, from `samples/`. All have the paper's rooms and targets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// Tuned by Playtune's CACLA agent.
    Tuned,
    /// Written out stat by stat, with no learner.
    Scripted,
    /// The stats in the paper's Table 1.
    Paper,
    /// Every monster alike: where tuning starts.
    Untuned,
}

impl Shipped {
    pub const ALL: [Self; 4] = [Self::Tuned, Self::Scripted, Self::Paper, Self::Untuned];

    /// Its name in links, and of its file.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tuned => "tuned",
            Self::Scripted => "scripted",
            Self::Paper => "table1",
            Self::Untuned => "untuned",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shipped| shipped.key() == key)
    }

    pub fn dungeon(self) -> Dungeon {
        let json = match self {
            Self::Tuned => include_str!(concat!(env!("OUT_DIR"), "/tuned.json")),
            Self::Scripted => include_str!(concat!(env!("OUT_DIR"), "/scripted.json")),
            Self::Paper => include_str!(concat!(env!("OUT_DIR"), "/table1.json")),
            Self::Untuned => include_str!(concat!(env!("OUT_DIR"), "/untuned.json")),
        };
        Dungeon::from_json(json).expect("shipped dungeons are tested")
    }
}
