//! The steps of a study, and what a browser saves of each.

use game::{Document, Problem, Replay, check_count, check_each, check_range, check_text, fork};
use serde::{Deserialize, Serialize};

use crate::{Bookmark, Maker, Measured, Outcome, Ratings, Record, Study};

/// One thing that a participant does after assignment. Rounds count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Play(usize),
    Survey(usize),
    /// Who made each round. It comes last, so that wondering cannot colour a later round.
    Guess,
}

impl Step {
    pub fn all(rounds: usize) -> Vec<Self> {
        (0..rounds)
            .flat_map(|round| [Self::Play(round), Self::Survey(round)])
            .chain([Self::Guess])
            .collect()
    }

    /// The seed of a round, from the one issued to its participant.
    pub fn seed(issued: u32, round: usize) -> u64 {
        fork(issued.into(), "round", round as u64) >> 32
    }
}

/// What one browser has of one step. Saving the same part again changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// 0 for the browser that consented, then 1, 2, … for others that carried on by recruiter ID.
    pub sitting: u32,
    /// An index into [`Step::all`].
    pub step: usize,
    /// Goes up with each change, so that a late copy cannot replace a newer one.
    pub revision: u32,
    /// A part that is done is final.
    pub done: bool,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Play(Play),
    Survey(Answers),
    /// One for each round; [`Maker::Unknown`] is "I cannot tell".
    Guess(Vec<Maker>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Play {
    pub replay: Option<Replay>,
    /// The whole replay was too large to send, so `replay` is the last one that fitted.
    pub oversized: bool,
    pub played_ms: u32,
    /// Time for which the tab was hidden, which is not part of `played_ms`.
    pub hidden_ms: u32,
    /// Worked out by [`Part::measure`]. Whatever a participant's browser puts here is ignored.
    pub measured: Option<Measured>,
}

impl Play {
    /// What was measured, if there is a replay and it played again.
    pub fn outcome(&self) -> Option<&Outcome> {
        let Measured::Replayed { outcome, .. } = self.measured.as_ref()? else { return None };
        Some(outcome)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    pub ratings: Ratings,
    /// One for each open question.
    pub texts: Vec<String>,
    /// Time spent on the survey with the tab in view.
    pub spent_ms: u32,
}

impl Answers {
    /// The most characters in one answer.
    pub const LONGEST_TEXT: usize = 5_000;
}

impl Part {
    /// Refuses a part that does not fit its step of the study.
    pub fn check_in(&self, study: &Study) -> Result<(), Problem> {
        let questionnaire = &study.questionnaire;
        check_range("sitting", self.sitting, 0..=Record::MOST_SITTINGS - 1)?;
        match (study.steps().get(self.step), &self.work) {
            (Some(Step::Play(_)), Work::Play(_)) => Ok(()),
            (Some(Step::Survey(_)), Work::Survey(Answers { ratings, texts, .. })) => {
                questionnaire.check_ratings(ratings)?;
                check_count(
                    "texts",
                    texts.len(),
                    "answers",
                    questionnaire.open.len()..=questionnaire.open.len(),
                )?;
                check_each("texts", texts, |text| check_text("", text, 0..=Answers::LONGEST_TEXT))
            }
            (Some(Step::Guess), Work::Guess(guesses)) => {
                check_count("guess", guesses.len(), "guesses", study.rounds()..=study.rounds())
            }
            _ => Err(Problem::at("step", "does not match the study's steps")),
        }
    }

    /// Plays its replay, if it has one, on the frozen content and the seed that was issued.
    pub fn measure(&mut self, study: &Study, group: u32, issued: u32, mark: &mut Bookmark) {
        if let (Some(&Step::Play(round)), Work::Play(play)) =
            (study.steps().get(self.step), &mut self.work)
        {
            let content = &study.arms[study.order(group)[round]].content;
            play.measured = play
                .replay
                .as_ref()
                .map(|replay| Measured::of(content, Step::seed(issued, round), replay, mark));
        }
    }
}

impl Document for Part {
    const KIND: &'static str = "save";
    const MAX_BYTES: usize = 512 << 10;

    /// A part makes sense only in its study: see [`Part::check_in`].
    fn check(&self) -> Result<(), Problem> {
        Ok(())
    }
}
