//! The dungeon's screens.

mod compare;
mod play;
mod screen;

pub use compare::DungeonComparison;
pub use play::DungeonGame;
pub use screen::DungeonScreen;
