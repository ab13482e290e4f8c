//! One face for every game, so that surveys, history and studies need not know which was played.

use std::sync::Arc;

use defense::Defense;
use dungeon::Dungeon;
use game::{Document, Game, Problem, Recorder, Replay};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameId {
    Dungeon,
    Defense,
}

impl GameId {
    pub const ALL: &[Self] = &[Self::Dungeon, Self::Defense];

    /// Its name in links and replays.
    pub fn key(self) -> &'static str {
        match self {
            Self::Dungeon => dungeon::Run::NAME,
            Self::Defense => defense::Run::NAME,
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.key() == key)
    }

    /// Content that comes with Playtune, by its name in links. Every game has `tuned` and
    /// `scripted`, which look alike on screen and so make a blind pair.
    pub fn shipped(self, key: &str) -> Option<(Content, Maker)> {
        match self {
            Self::Dungeon => Dungeon::shipped(key),
            Self::Defense => Defense::shipped(key),
        }
    }
}

/// One game's content, for code that must not link the other game.
pub trait Playable: Document + Into<Content> {
    /// See [`GameId::shipped`].
    fn shipped(key: &str) -> Option<(Content, Maker)>;
}

impl Playable for Dungeon {
    fn shipped(key: &str) -> Option<(Content, Maker)> {
        let shipped = dungeon::Shipped::from_key(key)?;
        let maker = match shipped {
            dungeon::Shipped::Tuned | dungeon::Shipped::Paper => Maker::Agent,
            dungeon::Shipped::Scripted => Maker::Script,
            dungeon::Shipped::Untuned => Maker::Unknown,
        };
        Some((shipped.dungeon().into(), maker))
    }
}

impl Playable for Defense {
    fn shipped(key: &str) -> Option<(Content, Maker)> {
        let defense = defense::Shipped::from_key(key)?.defense();
        let scripted = defense.director == defense::Director::Scripted;
        Some((defense.into(), if scripted { Maker::Script } else { Maker::Agent }))
    }
}

/// Where content got its difficulty from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Maker {
    Agent,
    Script,
    Unknown,
}

/// Everything that a run of some game needs, apart from its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Content {
    Dungeon(Arc<Dungeon>),
    Defense(Arc<Defense>),
}

impl From<Dungeon> for Content {
    fn from(dungeon: Dungeon) -> Self {
        Self::Dungeon(Arc::new(dungeon))
    }
}

impl From<Defense> for Content {
    fn from(defense: Defense) -> Self {
        Self::Defense(Arc::new(defense))
    }
}

impl Content {
    pub fn game(&self) -> GameId {
        match self {
            Self::Dungeon(_) => GameId::Dungeon,
            Self::Defense(_) => GameId::Defense,
        }
    }

    pub fn dungeon(&self) -> Option<&Arc<Dungeon>> {
        match self {
            Self::Dungeon(dungeon) => Some(dungeon),
            _ => None,
        }
    }

    pub fn defense(&self) -> Option<&Arc<Defense>> {
        match self {
            Self::Defense(defense) => Some(defense),
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Dungeon(dungeon) => &dungeon.name,
            Self::Defense(defense) => &defense.name,
        }
    }

    pub fn check(&self) -> Result<(), Problem> {
        match self {
            Self::Dungeon(dungeon) => dungeon.check(),
            Self::Defense(defense) => defense.check(),
        }
        .map_err(|problem| problem.inside(self.game().key()))
    }

    pub fn to_link(&self) -> String {
        match self {
            Self::Dungeon(dungeon) => dungeon.to_link(),
            Self::Defense(defense) => defense.to_link(),
        }
    }

    pub fn from_link(game: GameId, packed: &str) -> Result<Self, Problem> {
        Ok(match game {
            GameId::Dungeon => Dungeon::from_link(packed)?.into(),
            GameId::Defense => Defense::from_link(packed)?.into(),
        })
    }

    /// Plays a replay on this content and measures it.
    pub fn replay(&self, replay: &Replay) -> Result<Progress, Problem> {
        Ok(match self {
            Self::Dungeon(dungeon) => {
                Progress::of(&Recorder::<dungeon::Run>::resume(dungeon.clone(), replay, &mut ())?)
            }
            Self::Defense(defense) => {
                Progress::of(&Recorder::<defense::Run>::resume(defense.clone(), replay, &mut ())?)
            }
        })
    }
}

/// What was measured of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Dungeon(dungeon::Outcome),
    Defense(defense::Outcome),
}

impl From<defense::Outcome> for Outcome {
    fn from(outcome: defense::Outcome) -> Self {
        Self::Defense(outcome)
    }
}

impl Outcome {
    /// Deaths, or lives lost.
    pub fn setbacks(&self) -> u32 {
        match self {
            Self::Dungeon(outcome) => {
                outcome.deaths.iter().fold(0, |sum, &n| n.saturating_add(sum))
            }
            Self::Defense(outcome) => outcome.lives_lost(),
        }
    }
}

impl From<dungeon::Outcome> for Outcome {
    fn from(outcome: dungeon::Outcome) -> Self {
        Self::Dungeon(outcome)
    }
}

/// How far a run has come. The outcome is stored so that later rules cannot change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub replay: Replay,
    pub outcome: Outcome,
    pub over: bool,
}

impl Progress {
    pub fn of<G: Game<Outcome: Into<Outcome>>>(recorder: &Recorder<G>) -> Self {
        let game = recorder.game();
        Self { replay: recorder.replay(), outcome: game.outcome().into(), over: game.is_over() }
    }
}
