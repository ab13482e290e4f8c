//! Files as a release wrote them. They must open whole in every later one. The files in `v1/` are
//! never edited; their people are simulated.

use std::fs;
use std::sync::Arc;

use defense::{Builder, Champion, Defense, Difficulty, Skill};
use dungeon::Dungeon;
use game::{Document, Problem};
use serde_json::Value;
use study::analysis::{Analysis, Exclusions};
use study::history::History;
use study::tidy::Tidy;
use study::{HandIn, Measured, Plan, Results, Work};
use tuning::defense::{Checkpoint, Job};

use crate::harness::{Browser, DESKTOP, Server, repository};

pub fn file(name: &str) -> String {
    fs::read_to_string(repository(&format!("tests/stored/v1/{name}"))).unwrap()
}

/// Reads a document, puts it to its use, and gives it back as JSON.
pub type Reader = fn(&str) -> Result<String, Problem>;

fn used<D: Document>(json: &str, put_to_use: impl FnOnce(&D)) -> Result<String, Problem> {
    let document = D::from_json(json)?;
    put_to_use(&document);
    Ok(document.to_json())
}

pub fn analyse(results: &Results) {
    Analysis::of_results(results, &Exclusions::none());
    Tidy::ALL.iter().for_each(|table| drop(table.write(results, &Exclusions::usual())));
}

pub const READERS: &[(&str, Reader)] = &[
    ("dungeon.json", |json| {
        used(json, |dungeon: &Dungeon| drop(dungeon::simulate(dungeon, 1, 0..2)))
    }),
    ("defense.json", |json| {
        used(json, |game: &Defense| {
            drop(Builder::new(Skill::Casual, 1).play(
                &Arc::new(game.clone()),
                Difficulty::Normal,
                1,
            ))
        })
    }),
    ("champion.json", |json| used(json, |_: &Champion| ())),
    ("training.json", |json| {
        used(json, |saved: &Checkpoint| drop(Job::resume(saved.clone()).step()))
    }),
    ("history.json", |json| {
        used(json, |history: &History| {
            for run in &history.runs {
                let _ = (
                    run.scores(),
                    run.progress.as_ref().map(|progress| run.content.replay(&progress.replay)),
                );
            }
        })
    }),
    ("plan.json", |json| used(json, |plan: &Plan| drop(plan.freeze("x")))),
    ("hand-in.json", |json| {
        used(json, |file: &HandIn| {
            drop(file.study.as_ref().map(|study| file.clone().merge(study, None)))
        })
    }),
    ("dungeon-results.json", |json| used(json, analyse)),
    ("defense-results.json", |json| used(json, analyse)),
];

/// Whether `now` holds all of `then`. A later release may add keys.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(a, b)| holds(a, b))
        }
        _ => now == then,
    }
}

#[test]
fn every_file_opens_whole() {
    for (name, read) in READERS {
        let now = read(&file(name)).unwrap_or_else(|problem| panic!("{name}: {problem}"));
        assert!(holds(&now.parse().unwrap(), &file(name).parse().unwrap()), "{name}");
    }
    assert_eq!(
        Dungeon::from_link(file("dungeon.link").trim()),
        Dungeon::from_json(&file("dungeon.json"))
    );
}

#[test]
fn every_replay_plays_as_it_did() {
    let runs = |name| History::from_json(&file(name)).unwrap().runs;
    let runs = [runs("history.json"), runs("directors-history.json")].concat();
    assert_eq!(runs.len(), 6);
    for run in runs {
        let progress = run.progress.unwrap();
        assert_eq!(run.content.replay(&progress.replay), Ok(progress));
    }
}

#[test]
fn the_database_opens_whole() {
    let mut server = Server::start();
    server.kill();
    fs::remove_dir_all(server.data()).and_then(|()| fs::create_dir(server.data())).unwrap();
    rusqlite::Connection::open(server.data().join("playtune.sqlite"))
        .unwrap()
        .execute_batch(&file("database.sql"))
        .unwrap();
    server.restart(&[]);
    let Results { study, records, .. } = Results::from_json(&file("dungeon-results.json")).unwrap();
    let details: study::wire::Details = server.owner().get(&format!("studies/{}", study.id)).ok();
    assert_eq!((&details.study, &server.records(&study)), (&study, &records));
    let finished = records.iter().filter(|record| record.is_finished(&study)).count();
    let summary = details.summary;
    assert_eq!((summary.joined as usize, summary.finished as usize), (records.len(), finished));
    let replayed = |work: &Work| matches!(work, Work::Play(play) if matches!(play.measured, Some(Measured::Replayed { .. })));
    assert!(records.iter().flat_map(|record| &record.parts).any(|part| replayed(&part.work)));
}

#[test]
fn a_lesson_opens_whole() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at(file("lesson.link").trim()));
    browser.sees("A stored lesson");
    browser.sees("compare with your neighbours");
    let labels = "[...document.querySelectorAll('.lab label')].map((label) => label.innerText)";
    let offered =
        browser.eval(&format!("return {labels}.join(' ').split(/\\s+/).join(' ').trim()"));
    assert_eq!(offered, "2 10 500 Full speed Seed Learning Frozen");
    browser.press("Open the full lab");
    browser.until("['tuner=cacla', 'speed=fast'].every((pair) => location.hash.includes(pair))");
}
