//! A study as a researcher writes it.

use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};

use crate::{Arm, Content, Form, GameId, Maker, PlayLink, Protocol, Questionnaire, Study};

/// A study file. It may name shipped content, which a later release could change; a [`Study`] cannot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    pub version: Version<1>,
    pub game: GameId,
    /// A shipped questionnaire. Give either this or `questionnaire`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<Form>,
    pub protocol: Protocol,
    pub arms: Vec<ArmPlan>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub questionnaire: Option<Questionnaire>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmPlan {
    /// For the researcher; participants never see it.
    pub name: String,
    #[serde(default)]
    pub control: bool,
    /// The name of shipped content, or a play link copied from a lab.
    pub content: String,
    /// The true answer to "who made this?". Shipped content and a lab's link supply their own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maker: Option<Maker>,
}

impl ArmPlan {
    /// An arm that holds `content` itself.
    pub fn holding(name: String, control: bool, content: &Content, maker: Maker) -> Self {
        Self { name, control, content: format!("link={}", content.to_link()), maker: Some(maker) }
    }

    pub fn resolve(&self, game: GameId) -> Result<Arm, Problem> {
        let (content, maker) =
            PlayLink::read(game, &self.content).map_err(|problem| problem.inside("content"))?;
        Ok(Arm {
            name: self.name.clone(),
            control: self.control,
            maker: self.maker.unwrap_or(maker),
            content,
        })
    }
}

impl Plan {
    pub fn questionnaire(&self) -> Result<Questionnaire, Problem> {
        match (self.form, &self.questionnaire) {
            (Some(form), None) => Ok(form.questionnaire()),
            (None, Some(own)) => Ok(own.clone()),
            _ => Err(Problem::at(
                "form",
                "give either a form (short or full) or a [questionnaire], not both",
            )),
        }
    }

    /// Fixes everything that participants will meet.
    pub fn freeze(&self, id: &str) -> Result<Study, Problem> {
        Study::check_arm_count(self.arms.len())?;
        let resolve = |(index, arm): (usize, &ArmPlan)| {
            arm.resolve(self.game).map_err(|p| p.in_item("arms", index))
        };
        let study = Study {
            version: Version,
            id: id.to_owned(),
            protocol: self.protocol.clone(),
            questionnaire: self.questionnaire()?,
            arms: self.arms.iter().enumerate().map(resolve).collect::<Result<_, _>>()?,
        };
        Study::check_size(study.to_json().len() as u64)?;
        study.check().map(|()| study)
    }
}

impl From<&Study> for Plan {
    /// A plan for a copy, with the very content that was frozen.
    fn from(study: &Study) -> Self {
        let form = [Form::Short, Form::Full]
            .into_iter()
            .find(|form| form.questionnaire() == study.questionnaire);
        let arm =
            |arm: &Arm| ArmPlan::holding(arm.name.clone(), arm.control, &arm.content, arm.maker);
        Self {
            version: Version,
            game: study.game(),
            form,
            protocol: study.protocol.clone(),
            arms: study.arms.iter().map(arm).collect(),
            questionnaire: form.is_none().then(|| study.questionnaire.clone()),
        }
    }
}

impl Document for Plan {
    const KIND: &'static str = "study file";

    fn check(&self) -> Result<(), Problem> {
        self.freeze("draft").map(drop)
    }
}

/// A study file that is read only to be frozen. [`Plan::freeze`] is then its check, and runs once.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unfrozen(pub Plan);

impl Document for Unfrozen {
    const KIND: &'static str = Plan::KIND;

    fn check(&self) -> Result<(), Problem> {
        Ok(())
    }
}
