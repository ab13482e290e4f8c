//! What a participant's replay shows when it is played again. Their browser's word is never taken.

use std::sync::Arc;

use defense::{Action, Defense};
use game::{Game, Playback, Problem, Replay};
use serde::{Deserialize, Serialize};

use crate::{Content, Outcome, Progress};

/// What came of playing a replay again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measured {
    Replayed {
        outcome: Outcome,
        over: bool,
    },
    /// Why it did not replay.
    Mismatch(String),
}

/// Where the last measuring of a tower defense got to, so that a run which is saved again and again
/// is played only once. It saves work, and never changes a result.
#[derive(Default)]
pub struct Bookmark(Option<(Arc<Defense>, Playback<defense::Run>)>);

impl Bookmark {
    fn play(&mut self, content: &Arc<Defense>, replay: &Replay) -> Result<Measured, Problem> {
        let earlier = self.0.take().filter(|(on, _)| Arc::ptr_eq(on, content));
        let mut playback = Playback::new(content.clone(), replay)?;
        if let Some((_, earlier)) = earlier {
            playback.skip_to(earlier);
        }
        // The mark goes before a last action that is a wait, since the next save may lengthen it.
        let last = replay.actions.rsplit(' ').next().and_then(|word| word.parse().ok());
        while playback.left() > usize::from(matches!(last, Some(Action::Wait(_)))) {
            playback.step(&mut ())?;
        }
        self.0 = Some((content.clone(), playback.clone()));
        let run = playback.finish(&mut ())?;
        Ok(Measured::Replayed { outcome: run.game().outcome().into(), over: run.game().is_over() })
    }
}

impl Measured {
    pub(crate) fn of(content: &Content, seed: u64, replay: &Replay, mark: &mut Bookmark) -> Self {
        let measured = match content {
            _ if replay.seed != seed => Err(Problem::at("seed", "is not the one that was issued")),
            Content::Defense(defense) => mark.play(defense, replay),
            Content::Dungeon(_) => content
                .replay(replay)
                .map(|Progress { outcome, over, .. }| Self::Replayed { outcome, over }),
        };
        measured.unwrap_or_else(|problem| Self::Mismatch(problem.to_string()))
    }
}
