//! The lessons that come with Playtune. docs/teaching.md gives their answers, and tests hold them.

use study::GameId;

use super::Lesson;
use super::Part::{self, *};
use crate::browser::route::Route;

struct Ready {
    name: &'static str,
    game: GameId,
    title: &'static str,
    task: &'static str,
    settings: &'static [(&'static str, &'static str)],
    shows: &'static [Part],
}

const READY: &[Ready] = &[
    Ready {
        name: "learning",
        game: GameId::Dungeon,
        title: "What is learning worth?",
        task: "Train the agent, and note its steps. Then freeze the actor, so that it only tries things \
               at random, and train again. Try a new seed for both, and compare with your neighbours.",
        settings: &[("tuner", "cacla"), ("speed", "fast")],
        shows: &[Actor, Seed, Speed, Explainer, Deaths, Signals],
    },
    Ready {
        name: "players",
        game: GameId::Dungeon,
        title: "Tuned for whom?",
        task: "This dungeon is tuned for the greedy player. Who else meets the targets, and who misses \
               by most? Now tune it for several players at once. Does it fit any one of them?",
        settings: &[],
        shows: &[Player, Explainer, Result, Fares],
    },
    Ready {
        name: "reach",
        game: GameId::Dungeon,
        title: "Ask for the impossible",
        task: "Raise the first room's target, and watch what the tuner does to its demon. Find a target \
               that it cannot reach, and explain why no stronger attack would help.",
        settings: &[],
        shows: &[Targets, Explainer, Result, Deaths, Monsters],
    },
    Ready {
        name: "population",
        game: GameId::Defense,
        title: "How many networks does it take?",
        task: "Evolve 4 networks, and note the fitness at the end. Then try 40, and 150. What do the \
               extra networks buy, and how many waves do they cost?",
        settings: &[("population", "4"), ("generations", "60"), ("harder", "0")],
        shows: &[Population, Seed, Speed, Explainer, Fitness, Species],
    },
    Ready {
        name: "fitness",
        game: GameId::Defense,
        title: "You get what you measure",
        task: "This champion was bred to get its units far along the path, not to take lives. Find two \
               lanes where the wave with the higher fitness takes fewer lives. What would you measure instead?",
        settings: &[("lanes", "harder")],
        shows: &[Explainer, Champion, Lanes],
    },
];

fn of(game: GameId) -> impl Iterator<Item = &'static Ready> {
    READY.iter().filter(move |ready| ready.game == game)
}

pub fn named(game: GameId, name: &str) -> Option<Lesson> {
    let ready = of(game).find(|ready| ready.name == name)?;
    let parts = Part::controls(game).iter().chain(Part::panels(game)).copied();
    Some(Lesson {
        title: ready.title.to_owned(),
        task: ready.task.to_owned(),
        hide: parts.filter(|part| !ready.shows.contains(part)).collect(),
        settings: ready.settings.iter().map(|&(name, to)| (name.into(), to.into())).collect(),
        ..Lesson::default()
    })
}

/// Each one's title, and where a teacher opens it.
pub fn list(game: GameId) -> impl Iterator<Item = (&'static str, Route)> {
    let lab = Route::to(&format!("lab/{}", game.key()));
    of(game).map(move |ready| (ready.title, lab.clone().with("draft", ready.name)))
}
