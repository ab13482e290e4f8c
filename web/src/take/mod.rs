//! Taking part in a study.

pub mod links;
