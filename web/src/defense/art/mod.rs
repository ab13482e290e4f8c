//! The tower defense's drawings, and the canvas that shows a battle with them.

mod board;
mod clock;
mod drawing;
mod effects;
mod figures;
mod ground;
mod landscape;
mod live;
mod marks;
mod pen;
mod sprite;
mod troops;
mod turrets;

pub use board::{Board, View};
pub use clock::Clock;
pub use figures::{TowerFigure, UnitFigure, figure};
pub use live::{Live, use_board};
pub use marks::Marks;
