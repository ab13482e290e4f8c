//! Evolves a wave director with NEAT.
//!
//! A [`Job`] says which waves it needs played; anyone with an [`Arena`] can play them, in any order
//! and on any thread, and the champion is the same.
//!
//! ```
//! # use tuning::defense::{Job, Settings};
//! let mut job = Job::start(Settings { generations: 3, harder: 1, ..Settings::default() })?;
//! job.run();
//! assert_eq!(job.progress().waves, 3 * 150 * 10);
//! # Ok::<(), game::Problem>(())
//! ```

mod arena;
mod assessment;
mod checkpoint;
mod drills;
mod flow_assessment;
mod hand;
mod hardest_assessment;
mod history;
mod job;
mod memory;
mod paper;
mod rivals;
mod service;
mod settings;

pub use arena::{Arena, Score, Trial};
pub use assessment::{Assessment, Examination, Mean, assess, compositions};
pub use checkpoint::Checkpoint;
pub use flow_assessment::{FlowAssessment, Showing, assess_flow};
pub use hand::Hand;
pub use hardest_assessment::{HardestAssessment, assess_hardest};
pub use history::Point;
pub use job::{Job, Progress, Verdict};
pub use rivals::Maps;
pub use service::{Reply, Request, Trainer};
pub use settings::Settings;
