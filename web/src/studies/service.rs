//! The conventions of the services that recruit participants.

use game::Problem;
use serde::{Deserialize, Serialize};
use study::Recruiter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Service {
    None,
    Prolific,
    Sona,
    Other,
}

impl Service {
    pub const ALL: [Self; 4] = [Self::None, Self::Prolific, Self::Sona, Self::Other];

    pub fn of(recruiter: &Recruiter) -> Self {
        match [Self::Prolific, Self::Sona]
            .into_iter()
            .find(|s| s.parameter() == recruiter.id_parameter)
        {
            Some(service) => service,
            None if *recruiter == Recruiter::default() => Self::None,
            None => Self::Other,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "None",
            Self::Prolific => "Prolific",
            Self::Sona => "SONA",
            Self::Other => "Another",
        }
    }

    /// The parameter that holds a person's ID, where the service settles it.
    fn parameter(self) -> &'static str {
        match self {
            Self::Prolific => "PROLIFIC_PID",
            Self::Sona => "sona_id",
            Self::None | Self::Other => "",
        }
    }

    /// The link to give the service. The ID follows the `#`, so it reaches no server's log.
    pub fn entry(self, link: &str, recruiter: &Recruiter) -> String {
        let placeholder = match self {
            Self::Prolific => "{{%PROLIFIC_PID%}}",
            Self::Sona => "%SURVEY_CODE%",
            Self::None | Self::Other => "",
        };
        match &*recruiter.id_parameter {
            "" => link.to_owned(),
            parameter => format!("{link}?{parameter}={placeholder}"),
        }
    }

    /// The settings that follow from what a researcher pasted.
    pub fn settle(self, typed: &Recruiter) -> Recruiter {
        let url = typed.completion_url.trim();
        let mut settled = Recruiter {
            id_parameter: self.parameter().to_owned(),
            completion_url: url.to_owned(),
            completion_code: typed.completion_code.trim().to_owned(),
        };
        match self {
            Self::None => return Recruiter::default(),
            Self::Other => settled.id_parameter = typed.id_parameter.trim().to_owned(),
            Self::Prolific => {
                let code = url.split(['?', '&']).find_map(|pair| pair.strip_prefix("cc="));
                if settled.completion_code.is_empty() {
                    settled.completion_code = code.unwrap_or_default().to_owned();
                }
            }
            // Whatever stands for the code, usually XXXX, gives way to the person's own.
            Self::Sona => {
                if let Some((before, after)) = url.split_once("survey_code=") {
                    let rest = after.find('&').map_or("", |at| &after[at..]);
                    settled.completion_url = format!("{before}survey_code={{id}}{rest}");
                }
            }
        }
        settled
    }

    /// Refuses settings with which people would finish and not be paid.
    pub fn check(self, settled: &Recruiter) -> Result<(), Problem> {
        let url = &settled.completion_url;
        let message = match self {
            Self::Prolific if url.is_empty() && settled.completion_code.is_empty() => {
                "paste Prolific's completion URL, or its code below"
            }
            Self::Sona if !url.contains("{id}") => {
                "paste SONA's client-side completion URL, which ends in survey_code=XXXX"
            }
            _ => return Ok(()),
        };
        Err(Problem::at("protocol.recruiter.completion_url", message))
    }
}
