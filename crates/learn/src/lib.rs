//! Learning algorithms that know no game.
//!
//! They draw from a [`game::Stream`] and compute with `libm`, so a seed gives the same learner on
//! every platform.

pub mod cacla;
mod gaussian;
pub mod neat;

pub use gaussian::fill_gaussian;
