//! The dungeon's screens.

mod compare;
mod play;

pub use compare::DungeonComparison;
pub use play::DungeonGame;
