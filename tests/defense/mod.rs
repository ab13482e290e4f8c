//! The tower defense.

mod access;
mod board;
pub mod journey;
pub mod play;
