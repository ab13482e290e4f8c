//! NeuroEvolution of Augmenting Topologies (Stanley and Miikkulainen, 2002), feed-forward only.
//!
//! Ask a [`Population`] for its genomes, score them in any way and order, and tell it the scores.
//!
//! ```
//! # use learn::neat::{Population, Settings};
//! let mut population = Population::new(1, 1, Settings::default(), 7);
//! let (mut nodes, mut best) = (Vec::new(), 0.0);
//! for _ in 0..20 {
//!     let genomes = population.ask().iter();
//!     let fitness: Vec<f64> = genomes.map(|g| g.activate(&[[1.0]], &mut nodes)[0][0].into()).collect();
//!     best = fitness.iter().copied().fold(best, f64::max);
//!     population.tell(&fitness);
//! }
//! assert!(best > 0.99);
//! ```

mod genome;
mod innovations;
mod network;
mod population;
mod settings;
mod species;
pub mod xor;

pub use genome::Genome;
pub use network::{Link, Network, Shape};
pub use population::Population;
pub use settings::Settings;
pub use species::Species;
