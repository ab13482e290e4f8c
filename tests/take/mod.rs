//! Taking part in a study, in a real browser, against the real collector.

mod arriving;
pub mod journeys;
mod privacy;
#[cfg(unix)]
mod proxy;
mod saving;
pub mod steps;
