//! What participants are told and asked, and how the study is to be judged.

use game::{Problem, check_count, check_distinct, check_each, check_name, check_range, check_text};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::Answers;
use crate::questionnaire::SENTENCE;

/// The most characters in the information, the consent text or the debrief.
const PAGE: usize = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Design {
    /// Each person plays one arm.
    #[default]
    Between,
    /// Each person plays every arm, in a counterbalanced order.
    Within,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Protocol {
    /// Participants see it, so it should not give the arms away.
    pub title: String,
    #[serde(default)]
    pub design: Design,
    pub information: String,
    pub consent: String,
    pub debrief: String,
    /// The time limit on each round of play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub minutes: Option<f64>,
    /// How many people each arm takes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub places: Option<u32>,
    /// The key of the component that is tested alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub primary: Option<String>,
    /// Differences smaller than this many scale points count as equivalent.
    #[serde(default = "Protocol::usual_margin")]
    pub margin: f64,
    #[serde(default)]
    pub recruiter: Recruiter,
    /// Screening and background questions, asked before assignment.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Question>,
}

/// How people arrive from, and return to, a service such as Prolific or SONA. Empty text is unset.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Recruiter {
    /// The parameter of the link that holds a person's ID, such as `PROLIFIC_PID`.
    pub id_parameter: String,
    /// Where to send people at the end; `{id}` stands for their ID.
    pub completion_url: String,
    pub completion_code: String,
}

/// What a person who has finished takes back to the recruiter. Empty text is unset.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completion {
    pub url: String,
    pub code: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub text: String,
    /// The answers on offer. With none, it is answered in the person's own words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// Makes it a screening question: only these options let a person take part.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub admit: Vec<String>,
}

/// What a person says of themselves before they are assigned.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Intake {
    /// Someone who has seen this game on Playtune may know its content, and so not be blind.
    pub played_before: bool,
    /// One for each question; empty where it was skipped.
    pub answers: Vec<String>,
}

impl Protocol {
    pub fn usual_margin() -> f64 {
        0.5
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        check_name("title", &self.title)?;
        check_text("information", &self.information, 1..=PAGE)?;
        check_text("consent", &self.consent, 1..=PAGE)?;
        check_text("debrief", &self.debrief, 1..=PAGE)?;
        self.minutes.map_or(Ok(()), |minutes| check_range("minutes", minutes, 0.05..=240.0))?;
        self.places.map_or(Ok(()), |places| check_range("places", places, 1..=50_000))?;
        check_range("margin", self.margin, 0.01..=10.0)?;
        self.recruiter.check().map_err(|problem| problem.inside("recruiter"))?;
        check_count("questions", self.questions.len(), "questions", 0..=30)?;
        check_each("questions", &self.questions, Question::check)
    }
}

impl Recruiter {
    fn check(&self) -> Result<(), Problem> {
        let Self { id_parameter, completion_url: url, completion_code } = self;
        check_text("id_parameter", id_parameter, 0..=64)?;
        check_text("completion_url", url, 0..=2_000)?;
        check_text("completion_code", completion_code, 0..=200)?;
        if !id_parameter.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte))
        {
            return Err(Problem::at("id_parameter", "may hold only letters, digits, _, - and ."));
        }
        if !(url.is_empty() || url.starts_with("https://") || url.starts_with("http://")) {
            return Err(Problem::at("completion_url", "must start with https:// or http://"));
        }
        if url.contains("{id}") && id_parameter.is_empty() {
            return Err(Problem::at(
                "id_parameter",
                "is needed, because the completion URL holds {id}",
            ));
        }
        if url.contains("survey_code=XXXX") {
            return Err(Problem::at(
                "completion_url",
                "still holds SONA's XXXX; write {id} in its place",
            ));
        }
        Ok(())
    }

    /// Refuses a missing ID, and a placeholder that everyone would share.
    pub fn check_id(&self, id: &str) -> Result<(), Problem> {
        let wanted = if self.id_parameter.is_empty() { 0..=0 } else { 1..=200 };
        check_text("recruiter_id", id, wanted)?;
        if id.contains(['{', '%']) || id.chars().any(char::is_control) {
            return Err(Problem::at(
                "recruiter_id",
                "is a placeholder that the recruiter did not fill in",
            ));
        }
        Ok(())
    }

    pub fn completion(&self, id: &str) -> Completion {
        let id = utf8_percent_encode(id, NON_ALPHANUMERIC).to_string();
        Completion {
            url: self.completion_url.replace("{id}", &id),
            code: self.completion_code.clone(),
        }
    }
}

impl Question {
    fn check(&self) -> Result<(), Problem> {
        check_text("text", &self.text, 1..=SENTENCE)?;
        check_count("options", self.options.len(), "options", 0..=50)?;
        check_each("options", &self.options, |option| check_name("", option))?;
        check_distinct("options", &self.options)?;
        check_each("admit", &self.admit, |answer| self.check_offered(answer))
    }

    fn check_offered(&self, answer: &String) -> Result<(), Problem> {
        match self.options.contains(answer) {
            true => Ok(()),
            false => Err(Problem::new("is not one of the question's options")),
        }
    }
}

impl Intake {
    /// Whether these answers pass the screening questions.
    pub fn is_admitted(&self, questions: &[Question]) -> bool {
        let passes = |(question, answer): (&Question, _)| {
            question.admit.is_empty() || question.admit.contains(answer)
        };
        questions.iter().zip(&self.answers).all(passes)
    }

    pub fn check(&self, questions: &[Question]) -> Result<(), Problem> {
        check_count("answers", self.answers.len(), "answers", questions.len()..=questions.len())?;
        let mut questions = questions.iter();
        check_each("answers", &self.answers, |answer| match questions.next() {
            Some(question) if !question.options.is_empty() && !answer.is_empty() => {
                question.check_offered(answer)
            }
            _ => check_text("", answer, 0..=Answers::LONGEST_TEXT),
        })
    }
}
