//! The columns that describe one room or one wave, as measured by playing the replay again.

use defense::{Attempt, Ending, TowerKind, UnitKind, WaveRecord};
use dungeon::Room;

use super::column::{Column, Row, Value};
use crate::{GameId, Outcome};

/// A round's rooms or waves.
pub fn rows(round: Row) -> Vec<Row> {
    let waves: Vec<usize> = match round.outcome() {
        None => Vec::new(),
        Some(Outcome::Dungeon(outcome)) => vec![1; outcome.deaths.len()],
        Some(Outcome::Defense(outcome)) => outcome.attempts.iter().map(|a| a.waves.len()).collect(),
    };
    let of_stage = |(stage, waves)| (0..waves).map(move |wave| Row { stage, wave, ..round });
    waves.into_iter().enumerate().flat_map(of_stage).collect()
}

pub fn columns(game: GameId) -> Vec<Column> {
    match game {
        GameId::Dungeon => rooms(),
        GameId::Defense => waves(),
    }
}

fn room<'a>(row: &Row<'a>) -> Option<&'a Room> {
    row.arm().content.dungeon()?.rooms.get(row.stage)
}

fn crawl<'a>(row: &Row<'a>) -> Option<&'a dungeon::Outcome> {
    let Outcome::Dungeon(outcome) = row.outcome()? else { return None };
    Some(outcome)
}

fn rooms() -> Vec<Column> {
    vec![
        Column::new("room", "The room's number, from 1", |row| (row.stage + 1).into()),
        Column::new("room_name", "Its name", |row| room(row).map(|room| &room.name).into()),
        Column::new("target_deaths", "The deaths that its designer aimed for", |row| {
            room(row).map(|room| room.target_deaths).into()
        }),
        Column::new("deaths", "How often they died in it", |row| {
            crawl(row).map(|outcome| outcome.deaths[row.stage]).into()
        }),
        Column::flag("cleared", "They cleared it; if not, its deaths were cut short", |row| {
            Some(row.stage < crawl(row)?.cleared as usize)
        }),
    ]
}

fn siege<'a>(row: &Row<'a>) -> Option<&'a defense::Outcome> {
    let Outcome::Defense(outcome) = row.outcome()? else { return None };
    Some(outcome)
}

fn attempt<'a>(row: &Row<'a>) -> Option<&'a Attempt> {
    siege(row)?.attempts.get(row.stage)
}

fn of_wave(name: &str, meaning: &str, value: impl Fn(&WaveRecord) -> f64 + 'static) -> Column {
    Column::new(name, meaning, move |row| {
        Value::from(attempt(row).map(|attempt| value(&attempt.waves[row.wave])))
    })
}

fn waves() -> Vec<Column> {
    let mut columns = vec![
        Column::new("difficulty", "The run's difficulty", |row| {
            siege(row).and_then(|outcome| outcome.difficulty).map(|chosen| chosen.key()).into()
        })
        .coded("easy, normal or hard"),
        Column::new("attempt", "Counts their tries at any level, from 1", |row| {
            (row.stage + 1).into()
        }),
        Column::new("level", "The level's number, from 1", |row| {
            attempt(row).map(|attempt| attempt.level.saturating_add(1)).into()
        }),
        Column::flag("level_won", "The attempt ended in a win; empty if it did not end", |row| {
            Some(attempt(row)?.ending? == Ending::Won)
        }),
        Column::new("wave", "The wave's number in the attempt, from 1", |row| {
            (row.wave + 1).into()
        }),
        of_wave("budget", "The points that the wave could cost", |wave| wave.budget.into()),
        of_wave("lives_lost", "The lives that it took", |wave| wave.lives_lost.into()),
        of_wave("completion", "The mean share of the path that its units covered", |wave| {
            wave.completion.value()
        }),
        of_wave("seconds", "How long it ran, in game time", |wave| wave.seconds.seconds()),
    ];
    columns.extend(UnitKind::ALL.map(|kind| {
        let meaning = format!("{} units in the wave", kind.name());
        of_wave(&format!("sent_{}", kind.key()), &meaning, move |wave| {
            wave.sent[kind as usize].into()
        })
    }));
    columns.extend(TowerKind::ALL.map(|kind| {
        let meaning = format!("{} towers at the launch; an upgraded one counts twice", kind.name());
        of_wave(&format!("towers_{}", kind.key()), &meaning, move |wave| {
            wave.saw[kind as usize].into()
        })
    }));
    columns
}
