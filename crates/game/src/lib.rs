//! What both games share: seeded streams, the [`Game`] trait, replays and the handling of files.
//!
//! Nothing here reads a clock, a file or the network, so every caller gets the same results.

mod checksum;
mod document;
pub mod number;
mod playback;
mod problem;
mod reader;
mod replay;
mod rules;
mod service;
mod stream;

pub use checksum::Checksum;
pub use document::{Document, Version};
pub use playback::Playback;
pub use problem::{
    Problem, check_count, check_distinct, check_each, check_name, check_range, check_text,
};
pub use replay::{Recorder, Replay};
pub use rules::{Game, Sink};
pub use service::Service;
pub use stream::{Stream, fork};
