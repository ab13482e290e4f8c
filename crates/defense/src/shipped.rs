use game::Document;

use crate::{Champion, Defense, Director, Mode};

/// The level that endless play is on.
const ENDLESS_LEVEL: usize = 1;

/// The games that come with Playtune. All are `samples/defense/campaign.toml`, or a part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shipped {
    /// The three levels, against the shipped champion.
    Tuned,
    /// The three levels, with their own waves.
    Scripted,
    EndlessTuned,
    EndlessScripted,
}

impl Shipped {
    pub const ALL: [Self; 4] =
        [Self::Tuned, Self::Scripted, Self::EndlessTuned, Self::EndlessScripted];

    /// Its name in links.
    pub fn key(self) -> &'static str {
        match self {
            Self::Tuned => "tuned",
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
        if matches!(self, Self::Tuned | Self::EndlessTuned) {
            defense.name = "Tower defense, evolved waves".to_owned();
            defense.director = Director::Paper(Champion::shipped());
        }
        if matches!(self, Self::EndlessTuned | Self::EndlessScripted) {
            defense.name = defense.name.replace("Tower", "Endless");
            defense.mode = Mode::Endless;
            defense.levels = vec![defense.levels.swap_remove(ENDLESS_LEVEL)];
        }
        defense
    }
}
