//! What the visitor has chosen, and how it is written in the address.

use dungeon::{Dungeon, Shipped};
use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use tuning::Choice;
use tuning::dungeon::{Cacla, Settings, Tuner};

use crate::browser::route::Route;
use crate::lab::{MOST_SEED, Speed, choice, number};

/// Which tuner is on show. The race takes the search's setup.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Search,
    Cacla,
    Race,
}

impl Choice for View {
    const ALL: &[Self] = &[Self::Search, Self::Cacla, Self::Race];

    fn key(self) -> &'static str {
        match self {
            Self::Search => "search",
            Self::Cacla => "cacla",
            Self::Race => "race",
        }
    }
}

impl View {
    /// An address that names no tuner, but has a setting that only CACLA takes, means CACLA.
    pub fn of(route: &Route) -> Result<Self, Problem> {
        let has = |key: &str| route.get(key).is_some();
        let is_caclas = ["equations", "update", "frozen", "stop", "speed"].into_iter().any(has);
        if is_caclas && !has("tuner") { Ok(Self::Cacla) } else { choice(route, "tuner") }
    }
}

/// The lab's address for a search.
pub fn lab_link(dungeon: &Dungeon, settings: &Settings) -> Route {
    Setup::new(dungeon.clone(), settings.clone()).route(View::Search, Speed::default())
}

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
        Self::new(dungeon, Settings::default())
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
    pub fn new(dungeon: Dungeon, settings: Settings) -> Self {
        Self { version: Version, dungeon, settings }
    }

    /// The agent's variant, if the tuner is CACLA.
    pub fn cacla(&self) -> Option<Cacla> {
        let Tuner::Cacla(cacla) = self.settings.tuner else { return None };
        Some(cacla)
    }

    /// The same dungeon, players and seed, with another tuner and its defaults.
    pub fn with_tuner(&self, tuner: Tuner) -> Self {
        let (seed, players) = (self.settings.seed, self.settings.players.clone());
        Self::new(self.dungeon.clone(), Settings { seed, players, ..Settings::of(tuner) })
    }

    pub fn differs_only_in_targets(&self, other: &Dungeon) -> bool {
        let mut other = other.clone();
        for (room, ours) in other.rooms.iter_mut().zip(&self.dungeon.rooms) {
            room.target_deaths = ours.target_deaths;
        }
        other == self.dungeon
    }

    /// What an address leaves out takes its default.
    pub fn from_route(route: &Route) -> Result<Self, Problem> {
        let mut setup = Self::default();
        if View::of(route)? == View::Cacla {
            setup = setup.with_tuner(Tuner::Cacla(Cacla {
                equations: choice(route, "equations")?,
                update: choice(route, "update")?,
                frozen: number(route, "frozen", "true or false")?.unwrap_or_default(),
            }));
        }
        if let Some(players) = route.get("player") {
            setup.settings.players = players.parse().map_err(|p: Problem| p.inside("player"))?;
        }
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

    pub fn route(&self, view: View, speed: Speed) -> Route {
        let settings = &self.settings;
        let targets = self.dungeon.rooms.iter().map(|room| room.target_deaths.to_string());
        let mut route = Route::to("lab/dungeon")
            .with("tuner", view.key())
            .with("targets", targets.collect::<Vec<_>>().join("_"))
            .with("player", &settings.players)
            .with("seed", settings.seed)
            .with("goal", settings.goal);
        if let Some(cacla) = self.cacla() {
            route = route
                .with("equations", cacla.equations.key())
                .with("update", cacla.update.key())
                .with("frozen", cacla.frozen)
                .with("stop", settings.stop.key())
                .with("speed", speed.key());
        }
        if let Some(steps) = settings.steps {
            route = route.with("steps", steps);
        }
        let is_usual = self.differs_only_in_targets(&Self::default().dungeon);
        if is_usual { route } else { route.with("link", self.dungeon.to_link()) }
    }
}
