use serde::{Deserialize, Serialize};
use study::GameId;

/// A control or a panel that a lesson can hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Tuner,
    Targets,
    Dungeon,
    Player,
    Equations,
    Update,
    Actor,
    Stopping,
    Director,
    Curve,
    Population,
    Generations,
    Rates,
    Files,
    Seed,
    Speed,
    Explainer,
    Result,
    Deaths,
    Monsters,
    Fares,
    Signals,
    Fitness,
    Species,
    Champion,
    Network,
    Lanes,
}

use Part::*;

impl Part {
    pub(super) fn controls(game: GameId) -> &'static [Self] {
        match game {
            GameId::Dungeon => {
                &[Tuner, Targets, Dungeon, Player, Seed, Stopping, Equations, Update, Actor, Speed]
            }
            GameId::Defense => {
                &[Director, Curve, Population, Generations, Seed, Rates, Speed, Files]
            }
        }
    }

    pub(super) fn panels(game: GameId) -> &'static [Self] {
        match game {
            GameId::Dungeon => &[Explainer, Result, Deaths, Monsters, Fares, Signals],
            GameId::Defense => &[Explainer, Fitness, Species, Champion, Network, Lanes],
        }
    }

    /// Its name for the teacher, and the settings in the address that it changes.
    fn about(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Tuner => ("Choice of tuner", &["tuner"]),
            Targets => ("Target deaths", &["targets"]),
            Dungeon => ("Opening a dungeon", &["link"]),
            Player => ("Simulated player", &["player"]),
            Equations => ("CACLA's equations", &["equations"]),
            Update => ("CACLA's change to a stat", &["update"]),
            Actor => ("CACLA's actor", &["frozen"]),
            Stopping => ("Goal and stopping", &["stop", "goal", "steps"]),
            Director => ("Choice of director", &["director"]),
            Curve => ("Flow's curve", &["curve"]),
            Population => ("Size of the population", &["population"]),
            Generations => ("Number of generations", &["generations", "harder"]),
            Rates => (
                "Rates and workers",
                &["new_node", "new_link", "nudge", "survival", "threshold", "workers"],
            ),
            Files => ("Saving and opening", &[]),
            Seed => ("Choice of seed", &["seed"]),
            Speed => ("Speed", &["speed"]),
            Explainer => ("The explanation", &[]),
            Result => ("The result, to play", &[]),
            Deaths => ("Deaths against target", &[]),
            Monsters => ("The monsters' stats", &[]),
            Fares => ("How each player fares", &[]),
            Signals => ("CACLA's learning curves", &[]),
            Fitness => ("Fitness", &[]),
            Species => ("Species", &[]),
            Champion => ("The champion, to play", &[]),
            Network => ("The network", &["towers", "points"]),
            Lanes => ("The ten lanes", &["lanes", "still"]),
        }
    }

    pub(super) fn name(self) -> &'static str {
        self.about().0
    }

    pub(super) fn keys(self) -> &'static [&'static str] {
        self.about().1
    }
}
