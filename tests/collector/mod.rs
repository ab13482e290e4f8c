//! The collector over HTTP, as the real binary on a real database.

mod access;
mod assignment;
mod crowd;
mod operating;
pub mod participant;
mod saving;
