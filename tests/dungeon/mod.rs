//! The dungeon's screens.

pub mod play;
