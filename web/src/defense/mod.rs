//! The tower defense's screens.

pub mod art;
pub mod compare;
pub mod lab;
mod play;
mod screen;
mod studied;

pub use play::{DefenseGame, DefenseReplay};
pub use screen::DefenseScreen;
