//! What pages and the collector say to each other. A study in a link builds the same messages
//! locally, so a participant's screens need not know whether there is a collector.

use game::{Document, Problem};
use serde::{Deserialize, Serialize};

use crate::{
    Completion, Content, GameId, Intake, Maker, Question, Questionnaire, Record, Step, Study,
    Withdrawal,
};

/// What anyone with the link may see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    pub title: String,
    pub game: GameId,
    pub information: String,
    pub consent: String,
    pub questions: Vec<Question>,
    /// Empty when the study asks for no recruiter ID.
    pub id_parameter: String,
    pub rounds: usize,
    pub minutes: Option<f64>,
    /// Someone who began with a recruiter ID can carry on even when the door is not open.
    pub door: Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Door {
    Open,
    Full,
    Closed,
}

/// Consent. Sent again with the same secret, it gives the same admission.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    /// Made by the browser at consent: 32 to 64 random letters and digits.
    pub secret: String,
    pub recruiter_id: String,
    pub intake: Intake,
}

impl Document for Join {
    const KIND: &'static str = "consent";
    const MAX_BYTES: usize = 640 << 10;

    fn check(&self) -> Result<(), Problem> {
        crate::check_id("secret", &self.secret)?;
        game::check_text("secret", &self.secret, 32..=64)
    }
}

/// Everything a participant needs until the end, so that losing the network stops nothing.
/// It holds nothing that they saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Admission {
    pub key: String,
    pub sitting: u32,
    pub group: u32,
    pub seed: u32,
    pub rounds: Vec<Round>,
    pub questionnaire: Questionnaire,
    pub debrief: String,
    pub standing: Standing,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub content: Content,
    pub seed: u64,
    /// For the debrief only.
    pub maker: Maker,
}

/// How far the collector has a participant, durably.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// See [`Record::stage`].
    pub stage: usize,
    /// Given only once every step is saved.
    pub completion: Option<Completion>,
}

/// Makes a reply of the collector's readable by [`Document::from_json`], which a page links anyway.
macro_rules! reply {
    ($($name:ty),*) => {$(
        impl Document for $name {
            const KIND: &'static str = "reply";
            const MAX_BYTES: usize = 2 * Study::MAX_BYTES;

            fn check(&self) -> Result<(), Problem> {
                Ok(())
            }
        }
    )*};
}

reply!(Invitation, Standing);

impl Document for Admission {
    const KIND: &'static str = Standing::KIND;
    const MAX_BYTES: usize = Standing::MAX_BYTES;

    fn check(&self) -> Result<(), Problem> {
        game::check_count("rounds", self.rounds.len(), "rounds", 1..=8)?;
        game::check_range("sitting", self.sitting, 0..=Record::MOST_SITTINGS - 1)?;
        self.questionnaire.check()?;
        game::check_each("rounds", &self.rounds, |round| round.content.check())
    }
}

/// A line in the owner's list of studies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub title: String,
    pub game: GameId,
    /// Milliseconds since 1970.
    pub opened: u64,
    pub closed: bool,
    pub joined: u32,
    pub finished: u32,
}

/// The owner's view of the collector.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overview {
    /// The site's address on the classroom's network, if it is open to that.
    pub classroom: Option<String>,
    pub studies: Vec<Summary>,
}

/// The owner's view of one study. Its records come in pages.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Details {
    pub study: Study,
    pub summary: Summary,
    pub withdrawn: Vec<Withdrawal>,
}

impl Study {
    pub fn invitation(&self, door: Door) -> Invitation {
        let protocol = self.protocol.clone();
        Invitation {
            title: protocol.title,
            game: self.game(),
            information: protocol.information,
            consent: protocol.consent,
            questions: protocol.questions,
            id_parameter: protocol.recruiter.id_parameter,
            rounds: self.rounds(),
            minutes: protocol.minutes,
            door,
        }
    }

    pub fn standing(&self, record: &Record, recruiter_id: &str) -> Standing {
        let completion =
            record.is_finished(self).then(|| self.protocol.recruiter.completion(recruiter_id));
        Standing { stage: record.stage(), completion }
    }

    pub fn admission(&self, record: &Record, sitting: u32, recruiter_id: &str) -> Admission {
        let round = |(round, arm): (usize, usize)| Round {
            content: self.arms[arm].content.clone(),
            seed: Step::seed(record.seed, round),
            maker: self.arms[arm].maker,
        };
        Admission {
            key: record.key.clone(),
            sitting,
            group: record.group,
            seed: record.seed,
            rounds: self.order(record.group).into_iter().enumerate().map(round).collect(),
            questionnaire: self.questionnaire.clone(),
            debrief: self.protocol.debrief.clone(),
            standing: self.standing(record, recruiter_id),
        }
    }
}
