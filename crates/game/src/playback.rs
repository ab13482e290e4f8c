use std::sync::Arc;

use crate::replay::CHECK_EVERY;
use crate::{Document, Game, Problem, Recorder, Replay, Sink};

/// A replay that is being played again, an action at a time, against its checksums.
#[derive(Clone)]
pub struct Playback<G: Game> {
    /// Holds all the actions and checks, though its game has had only the first `played`.
    run: Recorder<G>,
    played: usize,
    end: Option<u32>,
}

fn diverged(count: usize) -> Problem {
    Problem::at("checks", format!("the run differs from its replay after {count} actions"))
}

impl<G: Game> Playback<G> {
    pub fn new(content: Arc<G::Content>, replay: &Replay) -> Result<Self, Problem> {
        let actions = replay.actions::<G>()?;
        replay.check()?;
        let mut checks = replay.checks.clone();
        let end = checks.pop();
        let run = Recorder { actions, checks, ..Recorder::start(content, replay.seed) };
        Ok(Self { run, played: 0, end })
    }

    pub fn game(&self) -> &G {
        &self.run.game
    }

    /// How many actions are still to be played.
    pub fn left(&self) -> usize {
        self.run.actions.len() - self.played
    }

    /// Plays the next action, if there is one.
    pub fn step(&mut self, events: &mut impl Sink<G::Event>) -> Result<(), Problem> {
        let (Recorder { game, actions, checks, .. }, index) = (&mut self.run, self.played);
        let Some(action) = actions.get(index) else { return Ok(()) };
        if index % CHECK_EVERY == 0 && checks[index / CHECK_EVERY] != game.checksum() {
            return Err(diverged(index));
        }
        game.act(action, events).map_err(|problem| problem.in_item("actions", index))?;
        self.played += 1;
        Ok(())
    }

    /// Plays what is left, and gives the run so that it can be carried on.
    pub fn finish(mut self, events: &mut impl Sink<G::Event>) -> Result<Recorder<G>, Problem> {
        while self.left() > 0 {
            self.step(events)?;
        }
        if self.end != Some(self.run.game.checksum()) {
            return Err(diverged(self.played));
        }
        Ok(self.run)
    }

    /// Jumps to where `earlier` stands, if this has the same seed, and the same actions and checks
    /// up to there. It then ends exactly as it would have. Both must be on the same content.
    pub fn skip_to(&mut self, earlier: Self)
    where
        G::Action: PartialEq,
    {
        let Self { run, played, .. } = earlier;
        if self.run.seed == run.seed
            && self.run.actions.starts_with(&run.actions[..played])
            && self.run.checks.starts_with(&run.checks[..played.div_ceil(CHECK_EVERY)])
        {
            (self.run.game, self.played) = (run.game, played);
        }
    }
}
