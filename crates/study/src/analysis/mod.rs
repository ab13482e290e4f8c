//! From people's answers to verdicts. The page, the collector and the command all use this.

mod exclusions;
mod sample;

pub use exclusions::{Exclusions, Rule};
pub use sample::{Person, Response, Sample};
