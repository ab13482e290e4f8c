use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Document, Game, Playback, Problem, Sink, Version};

/// A replay holds the game's checksum from before every action whose index is a multiple of this.
pub(crate) const CHECK_EVERY: usize = 8;

/// What a player did in one run. With the content, it gives the run again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    pub version: Version<1>,
    pub game: String,
    pub rules: u32,
    pub seed: u64,
    /// The actions, separated by spaces.
    pub actions: String,
    /// Checksums along the way, and last the one after the final action.
    pub checks: Vec<u32>,
}

impl Replay {
    /// The actions, if this is a replay of `G` under today's rules.
    pub fn actions<G: Game>(&self) -> Result<Vec<G::Action>, Problem> {
        if self.game != G::NAME {
            return Err(Problem::at("game", format!("must be {}", G::NAME)));
        }
        if self.rules != G::RULES {
            let message = format!("is {}, but this Playtune plays rules {}", self.rules, G::RULES);
            return Err(Problem::at("rules", message));
        }
        let parse = |(index, word): (usize, &str)| {
            word.parse().map_err(|_| Problem::new("is not an action").in_item("actions", index))
        };
        self.actions.split_ascii_whitespace().enumerate().map(parse).collect()
    }
}

impl Document for Replay {
    const KIND: &'static str = "replay";

    fn check(&self) -> Result<(), Problem> {
        Self::check_size(self.actions.len() as u64)?;
        let expected = self.actions.split_ascii_whitespace().count().div_ceil(CHECK_EVERY) + 1;
        if self.checks.len() != expected {
            return Err(Problem::at(
                "checks",
                format!("must hold {expected} values for these actions"),
            ));
        }
        Ok(())
    }
}

/// A game that remembers its actions, so that it can be saved as a [`Replay`] and resumed.
#[derive(Clone)]
pub struct Recorder<G: Game> {
    pub(crate) game: G,
    pub(crate) seed: u64,
    pub(crate) actions: Vec<G::Action>,
    pub(crate) checks: Vec<u32>,
}

impl<G: Game> Recorder<G> {
    pub fn start(content: Arc<G::Content>, seed: u64) -> Self {
        Self { game: G::start(content, seed), seed, actions: Vec::new(), checks: Vec::new() }
    }

    /// Plays a replay to its end, or says where it stops matching its checksums.
    pub fn resume(
        content: Arc<G::Content>,
        replay: &Replay,
        events: &mut impl Sink<G::Event>,
    ) -> Result<Self, Problem> {
        Playback::new(content, replay)?.finish(events)
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Carries out an action and, unless it is refused, records it.
    pub fn act(
        &mut self,
        action: G::Action,
        events: &mut impl Sink<G::Event>,
    ) -> Result<(), Problem> {
        let merged = self.actions.last().and_then(|last| G::merge(last, &action));
        let due = merged.is_none() && self.actions.len().is_multiple_of(CHECK_EVERY);
        let check = due.then(|| self.game.checksum());
        self.game.act(&action, events)?;
        self.checks.extend(check);
        if merged.is_some() {
            self.actions.pop();
        }
        self.actions.push(merged.unwrap_or(action));
        Ok(())
    }

    pub fn replay(&self) -> Replay {
        let words: Vec<String> = self.actions.iter().map(ToString::to_string).collect();
        Replay {
            version: Version,
            game: G::NAME.to_owned(),
            rules: G::RULES,
            seed: self.seed,
            actions: words.join(" "),
            checks: self.checks.iter().copied().chain([self.game.checksum()]).collect(),
        }
    }
}
