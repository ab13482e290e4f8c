use game::Document;

use crate::{Champion, Defense, Method, Mode};

/// The level that endless play is on.
const ENDLESS_LEVEL: usize = 1;

/// The games that come with Playtune. All are `samples/defense/campaign.toml`, or a part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// The three levels, against `flow`.
    Tuned,
    /// The three levels, against the paper's director.
    Paper,
    Hardest,
    /// The three levels, with their own waves.
    Scripted,
    EndlessTuned,
    EndlessScripted,
}

impl Shipped {
    pub const ALL: [Self; 6] = [
        Self::Tuned,
        Self::Paper,
        Self::Hardest,
        Self::Scripted,
        Self::EndlessTuned,
        Self::EndlessScripted,
    ];

    /// Its name in links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tuned => "tuned",
            Self::Paper => "paper",
            Self::Hardest => "hardest",
            Self::Scripted => "scripted",
            Self::EndlessTuned => "endless",
            Self::EndlessScripted => "endless-scripted",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shipped| shipped.key() == key)
    }

    pub fn defense(self) -> Defense {
        let json = include_str!(concat!(env!("OUT_DIR"), "/campaign.json"));
        let mut defense = Defense::from_json(json).expect("the shipped campaign is tested");
        let evolved = match self {
            Self::Tuned | Self::EndlessTuned => Some((Method::Flow, "evolved waves")),
            Self::Paper => Some((Method::Paper, "the paper's evolved waves")),
            Self::Hardest => Some((Method::Hardest, "the hardest evolved waves")),
            Self::Scripted | Self::EndlessScripted => None,
        };
        if let Some((method, waves)) = evolved {
            defense.name = format!("Tower defense, {waves}");
            defense.director = Champion::of(method).into();
        }
        if matches!(self, Self::EndlessTuned | Self::EndlessScripted) {
            defense.name = defense.name.replace("Tower", "Endless");
            defense.mode = Mode::Endless;
            defense.levels = vec![defense.levels.swap_remove(ENDLESS_LEVEL)];
        }
        defense
    }
}
