//! What one participant did.

use game::{Document, Problem, Replay, check_count, check_each, check_range, check_text, fork};
use serde::{Deserialize, Serialize};

use crate::{Content, Intake, Maker, Outcome, Ratings, Study, check_id};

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// The pseudonym. It grants nothing.
    pub key: String,
    /// See [`Study::order`].
    pub group: u32,
    pub seed: u32,
    /// When they consented and when they last saved, in milliseconds since 1970.
    pub joined: u64,
    pub active: u64,
    pub intake: Intake,
    /// How many browsers have taken part. More than one means it was resumed elsewhere.
    pub sittings: u32,
    /// An earlier record has the same recruiter ID.
    #[serde(default)]
    pub repeat: bool,
    /// Made by the rehearsal, not by a person.
    #[serde(default)]
    pub simulated: bool,
    /// In the order of their last change.
    pub parts: Vec<Part>,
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
    pub fn measure(&mut self, study: &Study, group: u32, issued: u32) {
        if let (Some(&Step::Play(round)), Work::Play(play)) =
            (study.steps().get(self.step), &mut self.work)
        {
            let content = &study.arms[study.order(group)[round]].content;
            play.measured = play
                .replay
                .as_ref()
                .map(|replay| Measured::of(content, Step::seed(issued, round), replay));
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

impl Measured {
    fn of(content: &Content, seed: u64, replay: &Replay) -> Self {
        if replay.seed != seed {
            return Self::Mismatch("seed: is not the one that was issued".to_owned());
        }
        match content.replay(replay) {
            Ok(progress) => Self::Replayed { outcome: progress.outcome, over: progress.over },
            Err(problem) => Self::Mismatch(problem.to_string()),
        }
    }
}

impl Record {
    pub const MOST_SITTINGS: u32 = 20;

    pub fn new(key: String, group: u32, seed: u32, now: u64, intake: Intake) -> Self {
        Self {
            key,
            group,
            seed,
            joined: now,
            active: now,
            intake,
            sittings: 1,
            repeat: false,
            simulated: false,
            parts: Vec::new(),
        }
    }

    /// The code that a participant can show for payment. Its letter keeps a spreadsheet from
    /// reading it as a number.
    pub fn receipt(key: &str) -> String {
        format!("R{key:.10}").to_ascii_uppercase()
    }

    /// Takes in a part, unless its sitting has already saved a later or a final one for that step.
    /// No sitting can change another's parts. Returns whether anything changed.
    pub fn save(&mut self, mut part: Part) -> bool {
        if let Some(index) =
            self.parts.iter().position(|old| (old.sitting, old.step) == (part.sitting, part.step))
        {
            if self.parts[index].done || self.parts[index].revision >= part.revision {
                return false;
            }
            if let (Work::Play(old), Work::Play(new)) =
                (self.parts.remove(index).work, &mut part.work)
                && new.replay.is_none()
            {
                (new.replay, new.measured) = (old.replay, old.measured);
            }
        }
        self.sittings = self.sittings.max(part.sitting + 1);
        self.parts.push(part);
        true
    }

    /// The part that counts for a step: the first that was done, or else the latest.
    pub fn part(&self, step: usize) -> Option<&Part> {
        let mut parts = self.parts.iter().filter(|part| part.step == step);
        parts.clone().find(|part| part.done).or_else(|| parts.next_back())
    }

    /// A round's play, done or not.
    pub fn play(&self, round: usize) -> Option<&Play> {
        let Work::Play(play) = &self.part(2 * round)?.work else { return None };
        Some(play)
    }

    /// A round's survey, once it is done.
    pub fn answers(&self, round: usize) -> Option<&Answers> {
        let part = self.part(2 * round + 1).filter(|part| part.done)?;
        let Work::Survey(answers) = &part.work else { return None };
        Some(answers)
    }

    /// Who they think made a round, once they have finished.
    pub fn guess(&self, round: usize) -> Option<Maker> {
        self.parts.iter().find_map(|part| match &part.work {
            Work::Guess(guesses) if part.done => guesses.get(round).copied(),
            _ => None,
        })
    }

    /// The index of the first step that is not done; one past the last when all are.
    pub fn stage(&self) -> usize {
        (0..).take_while(|&step| self.part(step).is_some_and(|part| part.done)).count()
    }

    pub fn is_finished(&self, study: &Study) -> bool {
        self.stage() == study.steps().len()
    }

    pub fn check_in(&self, study: &Study) -> Result<(), Problem> {
        check_id("key", &self.key)?;
        check_range("group", self.group, 0..=study.groups() - 1)?;
        check_range("joined", self.joined, 0..=1 << 48)?;
        check_range("active", self.active, 0..=1 << 48)?;
        check_range("sittings", self.sittings, 1..=Self::MOST_SITTINGS)?;
        self.intake.check(&study.protocol.questions).map_err(|problem| problem.inside("intake"))?;
        check_count(
            "parts",
            self.parts.len(),
            "parts",
            0..=study.steps().len() * Self::MOST_SITTINGS as usize,
        )?;
        check_each("parts", &self.parts, |part| part.check_in(study))
    }
}
