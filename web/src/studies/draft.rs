//! A study that is being written. It holds what was typed, whether or not that makes sense yet.

use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use study::{ArmPlan, Form, GameId, Item, Plan, Protocol, Questionnaire};

use super::service::Service;
use crate::browser::route::Route;
use crate::browser::{fresh_id, now, storage};

const FOLDER: &str = "studies/draft/";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    version: Version<1>,
    pub edited: u64,
    pub game: GameId,
    pub arms: Vec<ArmPlan>,
    /// Its three numbers give way to the three texts below.
    pub protocol: Protocol,
    pub minutes: String,
    pub places: String,
    pub margin: String,
    pub service: Service,
    /// Without the attention items at its end and its free-text questions, which follow.
    pub questionnaire: Questionnaire,
    pub attention: Vec<Attention>,
    pub open: Vec<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attention {
    pub text: String,
    /// The label of the answer that passes, so that a change of scale cannot silently move it.
    pub answer: String,
}

impl Document for Draft {
    const KIND: &'static str = "draft";
    const MAX_BYTES: usize = 32 << 20;

    /// What was typed may be wrong in any way: see [`Draft::review`]. The rest is not typed.
    fn check(&self) -> Result<(), Problem> {
        game::check_count("arms", self.arms.len(), "arms", 1..=8)?;
        self.questionnaire.check().map_err(|problem| problem.inside("questionnaire"))
    }
}

/// A short random name for a draft or a study.
pub fn short_id() -> String {
    fresh_id()[..12].to_owned()
}

impl Draft {
    /// Keeps a new draft, and gives its editor's address.
    pub fn start(plan: Plan) -> Route {
        let questionnaire = plan.questionnaire().expect("a checked plan has one");
        let Plan { game, arms, protocol, .. } = plan;
        let mut draft = Self {
            version: Version,
            edited: 0,
            game,
            arms,
            minutes: protocol.minutes.map(|n| n.to_string()).unwrap_or_default(),
            places: protocol.places.map(|n| n.to_string()).unwrap_or_default(),
            margin: protocol.margin.to_string(),
            service: Service::of(&protocol.recruiter),
            protocol,
            questionnaire: questionnaire.clone(),
            attention: Vec::new(),
            open: Vec::new(),
        };
        draft.adopt(questionnaire);
        let id = short_id();
        draft.save(&id);
        Self::route(&id)
    }

    pub fn route(id: &str) -> Route {
        Route::to(&format!("studies/draft/{id}"))
    }

    pub fn load(id: &str) -> Option<Result<Self, Problem>> {
        storage::load(&format!("{FOLDER}{id}"))
    }

    /// Returns whether it will outlast the tab.
    pub fn save(&mut self, id: &str) -> bool {
        self.edited = now();
        storage::save(&format!("{FOLDER}{id}"), self)
    }

    pub fn remove(id: &str) {
        storage::remove(&format!("{FOLDER}{id}"));
    }

    /// Each draft with its id, the latest first.
    pub fn all() -> Vec<(String, Result<Self, Problem>)> {
        let ids = storage::keys(FOLDER).into_iter().map(|key| key[FOLDER.len()..].to_owned());
        let mut all: Vec<_> =
            ids.filter_map(|id| Self::load(&id).map(|draft| (id, draft))).collect();
        all.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.as_ref().map_or(0, |d| d.edited)));
        all
    }

    /// Changes the questionnaire, and keeps the items that were added to the last one.
    pub fn adopt(&mut self, mut questionnaire: Questionnaire) {
        let scored = questionnaire.items.iter().rposition(|item| item.expect.is_none());
        let scale = &questionnaire.scale;
        for Item { text, expect } in
            questionnaire.items.split_off(scored.map_or(0, |last| last + 1))
        {
            let answer =
                scale.labels[expect.map_or(0, |value| value - scale.lowest) as usize].clone();
            self.attention.retain(|known| known.text != text);
            self.attention.push(Attention { text, answer });
        }
        self.open.retain(|known| !questionnaire.open.contains(known));
        self.open.append(&mut questionnaire.open);
        self.questionnaire = questionnaire;
    }

    /// The shipped form that the questionnaire is, leaving aside what was added to it.
    pub fn form(&self) -> Option<Form> {
        [Form::Short, Form::Full]
            .into_iter()
            .find(|form| form.questionnaire() == self.questionnaire)
    }
}
