//! Joins learners to games as jobs: start, step, progress, result.
//!
//! A job has no clock. Its caller sets the pace, and gets the same result at any pace.

pub mod balance;
pub mod builders;
mod choice;
pub mod defense;
pub mod dungeon;
pub mod playtest;

pub use choice::Choice;
