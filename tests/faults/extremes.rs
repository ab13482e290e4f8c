//! Content at the very limits that its check allows can be played and analysed.

use std::sync::Arc;

use defense::{Builder, Defense, Difficulty, Skill};
use dungeon::Dungeon;
use game::{Document, Problem, Version};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use study::{ArmPlan, Content, Design, GameId, Maker, Plan, Results, Study, simulated};

use super::damage::fields;
use super::{for_any, within_memory};
use crate::harness::plan;
use crate::stored::analyse;

/// For each field in turn: leave it, or push it down or up.
pub fn pushes() -> impl Strategy<Value = Vec<Option<bool>>> {
    vec(proptest::option::weighted(0.6, any::<bool>()), 211)
}

/// One end of the range that a refusal names.
fn limit(problem: &Problem, up: bool) -> Option<f64> {
    let words: Vec<&str> = problem.message.split_once(" from ")?.1.split([' ', ',']).collect();
    words.get(if up { 2 } else { 0 })?.parse().ok()
}

fn with(whole: &Value, pointers: &[String], number: f64) -> Value {
    let mut changed = whole.clone();
    for pointer in pointers {
        match changed.pointer_mut(pointer) {
            Some(Value::Array(items)) => {
                *items = items.iter().cycle().take(number as usize).cloned().collect();
            }
            Some(value) if number.fract() == 0.0 => *value = json!(number as i64),
            Some(value) => *value = json!(number),
            None => {}
        }
    }
    changed
}

/// Pushes numbers and the lengths of lists as far as they go. The refusals say how far that is.
pub fn stretched<D: Document>(document: &D, pushes: &[Option<bool>]) -> D {
    let mut value: Value = document.to_json().parse().unwrap();
    let read = |value: &Value| D::from_json(&value.to_string());
    // Lists come last, so that most tries are on a short document.
    for lists in [false, true] {
        for (pointers, up) in fields(&value).iter().zip(pushes.iter().cycle()) {
            let (Some(up), Some(now)) = (*up, value.pointer(&pointers[0])) else { continue };
            let (pointers, far) = match (now, lists) {
                (Value::Number(_), false) => (&pointers[..], if up { 1e6 } else { 0.0 }),
                (Value::Array(_), true) => (&pointers[..1], if up { 201.0 } else { 0.0 }),
                _ => continue,
            };
            let mut tried = with(&value, pointers, far);
            if let Err(problem) = read(&tried) {
                let Some(limit) = limit(&problem, up) else { continue };
                tried = with(&value, pointers, limit);
            }
            if read(&tried).is_ok() {
                value = tried;
            }
        }
    }
    read(&value).unwrap()
}

fn study_and_analyse(study: Study) {
    let records = (0..4).map(|index| simulated::record(&study, index, 1, 1 << 40)).collect();
    let results = Results { version: Version, study, closed: true, records, withdrawn: Vec::new() };
    analyse(&Results::from_json(&results.to_json()).unwrap());
}

fn study_of(content: &Content) -> Study {
    let mut plan = Plan { game: content.game(), ..plan() };
    plan.protocol.minutes = Some(1.0);
    plan.arms[1] = ArmPlan::holding("extreme".to_owned(), false, content, Maker::Agent);
    plan.freeze("s").unwrap()
}

#[test]
fn an_extreme_dungeon_is_played_and_analysed() {
    let usual = dungeon::Shipped::Paper.dungeon();
    for_any("dungeon", 12, pushes(), |pushes| {
        let dungeon: Dungeon = stretched(&usual, &pushes);
        assert_ne!(dungeon, usual);
        within_memory(128, || {
            assert!(dungeon.score(dungeon::simulate(&dungeon, 1, 0..2).mean_deaths()).is_finite());
            study_and_analyse(study_of(&dungeon.into()));
        });
    });
}

#[test]
fn an_extreme_tower_defense_is_played_and_analysed() {
    let usual = proptest::sample::select(defense::Shipped::ALL.to_vec());
    for_any("tower defense", 6, (usual, pushes()), |(usual, pushes)| {
        let game: Defense = stretched(&usual.defense(), &pushes);
        assert_ne!(game, usual.defense());
        within_memory(128, || {
            Builder::new(Skill::Casual, 1).play(&Arc::new(game.clone()), Difficulty::Hard, 1);
            study_and_analyse(study_of(&game.into()));
        });
    });
}

#[test]
fn an_extreme_study_is_analysed() {
    for_any("study", 6, (pushes(), 2..=8usize, any::<bool>()), |(pushes, arms, within)| {
        let mut plan = Plan { game: GameId::Dungeon, ..plan() };
        plan.questionnaire = plan.form.take().map(|form| stretched(&form.questionnaire(), &pushes));
        plan.protocol.design = if within { Design::Within } else { Design::Between };
        let other = plan.arms[1].clone();
        plan.arms.extend((2..arms).map(|n| ArmPlan { name: n.to_string(), ..other.clone() }));
        (plan.protocol.minutes, plan.protocol.places) = (Some(1.0), Some(1));
        plan.protocol = stretched(&plan, &pushes).protocol;
        within_memory(128, || study_and_analyse(plan.freeze("s").unwrap()));
    });
}

#[test]
fn stretching_reaches_the_limits() {
    let dungeon = stretched(&dungeon::Shipped::Paper.dungeon(), &[Some(true)]);
    assert_eq!(dungeon.hero.health, dungeon::limits::POINTS);
    assert_eq!(dungeon.rooms.len(), dungeon::limits::ROOMS);
    study_and_analyse(study_of(&dungeon.into()));
    let game = stretched(&defense::Shipped::Tuned.defense(), &[Some(true)]);
    assert_eq!((game.rules.lives, game.levels.len()), (1000, defense::limits::LEVELS));
    Builder::new(Skill::Expert, 1).play(&Arc::new(game.clone()), Difficulty::Hard, 1);
    study_and_analyse(study_of(&game.into()));
}
