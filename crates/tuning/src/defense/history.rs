use learn::neat::Species;
use serde::{Deserialize, Serialize};

use super::Settings;

/// About how many points a history keeps, however long the run.
pub(super) const POINTS: u32 = 120;

/// One generation, for charts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Point {
    /// Counted from 1.
    pub generation: u32,
    pub best: f64,
    pub mean: f64,
    /// The number and size of each species, oldest first.
    pub species: Vec<[u32; 2]>,
}

impl Point {
    pub(super) fn new(generation: u32, fitness: &[f64], species: &[Species]) -> Self {
        Self {
            generation,
            best: fitness.iter().copied().fold(f64::MIN, f64::max),
            mean: fitness.iter().sum::<f64>() / fitness.len() as f64,
            species: species.iter().map(|species| [species.id(), species.size()]).collect(),
        }
    }

    /// Adds it as the latest point. Of the earlier ones there stay the first, those on either side
    /// of the move to harder lanes, and an even spread of the rest.
    pub(super) fn record(self, history: &mut Vec<Self>, settings: &Settings) {
        let (stride, easy) =
            (settings.generations.div_ceil(POINTS), settings.generations - settings.harder);
        history.pop_if(|Self { generation, .. }| {
            !generation.is_multiple_of(stride) && ![1, easy, easy + 1].contains(generation)
        });
        history.push(self);
    }
}
