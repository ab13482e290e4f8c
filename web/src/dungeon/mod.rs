//! The dungeon's screens.

mod play;

pub use play::DungeonGame;
