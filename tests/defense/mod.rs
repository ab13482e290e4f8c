//! The tower defense.

mod frames;
mod journey;
pub mod play;
