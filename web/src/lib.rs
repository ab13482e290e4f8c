//! Playtune's screens, one folder each, and the parts that they share.
//!
//! The programs in `bin/` each link only the screens they route to, so that a visitor who comes to
//! play does not download the lab.

pub mod bench;
pub mod board;
pub mod browser;
pub mod chart;
pub mod compare;
pub mod defense;
pub mod dungeon;
pub mod history;
pub mod journey;
pub mod lab;
pub mod parts;
pub mod results;
pub mod shell;
pub mod stage;
pub mod studies;
pub mod survey;
pub mod tables;
pub mod take;
