use game::{Problem, check_range};
use serde::{Deserialize, Serialize};

/// What can be varied about evolution. The defaults are Stanley and Miikkulainen's, except `nudge`
/// and `survival`, for which they give no value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub population: u32,
    /// Genomes closer than this are one species.
    pub threshold: f64,
    /// The chance that a child gains a node.
    pub new_node: f64,
    /// The chance that a child gains a link.
    pub new_link: f64,
    /// The most that one mutation moves a weight.
    pub nudge: f64,
    /// The share of each species, best first, that may breed.
    pub survival: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            population: 150,
            threshold: 3.0,
            new_node: 0.03,
            new_link: 0.05,
            nudge: 0.3,
            survival: 0.15,
        }
    }
}

impl Settings {
    pub const MOST_GENOMES: u32 = 2000;

    pub fn check(&self) -> Result<(), Problem> {
        check_range("population", self.population, 2..=Self::MOST_GENOMES)?;
        check_range("threshold", self.threshold, 0.1..=100.0)?;
        check_range("new_node", self.new_node, 0.0..=1.0)?;
        check_range("new_link", self.new_link, 0.0..=1.0)?;
        check_range("nudge", self.nudge, 0.0..=10.0)?;
        check_range("survival", self.survival, 0.0..=1.0)
    }
}
