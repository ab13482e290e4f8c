//! The researcher's screens: making a study, sharing it and looking after its records.

pub mod access;
pub mod store;
pub mod token;
