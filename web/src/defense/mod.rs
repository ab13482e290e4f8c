//! The tower defense's screens.

pub mod art;
pub mod compare;
pub mod lab;
mod play;
mod screen;
mod studied;
mod tally;

pub use play::{DefenseGame, DefenseReplay};
pub use screen::DefenseScreen;
