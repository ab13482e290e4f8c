//! The columns that describe a person.

use std::time::{Duration, UNIX_EPOCH};

use super::column::{Column, Row};
use crate::analysis::Rule;
use crate::{Step, Study};

/// The last second of the year 9999, which is as far as the format goes.
const LAST_SECOND: u64 = 253_402_300_799;

/// The columns that every table starts with.
pub fn identity() -> Vec<Column> {
    let rules = Rule::ALL.map(|rule| format!("{}: {}", rule.key(), rule.meaning()));
    vec![
        Column::new("participant", "A pseudonym, the same in every table", |row| {
            (&row.record.key).into()
        }),
        Column::flag("simulated", "Made by a program, not a person", |row| {
            Some(row.record.simulated)
        }),
        Column::flag("excluded", "Left out of the analysis", |row| Some(!row.reasons.is_empty())),
        Column::new("excluded_for", "Why, with spaces between reasons", |row| row.reasons.into())
            .coded(format!("incomplete: did not complete every survey | {}", rules.join(" | "))),
    ]
}

pub fn columns(study: &Study) -> Vec<Column> {
    let mut columns: Vec<Column> = (0..study.rounds())
        .map(|round| {
            let (name, meaning) = match study.rounds() {
                1 => ("arm".to_owned(), "The arm they were assigned".to_owned()),
                _ => (format!("arm_{}", round + 1), format!("Their arm in round {}", round + 1)),
            };
            Column::new(name, meaning, move |row| (&row.in_round(round).arm().name).into())
        })
        .collect();
    columns.extend([
        Column::flag("finished", "Did every step", |row| Some(row.record.is_finished(row.study))),
        Column::new("stopped_at", "The first step that they did not complete", |row| {
            stop(row).into()
        })
        .coded("play N or survey N for round N, guess, or empty"),
        Column::new("joined", "When they consented, in UTC", |row| time(row.record.joined).into()),
        Column::new("last_saved", "When they last saved, in UTC", |row| {
            time(row.record.active).into()
        }),
        Column::new("browsers", "How many browsers they used", |row| row.record.sittings.into()),
        Column::flag("played_before", "Said that they had played this game before", |row| {
            Some(row.record.intake.played_before)
        }),
    ]);
    columns.extend(study.protocol.questions.iter().enumerate().map(|(index, question)| {
        Column::new(format!("background_{}", index + 1), &question.text, move |row| {
            row.record.intake.answers.get(index).into()
        })
        .coded(question.options.join(" | "))
    }));
    columns
}

fn stop(row: &Row) -> Option<String> {
    Some(match row.study.steps().get(row.record.stage())? {
        Step::Play(round) => format!("play {}", round + 1),
        Step::Survey(round) => format!("survey {}", round + 1),
        Step::Guess => "guess".to_owned(),
    })
}

fn time(milliseconds: u64) -> String {
    let since = Duration::from_secs((milliseconds / 1000).min(LAST_SECOND));
    humantime::format_rfc3339_seconds(UNIX_EPOCH + since).to_string()
}
