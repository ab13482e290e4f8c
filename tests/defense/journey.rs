//! The tower defense from first screen to comparison.

use ::defense::{Champion, Director};
use game::Document;
use study::Maker;

use super::play::play_first_level;
use crate::defense_lab::{finished_champion, train, train_and_play};
use crate::harness::{Browser, DESKTOP, PHONE, Server};
use crate::visitor::{rate_all, stored_runs};

fn play_and_rate(browser: &Browser, done: &str) {
    play_first_level(browser);
    rate_all(browser, 3);
    browser.press(done);
}

/// Run in every engine by [`crate::engines`].
pub fn train_play_answer_compare(server: &Server, browser: &Browser) {
    let champion = train_and_play(server, browser);
    play_and_rate(browser, "See how you compare");
    browser.sees("played 20 runs on your difficulty against evolved waves");
    browser.press("Scripted waves");
    browser.sees("played 20 runs on your difficulty against scripted waves");

    let run = stored_runs(browser).remove(0);
    let director = &run.content.defense().unwrap().director;
    assert!(matches!(director, Director::Paper(played) if played.to_json() == champion.to_json()));
    let progress = run.progress.unwrap();
    assert_eq!(run.content.replay(&progress.replay), Ok(progress));
}

#[test]
fn a_designer_draws_a_curve_trains_flow_and_the_run_against_it_replays_natively() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("lab/defense?director=flow&curve=30_80"));
    browser.sees("curve: must be shares of the path from 0 to 1");
    browser
        .go(&server.at("lab/defense?director=flow&seed=5&population=12&generations=4&workers=2"));
    browser.press("Remove a wave");
    browser.eval("document.querySelector('[aria-label=\"Aim of wave 1\"]').focus()");
    // The up arrow.
    browser.keys("\u{e013}");
    browser.until("location.hash.includes('curve=0.41_0.5_0.6_0.75')");
    browser.assert_accessible();
    browser.press("Start training");
    let champion = finished_champion(&browser);

    let folder = tempfile::tempdir().unwrap();
    let schedule = "--seed 5 --population 12 --generations 4 --out flow.json";
    train(folder.path(), &format!("--director flow --curve 0.41,0.5,0.6,0.75 {schedule}"));
    assert_eq!(std::fs::read_to_string(folder.path().join("flow.json")).unwrap(), champion);

    browser.press("Play against this champion");
    play_and_rate(&browser, "See how you compare");
    browser.sees("The director's aim");
    let run = stored_runs(&browser).remove(0);
    let director = Director::Flow(Champion::from_json(&champion).unwrap());
    assert_eq!(run.content.defense().unwrap().director, director);
    let progress = run.progress.unwrap();
    assert_eq!(run.content.replay(&progress.replay), Ok(progress));
}

#[test]
fn the_blind_test_ends_in_a_comparison_of_both_directors() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.go(&server.at("blind/defense"));
    browser.press("Start round 1");
    for (round, done) in [("Round 1 of 2", "Play round 2"), ("Round 2 of 2", "Make your guess")] {
        browser.sees(round);
        browser.assert_accessible();
        let seen = browser.text().to_lowercase();
        assert!(!seen.contains("scripted") && !seen.contains("evolved"));
        play_and_rate(&browser, done);
    }
    browser.press("The first round");
    browser.sees("played 20 runs on your difficulty against scripted waves");
    browser.sees("played 20 runs on your difficulty against evolved waves");
    browser.sees("What the director saw and sent");
    browser.sees("What the paper's players said");
    browser.assert_fits();
    browser.assert_accessible();
    let makers: Vec<Maker> = stored_runs(&browser).iter().map(|run| run.maker).collect();
    assert!(makers.contains(&Maker::Agent) && makers.contains(&Maker::Script));
}
