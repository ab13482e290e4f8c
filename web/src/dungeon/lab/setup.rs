//! What the visitor has chosen, and how it is written in the address.

use dungeon::{Dungeon, Shipped};
use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use tuning::Choice;
use tuning::dungeon::{Cacla, Settings, Tuner};

use crate::browser::route::Route;
use crate::lab::{MOST_SEED, Speed, choice, number};

/// Everything that decides a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    version: Version<1>,
    pub dungeon: Dungeon,
    pub settings: Settings,
}

impl Default for Setup {
    fn default() -> Self {
        let dungeon = Dungeon { name: "Six rooms".to_owned(), ..Shipped::Untuned.dungeon() };
        Self { version: Version, dungeon, settings: Settings::default() }
    }
}

impl Document for Setup {
    const KIND: &'static str = "lab setup";

    fn check(&self) -> Result<(), Problem> {
        game::check_range("seed", self.settings.seed, 0..=MOST_SEED)?;
        self.dungeon.check()?;
        self.settings.check(&self.dungeon)
    }
}

impl Setup {
    pub fn cacla(&self) -> Cacla {
        let Tuner::Cacla(cacla) = self.settings.tuner;
        cacla
    }

    pub fn cacla_mut(&mut self) -> &mut Cacla {
        let Tuner::Cacla(cacla) = &mut self.settings.tuner;
        cacla
    }

    /// Whether the dungeon is the usual one, targets aside.
    pub fn has_usual_dungeon(&self) -> bool {
        let mut usual = Self::default().dungeon;
        for (room, ours) in usual.rooms.iter_mut().zip(&self.dungeon.rooms) {
            room.target_deaths = ours.target_deaths;
        }
        usual == self.dungeon
    }

    /// What an address leaves out takes its default.
    pub fn from_route(route: &Route) -> Result<Self, Problem> {
        let mut setup = Self::default();
        if let Some(packed) = route.get("link") {
            setup.dungeon = Dungeon::from_link(&packed)?;
        }
        if let Some(targets) = route.get("targets") {
            setup.set_targets(&targets)?;
        }
        let Settings { seed, stop, goal, steps, .. } = &mut setup.settings;
        *seed = number(route, "seed", "a whole number")?.unwrap_or(*seed);
        *goal = number(route, "goal", "a number")?.unwrap_or(*goal);
        *steps = number(route, "steps", "a whole number")?;
        *stop = choice(route, "stop")?;
        *setup.cacla_mut() = Cacla {
            equations: choice(route, "equations")?,
            update: choice(route, "update")?,
            frozen: number(route, "frozen", "true or false")?.unwrap_or_default(),
        };
        setup.check().map(|()| setup)
    }

    fn set_targets(&mut self, targets: &str) -> Result<(), Problem> {
        let (rooms, targets) = (&mut self.dungeon.rooms, targets.split(['_', ',']));
        let count = targets.clone().count();
        if count != rooms.len() {
            let message = format!("must give {} numbers, one a room, not {count}", rooms.len());
            return Err(Problem::at("targets", message));
        }
        for (index, (room, target)) in rooms.iter_mut().zip(targets).enumerate() {
            let wrong = |_| Problem::new("must be a number").in_item("targets", index);
            room.target_deaths = target.trim().parse().map_err(wrong)?;
        }
        Ok(())
    }

    pub fn route(&self, speed: Speed) -> Route {
        let (settings, cacla) = (self.settings, self.cacla());
        let targets = self.dungeon.rooms.iter().map(|room| room.target_deaths.to_string());
        let mut route = Route::to("lab/dungeon")
            .with("targets", targets.collect::<Vec<_>>().join("_"))
            .with("seed", settings.seed)
            .with("equations", cacla.equations.key())
            .with("update", cacla.update.key())
            .with("frozen", cacla.frozen)
            .with("stop", settings.stop.key())
            .with("goal", settings.goal)
            .with("speed", speed.key());
        if let Some(steps) = settings.steps {
            route = route.with("steps", steps);
        }
        if self.has_usual_dungeon() { route } else { route.with("link", self.dungeon.to_link()) }
    }
}
