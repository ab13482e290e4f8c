//! A study once it is opened.

use game::{Document, Problem, Version, check_count, check_distinct, check_each, check_name};
use serde::{Deserialize, Serialize};

use crate::{Content, Design, GameId, Maker, Protocol, Questionnaire, Step, check_id};

/// Holds all its content and wording, so that no later release can change what was tested.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub version: Version<1>,
    pub id: String,
    pub protocol: Protocol,
    pub questionnaire: Questionnaire,
    pub arms: Vec<Arm>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arm {
    pub name: String,
    pub control: bool,
    pub maker: Maker,
    pub content: Content,
}

impl Study {
    pub fn game(&self) -> GameId {
        self.arms[0].content.game()
    }

    /// What follows `#/` in the link to it on a collector. It names the game so that a participant
    /// downloads only that one.
    pub fn route(&self) -> String {
        format!("take/{}/{}", self.game().key(), self.id)
    }

    /// The index of the control arm.
    pub fn control(&self) -> usize {
        self.arms.iter().position(|arm| arm.control).unwrap_or(0)
    }

    /// How many rounds each person plays.
    pub fn rounds(&self) -> usize {
        match self.protocol.design {
            Design::Between => 1,
            Design::Within => self.arms.len(),
        }
    }

    pub fn steps(&self) -> Vec<Step> {
        Step::all(self.rounds())
    }

    /// How many groups people are assigned to: one for each arm, or for each order of the arms.
    pub fn groups(&self) -> u32 {
        let arms = self.arms.len() as u32;
        if self.protocol.design == Design::Within && arms % 2 == 1 { 2 * arms } else { arms }
    }

    /// The indices of the arms that a group plays, in order. Within participants these are the rows
    /// of a Williams square, in which each arm takes each place, and follows each other, equally often.
    pub fn order(&self, group: u32) -> Vec<usize> {
        let (arms, group) = (self.arms.len(), group as usize);
        let zigzag =
            |round: usize| if round % 2 == 1 { round.div_ceil(2) } else { arms - round / 2 };
        let mut order: Vec<usize> =
            (0..self.rounds()).map(|round| (group + zigzag(round)) % arms).collect();
        if group >= arms {
            order.reverse();
        }
        order
    }

    /// The group for a newcomer, given how many count towards each so far: one of the smallest,
    /// chosen by `luck`. `None` when every place is taken.
    pub fn assign(&self, counts: &[u32], luck: u32) -> Option<u32> {
        let least = *counts.iter().min()?;
        let taken = match self.protocol.design {
            Design::Between => least,
            Design::Within => counts.iter().sum(),
        };
        if self.protocol.places.is_some_and(|places| taken >= places) {
            return None;
        }
        let smallest: Vec<u32> = (0..)
            .zip(counts)
            .filter(|&(_, &count)| count == least)
            .map(|(group, _)| group)
            .collect();
        Some(smallest[luck as usize % smallest.len()])
    }

    pub(crate) fn check_arm_count(count: usize) -> Result<(), Problem> {
        check_count("arms", count, "arms", 2..=8)
    }
}

impl Document for Study {
    const KIND: &'static str = "study";
    const MAX_BYTES: usize = 4 << 20;

    fn check(&self) -> Result<(), Problem> {
        check_id("id", &self.id)?;
        self.protocol.check().map_err(|problem| problem.inside("protocol"))?;
        self.questionnaire.check().map_err(|problem| problem.inside("questionnaire"))?;
        let keys: Vec<&str> =
            self.questionnaire.components.iter().map(|component| &*component.key).collect();
        if self.protocol.primary.as_deref().is_some_and(|primary| !keys.contains(&primary)) {
            return Err(Problem::at(
                "protocol.primary",
                format!("must be one of {}", keys.join(", ")),
            ));
        }
        Self::check_arm_count(self.arms.len())?;
        check_each("arms", &self.arms, |arm| {
            check_name("name", &arm.name)?;
            if arm.content.game() != self.game() {
                return Err(Problem::at("content", "must be for the same game as the first arm's"));
            }
            arm.content.check().map_err(|problem| problem.inside("content"))
        })?;
        check_distinct("arms", self.arms.iter().map(|arm| arm.name.trim()))?;
        match self.arms.iter().filter(|arm| arm.control).count() {
            1 => Ok(()),
            count => {
                Err(Problem::at("arms", format!("exactly one must be the control, not {count}")))
            }
        }
    }
}
