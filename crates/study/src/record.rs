//! What one participant did.

use game::{Problem, check_count, check_each, check_range};
use serde::{Deserialize, Serialize};

use crate::{Answers, Intake, Maker, Part, Play, Study, Work, check_id};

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

    fn place_of(&self, part: &Part) -> Option<usize> {
        self.parts.iter().position(|old| (old.sitting, old.step) == (part.sitting, part.step))
    }

    /// Whether a part is news: its sitting has saved neither a later nor a final one for that step.
    pub fn lacks(&self, part: &Part) -> bool {
        let old = self.place_of(part).map(|index| &self.parts[index]);
        old.is_none_or(|old| !old.done && old.revision < part.revision)
    }

    /// Takes in a part that it [lacks](Record::lacks), and returns whether it did. No sitting can
    /// change another's parts.
    pub fn save(&mut self, mut part: Part) -> bool {
        if !self.lacks(&part) {
            return false;
        }
        let old = self.place_of(&part).map(|index| self.parts.remove(index).work);
        if let (Some(Work::Play(old)), Work::Play(new)) = (old, &mut part.work)
            && new.replay.is_none()
        {
            (new.replay, new.measured) = (old.replay, old.measured);
        }
        self.sittings = self.sittings.max(part.sitting + 1);
        self.parts.push(part);
        true
    }

    /// Takes in what another copy of this record has more of.
    pub fn absorb(&mut self, other: Self) {
        self.active = self.active.max(other.active);
        other.parts.into_iter().for_each(|part| _ = self.save(part));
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
