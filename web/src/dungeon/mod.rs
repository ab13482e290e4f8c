//! The dungeon's screens.

mod art;
mod compare;
mod lab;
mod play;
mod screen;
mod studied;

pub use art::MonsterFigure;
pub use compare::{DungeonComparison, use_greedy};
pub use lab::Lab;
pub use play::{DungeonGame, DungeonReplay};
pub use screen::DungeonScreen;
