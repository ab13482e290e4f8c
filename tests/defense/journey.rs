//! The tower defense from first screen to comparison.

use ::defense::Director;
use game::Document;
use study::Maker;

use super::play::play_first_level;
use crate::defense_lab::train_and_play;
use crate::harness::{Browser, PHONE, Server};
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
    browser.press("Builders against scripted waves");
    browser.sees("played 20 runs on your difficulty against scripted waves");

    let run = stored_runs(browser).remove(0);
    let director = &run.content.defense().unwrap().director;
    assert!(matches!(director, Director::Paper(played) if played.to_json() == champion.to_json()));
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
