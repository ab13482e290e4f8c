//! A visitor's own runs and answers, as kept in the browser and in an exported file.

use game::{Checksum, Document, Problem, Version, check_each, check_range};
use serde::{Deserialize, Serialize};

use crate::{Content, Form, Maker, Progress, Ratings, check_id};

/// One run, with the content it was played on and the answers given after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub version: Version<1>,
    /// Letters and digits.
    pub id: String,
    /// Milliseconds since 1970.
    pub started: u64,
    pub content: Content,
    pub maker: Maker,
    pub seed: u64,
    /// `None` until the first action.
    pub progress: Option<Progress>,
    pub survey: Option<Survey>,
    pub blind: Option<Blind>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub form: Form,
    pub ratings: Ratings,
    /// Whether it was handed in.
    pub done: bool,
}

/// Marks an entry as one of the two in a blind test.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blind {
    /// The same on both entries.
    pub pair: String,
    /// Whether this one is played first or second: 1 or 2.
    pub turn: u32,
    /// Who the visitor took its maker to be.
    pub guess: Option<Maker>,
}

impl Entry {
    pub fn new(id: String, started: u64, content: Content, maker: Maker, seed: u64) -> Self {
        Self {
            version: Version,
            id,
            started,
            content,
            maker,
            seed,
            progress: None,
            survey: None,
            blind: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.progress.as_ref().is_some_and(|progress| progress.over)
    }

    /// Whether its maker must stay off the screen, because the guess is still to come.
    pub fn is_masked(&self) -> bool {
        self.blind.as_ref().is_some_and(|blind| blind.guess.is_none())
    }

    /// The component scores, once the survey is handed in.
    pub fn scores(&self) -> Option<Vec<Option<f64>>> {
        let survey = self.survey.as_ref().filter(|survey| survey.done)?;
        Some(survey.form.questionnaire().scores(&survey.ratings))
    }

    /// Whether this holds everything that `earlier` does, so that it can replace it.
    pub fn includes(&self, earlier: &Self) -> bool {
        let answers_kept = match (&self.survey, &earlier.survey) {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(now), Some(then)) => now == then || (now.done && !then.done),
        };
        let guess = |entry: &Self| entry.blind.as_ref().and_then(|blind| blind.guess);
        (&self.content, self.seed) == (&earlier.content, earlier.seed)
            && self.continues(earlier)
            && answers_kept
            && (guess(earlier).is_none() || guess(self) == guess(earlier))
    }

    fn actions(&self) -> Vec<&str> {
        self.progress
            .iter()
            .flat_map(|progress| progress.replay.actions.split_ascii_whitespace())
            .collect()
    }

    /// Whether its actions begin with those of `earlier`, whose last wait may since have grown.
    fn continues(&self, earlier: &Self) -> bool {
        use defense::Action::Wait;
        let (now, then) = (self.actions(), earlier.actions());
        let Some((last, before)) = then.split_last() else { return true };
        let grew = |word: &str| matches!((word.parse(), last.parse()), (Ok(Wait(a)), Ok(Wait(b))) if a >= b);
        now.starts_with(before)
            && now.get(before.len()).is_some_and(|word| word == last || grew(word))
    }

    /// What to store when this arrives and `stored` looks up what is already there: nothing if it
    /// is old news, and a copy under another id if the two went different ways.
    pub fn merge(mut self, stored: impl Fn(&str) -> Option<Self>) -> Option<Self> {
        while let Some(existing) = stored(&self.id) {
            if existing.includes(&self) {
                return None;
            }
            if self.includes(&existing) {
                break;
            }
            // The id follows from the entry, so importing the same file twice adds it once.
            let tag = Checksum::new().with_text(&self.to_json()).value();
            self.id = format!("{:.24}{tag:08x}", self.id);
        }
        Some(self)
    }
}

impl Document for Entry {
    const KIND: &'static str = "run";
    const MAX_BYTES: usize = 4 << 20;

    fn check(&self) -> Result<(), Problem> {
        check_id("id", &self.id)?;
        check_range("started", self.started, 0..=1 << 48)?;
        self.content.check().map_err(|problem| problem.inside("content"))?;
        if let Some(progress) = &self.progress {
            progress.replay.check().map_err(|problem| problem.inside("progress.replay"))?;
        }
        if let Some(survey) = &self.survey {
            survey
                .form
                .questionnaire()
                .check_ratings(&survey.ratings)
                .map_err(|p| p.inside("survey"))?;
        }
        self.blind.iter().try_for_each(|blind| {
            check_id("blind.pair", &blind.pair)?;
            check_range("blind.turn", blind.turn, 1..=2)
        })
    }
}

/// An exported history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct History {
    pub version: Version<1>,
    pub runs: Vec<Entry>,
}

impl Document for History {
    const KIND: &'static str = "history";
    const MAX_BYTES: usize = 32 << 20;

    fn check(&self) -> Result<(), Problem> {
        check_each("runs", &self.runs, Entry::check)
    }
}
