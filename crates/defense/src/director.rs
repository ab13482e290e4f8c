use game::{Document, Problem};
use serde::{Deserialize, Serialize};

use crate::{Champion, Layout, Rules, Script, Wave};

/// What decides each wave, at the moment the player launches it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Director {
    /// The level's own waves, scaled to the budget.
    #[default]
    Scripted,
    /// Hind and Harvey's: an evolved network that counts the towers.
    Paper(Champion),
}

/// All that a director may look at.
#[derive(Clone, Copy, Debug)]
pub struct Situation<'a> {
    pub rules: &'a Rules,
    pub layout: &'a Layout,
    pub budget: u32,
    /// The level's own wave for this turn.
    pub script: &'a Script,
}

impl Director {
    /// A wave that costs no more than the budget.
    pub fn wave(&self, situation: &Situation) -> Wave {
        match self {
            Self::Scripted => situation.script.scaled(situation.rules, situation.budget),
            Self::Paper(champion) => {
                let priorities = champion.priorities(situation.layout.counts());
                Wave::from_priorities(situation.rules, situation.budget, priorities)
            }
        }
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        match self {
            Self::Scripted => Ok(()),
            Self::Paper(champion) => champion.check().map_err(|problem| problem.inside("paper")),
        }
    }
}
