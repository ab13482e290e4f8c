//! Questionnaires, and the records of what people played and answered.

mod content;
pub mod history;
mod questionnaire;

pub use content::{Content, GameId, Maker, Outcome, Progress};
pub use questionnaire::{Component, Form, Item, Questionnaire, Ratings, Scale};
