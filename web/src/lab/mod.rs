//! What the labs share: their page, their controls, settings in the address, and lessons.

mod address;
mod controls;
mod deferred;
mod explainer;
pub mod kept;
mod keys;
mod lesson;
mod pace;
mod page;

pub use address::{Address, Addressed};
pub use controls::{ControlBar, Counters, SeedField, editor, pick};
pub use deferred::use_deferred;
pub use explainer::HowItWorks;
pub use keys::{MOST_SEED, choice, number};
pub use lesson::{Folded, LabFrame, Part, Shown, use_sight};
pub use pace::Speed;
pub use page::LabPage;
