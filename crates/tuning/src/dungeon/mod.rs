//! Tunes a dungeon's monsters until a simulated player dies as often as each room's target.
//!
//! ```
//! use dungeon::Shipped;
//! use tuning::dungeon::{Ending, Job, Settings};
//!
//! let tuned = Job::start(&Shipped::Untuned.dungeon(), &Settings::default())?.run();
//! assert_eq!(tuned.ending, Ending::Reached);
//! assert!(tuned.score > -0.05);
//! # Ok::<(), game::Problem>(())
//! ```

mod agent;
mod arena;
mod history;
mod job;
mod paper_agent;
mod referee;
mod room_agent;
mod sample;
mod search;
mod service;
mod settings;
mod shortfall;
mod stats;
mod training;

pub use history::{Point, Signals};
pub use job::{Ending, Job, Mark, Progress, Tuned};
pub use service::{Reply, Request, Trainer};
pub use settings::{Cacla, Equations, Settings, StopRule, Tuner, Update};
pub use shortfall::{Cause, Shortfall};
