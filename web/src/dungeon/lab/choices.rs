//! What the visitor has chosen, and how it is written in the address.

use std::rc::Rc;

use dungeon::{Dungeon, Room};
use game::{Document, Problem};
use study::GameId;
use tuning::Choice;
use tuning::dungeon::{Cacla, Settings, Tuner};

use super::setup::Setup;
use crate::browser::route::Route;
use crate::lab::{Addressed, Speed, choice, number};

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
    fn of(route: &Route) -> Result<Self, Problem> {
        let has = |key: &str| route.get(key).is_some();
        let is_caclas = ["equations", "update", "frozen", "stop", "speed"].into_iter().any(has);
        if is_caclas && !has("tuner") { Ok(Self::Cacla) } else { choice(route, "tuner") }
    }
}

/// The lab's address for a search.
pub fn lab_link(dungeon: &Dungeon, settings: &Settings) -> Route {
    Choices::of(Setup::new(dungeon.clone(), settings.clone())).route()
}

#[derive(Clone)]
pub struct Choices {
    pub setup: Rc<Setup>,
    pub view: View,
    pub speed: Speed,
}

impl Choices {
    pub fn of(setup: Setup) -> Self {
        let view = if setup.cacla().is_some() { View::Cacla } else { View::Search };
        Self { setup: setup.into(), view, speed: Speed::default() }
    }

    pub fn showing(self, view: View) -> Self {
        let tuner =
            if view == View::Cacla { Tuner::Cacla(Cacla::default()) } else { Tuner::Search };
        let is_same = tuner == self.setup.settings.tuner;
        let setup = if is_same { self.setup } else { self.setup.with_tuner(tuner).into() };
        Self { setup, view, speed: self.speed }
    }
}

impl Addressed for Choices {
    const GAME: GameId = GameId::Dungeon;

    fn from_route(route: &Route) -> Result<Self, Problem> {
        let (mut setup, view) = (Setup::default(), View::of(route)?);
        if view == View::Cacla {
            setup = setup.with_tuner(Tuner::Cacla(Cacla {
                equations: choice(route, "equations")?,
                update: choice(route, "update")?,
                frozen: number(route, "frozen", "true or false")?.unwrap_or_default(),
            }));
            setup.settings.stop = choice(route, "stop")?;
        }
        if let Some(players) = route.get("player") {
            setup.settings.players = players.parse().map_err(|p: Problem| p.inside("player"))?;
        }
        if let Some(packed) = route.get("link") {
            setup.dungeon = Dungeon::from_link(&packed)?;
        }
        if let Some(targets) = route.get("targets") {
            set_targets(&mut setup.dungeon.rooms, &targets)?;
        }
        let Settings { seed, goal, steps, .. } = &mut setup.settings;
        *seed = number(route, "seed", "a whole number")?.unwrap_or(*seed);
        *goal = number(route, "goal", "a number")?.unwrap_or(*goal);
        *steps = number(route, "steps", "a whole number")?;
        setup.check()?;
        Ok(Self { setup: setup.into(), view, speed: choice(route, "speed")? })
    }

    fn route(&self) -> Route {
        let Self { setup, view, speed } = self;
        let settings = &setup.settings;
        let targets = setup.dungeon.rooms.iter().map(|room| room.target_deaths.to_string());
        let mut route = Route::to("lab/dungeon")
            .with("tuner", view.key())
            .with("targets", targets.collect::<Vec<_>>().join("_"))
            .with("player", &settings.players)
            .with("seed", settings.seed)
            .with("goal", settings.goal);
        if let Some(cacla) = setup.cacla() {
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
        let is_usual = setup.differs_only_in_targets(&Setup::default().dungeon);
        if is_usual { route } else { route.with("link", setup.dungeon.to_link()) }
    }
}

fn set_targets(rooms: &mut [Room], targets: &str) -> Result<(), Problem> {
    let targets = targets.split(['_', ',']);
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
