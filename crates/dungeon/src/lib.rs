//! The turn-based dungeon of Liu and Chen's "Learning Game Design".
//!
//! ```
//! use dungeon::{Shipped, simulate};
//!
//! let tally = simulate(&Shipped::Paper.dungeon(), 1, 0..1000);
//! assert_eq!(tally.mean_deaths()[5].round(), 8.0);
//! ```

mod action;
mod amount;
mod content;
mod event;
mod fight;
mod fit;
mod forecast;
pub mod greedy;
mod hero;
mod lethality;
pub mod limits;
mod luck;
mod mix;
pub mod paper;
mod plan;
mod player;
mod run;
mod shipped;
mod stat;
mod tally;

pub use action::{Action, Move, Weapon};
pub use amount::{Chance, Tenths};
pub use content::{Bounds, Dungeon, HeroRules, Monster, Room};
pub use event::{Event, Item};
pub use fight::{Attack, Fight};
pub use fit::Fit;
pub use forecast::Forecast;
pub use hero::Hero;
pub use luck::{Dice, Luck};
pub use mix::Mix;
pub use player::{Aim, Player};
pub use run::{Outcome, Run};
pub use shipped::Shipped;
pub use stat::Stat;
pub use tally::{Tally, play, simulate};
