//! A study that is being written. It holds what was typed, whether or not that makes sense yet.

use std::str::FromStr;

use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use study::{ArmPlan, Form, GameId, Item, Plan, Protocol, Question, Questionnaire, Study};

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

    fn plan(&self, faults: &mut Vec<Problem>) -> Plan {
        let mut protocol = self.protocol.clone();
        protocol.minutes =
            number(&self.minutes, "protocol.minutes", "a number, such as 7.5", faults);
        protocol.places = number(&self.places, "protocol.places", "a whole number", faults);
        protocol.margin = number(&self.margin, "protocol.margin", "a number, such as 0.5", faults)
            .unwrap_or_else(Protocol::usual_margin);
        protocol.recruiter = self.service.settle(&protocol.recruiter);
        faults.extend(self.service.check(&protocol.recruiter).err());
        for question in &mut protocol.questions {
            question.options = options(question);
        }

        let mut questionnaire =
            Questionnaire { open: self.open.clone(), ..self.questionnaire.clone() };
        for Attention { text, answer } in &self.attention {
            let scale = &questionnaire.scale;
            let position = scale.labels.iter().position(|label| label == answer);
            if position.is_none() {
                let problem =
                    Problem::at("expect", "choose an answer on this questionnaire's scale");
                faults.push(problem.in_item("questionnaire.items", questionnaire.items.len()));
            }
            let expect = Some(scale.lowest + position.unwrap_or(0) as i32);
            questionnaire.items.push(Item { text: text.clone(), expect });
        }
        let form = self.form().filter(|_| self.attention.is_empty() && self.open.is_empty());
        Plan {
            version: Version,
            game: self.game,
            form,
            protocol,
            arms: self.arms.clone(),
            questionnaire: form.is_none().then_some(questionnaire),
        }
    }

    /// The plan that this draft makes and the study that would freeze into, or all that is wrong.
    pub fn review(&self) -> Result<(Plan, Study), Vec<Problem>> {
        let mut faults = Vec::new();
        let mut plan = self.plan(&mut faults);
        // Freezing stops at the first fault, so each is set aside in turn to find the next.
        loop {
            match plan.freeze("preview") {
                Ok(study) if faults.is_empty() => return Ok((plan, study)),
                Ok(_) => return Err(faults),
                Err(fault) if faults.contains(&fault) => return Err(faults),
                Err(fault) => {
                    set_aside(&mut plan, &fault.field);
                    faults.push(fault);
                }
            }
        }
    }
}

/// A question's options, from the lines that were typed.
pub fn options(question: &Question) -> Vec<String> {
    let lines = question.options.iter().map(|line| line.trim().to_owned());
    lines.filter(|line| !line.is_empty()).collect()
}

fn number<T: FromStr>(text: &str, field: &str, kind: &str, faults: &mut Vec<Problem>) -> Option<T> {
    let parsed = Some(text.trim()).filter(|text| !text.is_empty())?.parse().ok();
    if parsed.is_none() {
        faults.push(Problem::at(field, format!("must be {kind}")));
    }
    parsed
}

/// Puts something harmless in a field that is at fault.
fn set_aside(plan: &mut Plan, field: &str) {
    let path: Vec<&str> = field.split(['.', '[', ']']).filter(|part| !part.is_empty()).collect();
    let index = path.iter().find_map(|part| part.parse::<usize>().ok()).map_or(0, |n| n - 1);
    let (protocol, filler) = (&mut plan.protocol, field.to_owned());
    match (&path[..], &mut plan.questionnaire) {
        (["protocol", "title"], _) => protocol.title = filler,
        (["protocol", "information"], _) => protocol.information = filler,
        (["protocol", "consent"], _) => protocol.consent = filler,
        (["protocol", "debrief"], _) => protocol.debrief = filler,
        (["protocol", "minutes"], _) => protocol.minutes = None,
        (["protocol", "places"], _) => protocol.places = None,
        (["protocol", "primary"], _) => protocol.primary = None,
        (["protocol", "margin"], _) => protocol.margin = Protocol::usual_margin(),
        (["protocol", "recruiter", ..], _) => protocol.recruiter = Default::default(),
        (["protocol", "questions", _, ..], _) => {
            protocol.questions[index] = Question { text: filler, options: vec![], admit: vec![] };
        }
        (["questionnaire", "items", _, ..], Some(own)) => own.items[index].text = filler,
        (["questionnaire", "open", _], Some(own)) => own.open[index] = filler,
        (["arms", _, "content", ..], _) => plan.arms[index].content = "scripted".to_owned(),
        (["arms", _, ..], _) => plan.arms[index].name = filler,
        _ => {}
    }
}
