//! What the visitor has chosen, and how it is written in the address.

use std::rc::Rc;

use defense::{Champion, Curve, Method};
use game::{Document, Problem, check_range};
use learn::neat;
use study::GameId;
use tuning::Choice as _;
use tuning::defense::Settings;

use crate::browser::route::Route;
use crate::browser::worker::usual_workers;
use crate::lab::{Addressed, MOST_SEED, Speed, choice, number};

pub const MOST_WORKERS: usize = 16;

/// How the training is run. It has no bearing on the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub speed: Speed,
    pub workers: usize,
}

/// What the champion is asked: its wave for these tower counts and this budget.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub towers: [u32; 6],
    pub points: u32,
}

impl Question {
    pub const MOST_TOWERS: u32 = 99;
    const USUAL: Self = Self { towers: [2, 2, 4, 2, 1, 0], points: 50 };

    fn from_route(route: &Route) -> Result<Self, Problem> {
        let read = |text: String| {
            let counts = text
                .split(['_', ','])
                .map(|n| n.trim().parse().ok().filter(|&n| n <= Self::MOST_TOWERS));
            counts.collect::<Option<Vec<u32>>>()?.try_into().ok()
        };
        let wrong =
            || Problem::at("towers", format!("must be six counts from 0 to {}", Self::MOST_TOWERS));
        let towers =
            route.get("towers").map_or(Some(Self::USUAL.towers), read).ok_or_else(wrong)?;
        let points = number(route, "points", "a whole number")?.unwrap_or(Self::USUAL.points);
        check_range("points", points, 0..=defense::limits::BUDGET)?;
        Ok(Self { towers, points })
    }
}

/// How the lanes are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewing {
    /// Which lanes, once the visitor has picked them.
    pub harder: Option<bool>,
    pub still: bool,
}

impl Viewing {
    const LANES: [&str; 2] = ["first", "harder"];

    fn from_route(route: &Route) -> Result<Self, Problem> {
        let read = |lanes: String| match Self::LANES.iter().position(|key| *key == lanes) {
            Some(index) => Ok(index == 1),
            None => Err(Problem::at("lanes", "must be first or harder")),
        };
        Ok(Self {
            harder: route.get("lanes").map(read).transpose()?,
            still: number(route, "still", "true or false")?.unwrap_or_default(),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub settings: Settings,
    pub pace: Pace,
    pub question: Question,
    pub viewing: Viewing,
}

/// A setup, and the champion on show if it came from a file or a link.
#[derive(Default)]
pub struct Choices {
    pub setup: Setup,
    pub guest: Option<Rc<Champion>>,
}

impl Addressed for Choices {
    const GAME: GameId = GameId::Defense;

    fn from_route(route: &Route) -> Result<Self, Problem> {
        let guest = route.get("champion").map(|link| Champion::from_link(&link).map(Rc::new));
        Ok(Self { setup: Setup::from_route(route)?, guest: guest.transpose()? })
    }

    fn route(&self) -> Route {
        let guest = self.guest.iter().map(|guest| guest.to_link());
        guest.fold(self.setup.route(), |route, link| route.with("champion", link))
    }
}

impl Default for Setup {
    fn default() -> Self {
        let pace = Pace { speed: Speed::default(), workers: usual_workers() };
        Self {
            settings: Settings::default(),
            pace,
            question: Question::USUAL,
            viewing: Viewing::default(),
        }
    }
}

impl Setup {
    fn from_route(route: &Route) -> Result<Self, Problem> {
        let usual = Settings::usual(choice::<Method>(route, "director")?);
        let curve = route.get("curve").map(|text| text.parse::<Curve>()).transpose();
        let whole =
            |name, usual: u32| number(route, name, "a whole number").map(|n| n.unwrap_or(usual));
        let real = |name, usual: f64| number(route, name, "a number").map(|n| n.unwrap_or(usual));
        let generations = whole("generations", usual.generations)?;
        let settings = Settings {
            director: usual.director,
            curve: curve.map_err(|problem| problem.inside("curve"))?.unwrap_or_default(),
            seed: number(route, "seed", "a whole number")?.unwrap_or(usual.seed),
            generations,
            harder: whole("harder", Settings::usual_harder(generations))?,
            neat: neat::Settings {
                population: whole("population", usual.neat.population)?,
                threshold: real("threshold", usual.neat.threshold)?,
                new_node: real("new_node", usual.neat.new_node)?,
                new_link: real("new_link", usual.neat.new_link)?,
                nudge: real("nudge", usual.neat.nudge)?,
                survival: real("survival", usual.neat.survival)?,
            },
        };
        let workers = whole("workers", usual_workers() as u32)? as usize;
        check_range("workers", workers, 1..=MOST_WORKERS)?;
        check_range("seed", settings.seed, 0..=MOST_SEED)?;
        settings.check()?;
        let pace = Pace { speed: choice(route, "speed")?, workers };
        Ok(Self {
            settings,
            pace,
            question: Question::from_route(route)?,
            viewing: Viewing::from_route(route)?,
        })
    }

    fn route(&self) -> Route {
        let Self { settings, pace, question, viewing } = self;
        let route = Route::to("lab/defense")
            .with("director", settings.director.key())
            .with("seed", settings.seed)
            .with("population", settings.neat.population)
            .with("generations", settings.generations)
            .with("harder", settings.harder)
            .with("threshold", settings.neat.threshold)
            .with("new_node", settings.neat.new_node)
            .with("new_link", settings.neat.new_link)
            .with("nudge", settings.neat.nudge)
            .with("survival", settings.neat.survival)
            .with("towers", question.towers.map(|count| count.to_string()).join("_"))
            .with("points", question.points)
            .with("speed", pace.speed.key());
        let curve = settings.curve.to_string().replace(',', "_");
        let unusual = [
            ("curve", (settings.curve != Curve::default()).then_some(curve)),
            ("lanes", viewing.harder.map(|harder| Viewing::LANES[usize::from(harder)].to_owned())),
            ("still", viewing.still.then(|| true.to_string())),
            // Otherwise each device that opens the link uses its own cores.
            ("workers", (pace.workers != usual_workers()).then(|| pace.workers.to_string())),
        ];
        let unusual = unusual.into_iter().filter_map(|(name, value)| Some((name, value?)));
        unusual.fold(route, |route, (name, value)| route.with(name, value))
    }
}
