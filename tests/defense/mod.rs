//! The tower defense.

pub mod journey;
pub mod play;
