//! The columns that describe one round and its survey.

use super::column::{Column, Row, Value};
use crate::{Maker, Measured, Outcome, Study};

pub fn columns(study: &Study) -> Vec<Column> {
    let questionnaire = &study.questionnaire;
    let scale = &questionnaire.scale;
    let labels = (scale.lowest..).zip(&scale.labels).map(|(at, label)| format!("{label} = {at}"));
    let labels = labels.collect::<Vec<_>>().join(" | ") + " | empty if skipped";

    let items = questionnaire.items.iter().enumerate().map(|(index, item)| {
        let check = item.expect.map(|expect| format!(" (attention item: {expect} is expected)"));
        Column::new(
            format!("q{}", index + 1),
            item.text.clone() + &check.unwrap_or_default(),
            move |row| row.answers().and_then(|answers| answers.ratings[index]).into(),
        )
        .coded(&labels)
    });
    let scores = questionnaire.components.iter().enumerate().map(|(index, component)| {
        let item = |number| match component.reversed.contains(number) {
            true => format!("q{number} reversed"),
            false => format!("q{number}"),
        };
        let items = component.items.iter().map(item).collect::<Vec<_>>().join(", ");
        let meaning = format!("{}: the mean of {items}. {}", component.name, questionnaire.caveat);
        Column::new(format!("score_{}", component.key), meaning.trim_end(), move |row| {
            row.answers()
                .and_then(|answers| row.study.questionnaire.scores(&answers.ratings)[index])
                .into()
        })
        .coded("empty if over a third of its statements were skipped")
    });
    let texts = questionnaire.open.iter().enumerate().map(|(index, question)| {
        Column::new(format!("text_{}", index + 1), question, move |row| {
            row.answers().map(|answers| &answers.texts[index]).into()
        })
        .coded("an apostrophe is put before text that a spreadsheet would run as a formula")
    });
    items.chain(scores).chain(texts).chain(round()).chain(settings()).collect()
}

fn seconds<'a>(milliseconds: Option<u32>) -> Value<'a> {
    milliseconds.map(|milliseconds| f64::from(milliseconds) / 1000.0).into()
}

fn maker(maker: Maker) -> &'static str {
    match maker {
        Maker::Agent => "agent",
        Maker::Script => "script",
        Maker::Unknown => "unknown",
    }
}

fn run(row: &Row) -> Option<&'static str> {
    let play = row.play()?;
    Some(match play.measured.as_ref()? {
        Measured::Mismatch(_) => "mismatch",
        Measured::Replayed { over: true, .. } => "over",
        Measured::Replayed { .. } if play.oversized => "oversized",
        Measured::Replayed { .. } => "stopped",
    })
}

fn round() -> [Column; 7] {
    [
        Column::new("maker", "Who made the content", |row| maker(row.arm().maker).into())
            .coded("agent, script or unknown"),
        Column::new("guess", "Who they thought had made it", |row| {
            row.record.guess(row.round).map(maker).into()
        })
        .coded("agent, script, unknown (could not tell), or empty"),
        Column::new("run", "How their replay ends", |row| run(row).into()).coded(
            "over | stopped before the end | oversized: only its start was saved | mismatch with the game",
        ),
        Column::new("setbacks", "Deaths in the dungeon, or lives lost in the tower defense", |row| {
            row.outcome().map(Outcome::setbacks).into()
        }),
        Column::new("play_seconds", "Time played with the tab in view", |row| {
            seconds(row.play().map(|play| play.played_ms))
        }),
        Column::new("hidden_seconds", "Time in the game with the tab hidden", |row| {
            seconds(row.play().map(|play| play.hidden_ms))
        }),
        Column::new("survey_seconds", "Time on the survey with the tab in view", |row| {
            seconds(row.answers().map(|answers| answers.spent_ms))
        }),
    ]
}

/// The same in every row. They let the table be analysed again by itself.
fn settings() -> [Column; 6] {
    [
        Column::new("questionnaire", "The questionnaire's name", |row| {
            (&row.study.questionnaire.name).into()
        }),
        Column::new("scale_lowest", "The number of the first answer on the scale", |row| {
            row.study.questionnaire.scale.lowest.into()
        }),
        Column::new("control_arm", "The arm that the others are compared with", |row| {
            (&row.study.arms[row.study.control()].name).into()
        }),
        Column::new(
            "primary",
            "The component named beforehand as the primary outcome, if any",
            |row| row.study.protocol.primary.as_ref().into(),
        ),
        Column::new("margin", "The margin of equivalence, in scale points", |row| {
            row.study.protocol.margin.into()
        }),
        Column::flag("closed", "The study had closed", |row| Some(row.closed)),
    ]
}
