use game::{Document, Problem};
use serde::{Deserialize, Serialize};

use crate::{Champion, Method, Situation, Wave};

/// What decides each wave, at the moment the player launches it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Director {
    /// The level's own waves, scaled to the budget.
    #[default]
    Scripted,
    /// Hind and Harvey's: an evolved network that counts the towers.
    Paper(Champion),
    /// Aims each wave's mean path completion at the champion's curve.
    Flow(Champion),
    /// Takes as many lives as it can.
    Hardest(Champion),
}

impl From<Champion> for Director {
    fn from(champion: Champion) -> Self {
        match champion.method() {
            Method::Paper => Self::Paper(champion),
            Method::Flow => Self::Flow(champion),
            Method::Hardest => Self::Hardest(champion),
        }
    }
}

impl Director {
    pub fn champion(&self) -> Option<&Champion> {
        match self {
            Self::Scripted => None,
            Self::Paper(champion) | Self::Flow(champion) | Self::Hardest(champion) => {
                Some(champion)
            }
        }
    }

    /// A wave of unlocked units that costs no more than the budget.
    pub fn wave(&self, situation: &Situation) -> Wave {
        self.choose(situation).0
    }

    /// [`Director::wave`], and the work of any trials behind it.
    pub fn choose(&self, situation: &Situation) -> (Wave, u64) {
        let Situation { rules, script, budget, wave, .. } = *situation;
        match self.champion() {
            None => (script.scaled_for(rules, budget, wave), 0),
            Some(champion) => champion.choose(situation),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        let (key, method, champion) = match self {
            Self::Scripted => return Ok(()),
            Self::Paper(champion) => ("paper", Method::Paper, champion),
            Self::Flow(champion) => ("flow", Method::Flow, champion),
            Self::Hardest(champion) => ("hardest", Method::Hardest, champion),
        };
        let checked = match champion.method() == method {
            true => champion.check(),
            false => Err(Problem::at("director", format!("must be {key}, like its table"))),
        };
        checked.map_err(|problem| problem.inside(key))
    }
}
