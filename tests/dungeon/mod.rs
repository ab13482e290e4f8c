//! The dungeon's screens.

mod access;
pub mod play;
