//! The tower defense.

mod frames;
pub mod play;
