//! Questionnaires, studies, and the records of what people played and answered.
//!
//! A researcher writes a [`Plan`]. Opening it freezes it into a [`Study`]. Each participant has a
//! [`Record`], made of the [`Part`]s that their browser saved. [`Results`] hold them all.

pub mod analysis;
pub mod board;
mod content;
pub mod history;
mod measured;
mod part;
mod pile;
mod plan;
mod play_link;
mod protocol;
mod questionnaire;
mod record;
mod rehearsal;
mod results;
pub mod sheet;
pub mod simulated;
mod study;
pub mod table;
pub mod tidy;
pub mod wire;
pub mod wording;

pub use content::{Content, GameId, Maker, Outcome, Playable, Progress};
pub use measured::{Bookmark, Measured};
pub use part::{Answers, Part, Play, Step, Work};
pub use pile::Pile;
pub use plan::{ArmPlan, Plan, Unfrozen};
pub use play_link::PlayLink;
pub use protocol::{Completion, Design, Intake, Protocol, Question, Recruiter};
pub use questionnaire::{Component, Form, Item, Questionnaire, Ratings, Scale};
pub use record::Record;
pub use results::{HandIn, Merged, Payee, Results, Withdrawal};

pub use self::study::{Arm, Study};

/// Refuses an identifier that could not stand in an address or a storage key.
pub fn check_id(field: &str, id: &str) -> Result<(), game::Problem> {
    if (1..=64).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(());
    }
    Err(game::Problem::at(field, "must be 1 to 64 letters and digits"))
}
