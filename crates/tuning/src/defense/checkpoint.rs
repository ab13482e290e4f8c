use defense::{Champion, Defense};
use game::{Document, Problem, Version, check_count, check_range};
use learn::neat::Population;
use serde::{Deserialize, Serialize};

use super::history::POINTS;
use super::{Point, Settings};

/// A training between two generations. Resuming it gives the champion that never stopping would.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    pub(super) version: Version<1>,
    pub(super) settings: Settings,
    /// The game whose rules it trains on, if that is not the shipped one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) game: Option<Defense>,
    pub(super) history: Vec<Point>,
    /// The best of the first generation, and of the latest.
    pub(super) first: Option<Champion>,
    pub(super) champion: Option<Champion>,
    pub(super) population: Population,
}

impl Document for Checkpoint {
    const KIND: &'static str = "saved training";
    const MAX_BYTES: usize = 32 << 20;

    fn check(&self) -> Result<(), Problem> {
        let Self { settings, population, .. } = self;
        settings.check().map_err(|problem| problem.inside("settings"))?;
        self.game.iter().try_for_each(Defense::check).map_err(|problem| problem.inside("game"))?;
        let (inputs, outputs) = settings.director.inputs_and_outputs();
        population.check(inputs, outputs).map_err(|problem| problem.inside("population"))?;
        if *population.settings() != settings.neat {
            return Err(Problem::at("population.settings", "must be the same as settings.neat"));
        }
        let generation = population.generation();
        check_range("population.generation", generation, 0..=settings.generations)?;
        for (field, champion) in [("first", &self.first), ("champion", &self.champion)] {
            match champion {
                Some(champion) if champion.method() != settings.director => {
                    return Err(Problem::at(field, "must be of the director in the settings"));
                }
                Some(champion) => champion.check().map_err(|problem| problem.inside(field))?,
                None if generation > 0 => return Err(Problem::at(field, "is missing")),
                None => {}
            }
        }
        check_count("history", self.history.len(), "points", 0..=POINTS as usize + 4)?;
        let size = settings.neat.population;
        for (index, point) in self.history.iter().enumerate() {
            let sizes = point.species.iter().map(|&[_, size]| u64::from(size.max(1)));
            check_range("generation", point.generation, 1..=generation)
                .and(check_range("species", sizes.sum::<u64>(), size.into()..=size.into()))
                .map_err(|problem| problem.in_item("history", index))?;
        }
        Ok(())
    }
}
