//! Scoring the survey, and merging histories.

use std::collections::BTreeMap;

use game::{Document, Recorder, Version};
use study::history::{Entry, History, Survey};
use study::{Form, GameId, Progress};

#[test]
fn both_forms_have_the_structure_of_the_geq() {
    let key = |form: Form| -> Vec<Vec<usize>> {
        form.questionnaire().components.into_iter().map(|c| c.items).collect()
    };
    let full: [&[usize]; 7] = [
        &[2, 10, 15, 17, 21],
        &[3, 12, 18, 19, 27, 30],
        &[5, 13, 25, 28, 31],
        &[22, 24, 29],
        &[11, 23, 26, 32, 33],
        &[7, 8, 9, 16],
        &[1, 4, 6, 14, 20],
    ];
    assert_eq!(key(Form::Full), full);
    assert_eq!(key(Form::Short), [[2, 9], [1, 4], [5, 10], [6, 8], [12, 13], [3, 7], [11, 14]]);
}

#[test]
fn a_short_form_statement_scores_on_the_same_component_as_in_the_full_form() {
    let (full, short) = (Form::Full.questionnaire(), Form::Short.questionnaire());
    let mut ratings = vec![None; 33];
    for (value, component) in (0..).zip(&full.components) {
        component.items.iter().for_each(|number| ratings[number - 1] = Some(value));
    }
    assert_eq!(short.scores(&short.carry_over(&full, &ratings)), full.scores(&ratings));
}

#[test]
fn a_component_with_more_than_a_third_missing_has_no_score() {
    let tension = |[a, b, c]: [Option<i32>; 3]| {
        let mut ratings = vec![None; 33];
        (ratings[21], ratings[23], ratings[28]) = (a, b, c);
        Form::Full.questionnaire().scores(&ratings)[3]
    };
    assert_eq!(tension([Some(4), Some(1), Some(1)]), Some(2.0));
    assert_eq!(tension([Some(4), None, Some(1)]), Some(2.5));
    assert_eq!(tension([Some(4), None, None]), None);
}

fn run(actions: &str) -> Entry {
    let (content, maker) = GameId::Dungeon.shipped("table1").unwrap();
    let dungeon = content.dungeon().unwrap();
    let mut recorder = Recorder::<dungeon::Run>::start(dungeon.clone(), 5);
    actions.split(' ').for_each(|action| recorder.act(action.parse().unwrap(), &mut ()).unwrap());
    Entry {
        progress: Some(Progress::of(&recorder)),
        ..Entry::new("a".into(), 0, content, maker, 5)
    }
}

fn merged(arrivals: &[&Entry]) -> Vec<Entry> {
    let mut store = BTreeMap::new();
    for &entry in arrivals {
        let kept = entry.clone().merge(|id| store.get(id).cloned());
        store.extend(kept.map(|entry| (entry.id.clone(), entry)));
    }
    store.into_values().collect()
}

#[test]
fn importing_keeps_the_further_state_once_and_both_when_they_part() {
    let (early, late, other) = (run("L 0"), run("L 0 0"), run("L 0 p"));
    assert_eq!(merged(&[&early, &late, &early]), merged(&[&late]));
    assert_eq!(merged(&[&late, &other, &other, &late]).len(), 2);

    let rated = |rating| Entry {
        survey: Some(Survey { form: Form::Short, ratings: vec![Some(rating); 14], done: true }),
        ..late.clone()
    };
    assert_eq!(merged(&[&rated(1), &late]), [rated(1)]);
    assert_eq!(merged(&[&rated(1), &rated(2)]).len(), 2);
}

#[test]
fn a_history_with_a_rating_off_the_scale_is_refused() {
    let survey = Some(Survey { form: Form::Short, ratings: vec![Some(5); 14], done: true });
    let history = History { version: Version, runs: vec![run("L"), Entry { survey, ..run("L") }] };
    let problem = History::from_json(&history.to_json()).unwrap_err();
    assert_eq!(problem.to_string(), "runs[2].survey.ratings[1]: must be from 0 to 4, not 5");
}

#[test]
fn a_tower_defense_saved_twice_in_one_wave_is_one_run() {
    let saved_after = |ticks: u32| {
        let (content, maker) = GameId::Defense.shipped("scripted").unwrap();
        let mut recorder = Recorder::<defense::Run>::start(content.defense().unwrap().clone(), 5);
        for action in ["d1", "l", &format!("w{ticks}")] {
            recorder.act(action.parse().unwrap(), &mut ()).unwrap();
        }
        Entry {
            progress: Some(Progress::of(&recorder)),
            ..Entry::new("a".into(), 0, content, maker, 5)
        }
    };
    assert_eq!(merged(&[&saved_after(9), &saved_after(25), &saved_after(9)]), [saved_after(25)]);
}
