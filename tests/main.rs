//! The whole product: the built binary, serving the built site to a real browser.
//!
//! `cargo xtask test` runs these on the release build. After `cargo xtask build --dev`,
//! `cargo test -p journeys NAME` runs some of them on the quick one.

mod board;
mod collector;
mod commands;
mod conformance;
mod defense;
mod defense_lab;
mod designing;
mod dungeon;
mod engines;
mod export;
mod faults;
mod harness;
mod lab;
mod lessons;
mod mishaps;
mod results;
mod search;
mod senses;
mod site;
mod stored;
mod studies;
mod take;
mod tune;
pub mod visitor;
mod weight;
