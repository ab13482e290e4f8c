//! Makes a study of a draft, or finds all that is wrong with it.

use std::str::FromStr;

use game::{Problem, Version};
use study::{Item, Plan, Protocol, Question, Questionnaire, Study};

use super::draft::{Attention, Draft};

impl Draft {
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
