//! The options that say how to read a table of answers.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use game::Document;
use study::table::{self, Options, Table};
use study::{Design, Form, Questionnaire};

use crate::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading a table")]
pub struct Arguments {
    /// short, full, or a questionnaire's file [default: the form with as many statements].
    #[arg(long, value_name = "FORM|FILE")]
    questionnaire: Option<PathBuf>,
    /// The column that holds the arm [default: arm].
    #[arg(long, value_name = "COLUMN")]
    arm: Option<String>,
    /// The column that says who answered [default: participant, if there is one].
    #[arg(long, value_name = "COLUMN")]
    participant: Option<String>,
    /// What comes before each statement's number, or all their columns with commas [default: q].
    #[arg(long, value_name = "PREFIX|LIST")]
    items: Option<String>,
    /// The number that stands for the first answer, where the table leaves it open.
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true)]
    lowest: Option<i32>,
    /// Further codes for a missing answer, with commas. Blank, NA, -9, -99 and 99 are known.
    #[arg(long, value_name = "CODES", allow_hyphen_values = true)]
    missing: Option<String>,
    /// Whether an ID that comes in two arms is one person (within) or two (between).
    #[arg(long, value_parser = ["between", "within"])]
    design: Option<String>,
}

impl Arguments {
    pub fn parse(&self, text: &str) -> Result<Table> {
        let questionnaire = self.questionnaire.as_deref().map(|source| match source.to_str() {
            Some("short") => Ok(Form::Short.questionnaire()),
            Some("full") => Ok(Form::Full.questionnaire()),
            _ => files::read(source, Questionnaire::from_toml),
        });
        let design = |name| if name == "within" { Design::Within } else { Design::Between };
        let options = Options {
            questionnaire: questionnaire.transpose()?,
            arm: self.arm.clone().unwrap_or_default(),
            participant: self.participant.clone().unwrap_or_default(),
            items: self.items.clone().unwrap_or_default(),
            lowest: self.lowest,
            missing: self.missing.clone().unwrap_or_default(),
            design: self.design.as_deref().map(design),
        };
        table::read(text, &options).map_err(|problem| match &*problem.field {
            "" => anyhow!(problem.message),
            option => anyhow!("{} (--{option})", problem.message),
        })
    }
}
