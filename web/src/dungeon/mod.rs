//! The dungeon's screens.

mod art;
mod compare;
mod deaths;
mod jobs;
mod lab;
mod play;
mod retune;
mod screen;
mod studied;

pub use art::MonsterFigure;
pub use compare::DungeonComparison;
pub use deaths::deaths_chart;
pub use jobs::{PLAYS, use_greedy, use_plays, use_search};
pub use lab::Lab;
pub use play::{DungeonGame, DungeonReplay};
pub use retune::Retune;
pub use screen::DungeonScreen;
