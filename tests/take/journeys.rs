//! Whole studies, from the link to the completion code.

use axum::http::Uri;
use game::Document;
use serde_json::json;
use study::{Design, GameId, HandIn, Maker, Measured, Merged, Question, Study};

use super::steps::*;
use crate::harness::{Browser, DESKTOP, PHONE, Server, StaticHost, plan};

/// Stands in for a recruiter's completion page, and shows the address that it was sent.
fn recruiter() -> (tokio::runtime::Runtime, String) {
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let page = axum::Router::new().fallback(async |uri: Uri| format!("Credited {uri}"));
    runtime.spawn(axum::serve(listener, page).into_future());
    (runtime, url)
}

/// Fails if the page is too wide or inaccessible, names an arm, or links to the rest of the site.
fn assert_blind(browser: &Browser) {
    browser.assert_fits();
    browser.assert_accessible();
    let page = browser.eval("return document.documentElement.outerHTML");
    assert!(!page.as_str().unwrap().contains(SECRET_NAME));
    let ways_out =
        "return [...document.links].filter(a => a.offsetParent && a.host == location.host).length";
    assert_eq!(browser.eval(ways_out), 0);
}

/// The shortest whole study, for every browser engine.
pub fn take_part(server: &Server, browser: &Browser) {
    let study = server.open(&quick());
    browser.go(&server.at(&study.route()));
    consent(browser);
    finish(browser, "fine");
    browser.sees(CODE);
    assert_whole(&only_record(server, &study), &study, "fine");
}

#[test]
fn a_prolific_study_on_a_phone_is_blind_until_the_debrief() {
    let (server, browser, (_running, prolific)) =
        (Server::start(), Browser::open(PHONE), recruiter());
    let mut plan = recruited();
    plan.protocol.recruiter.completion_url = format!("{prolific}/submissions/complete?cc={CODE}");
    plan.protocol.information =
        "One <b>line</b>.\r\n\r\nSee https://lab.example/a?b=1&c. <img src=x>".into();
    plan.protocol.questions =
        vec![Question { text: "Your games".into(), options: vec![], admit: vec![] }];
    let study = server.open(&plan);
    browser.go(&format!(
        "{}?PROLIFIC_PID=5f3a&STUDY_ID=1&SESSION_ID=2#/{}",
        server.url,
        study.route()
    ));
    browser.sees("One <b>line</b>.");
    let prose =
        "return [...document.querySelectorAll('.take-prose *')].map(e => e.href ?? e.tagName)";
    assert_eq!(browser.eval(prose), json!(["P", "P", "https://lab.example/a?b=1&c"]));
    assert_blind(&browser);
    browser.press("Continue");
    browser.fill("Your games", "围棋");
    browser.press("I agree");
    browser.sees("Please answer: Have you played");
    assert_blind(&browser);
    browser.press("Yes");
    browser.press("I agree");
    browser.sees("Ready to play?");
    assert_blind(&browser);
    browser.press("Start playing");
    browser.sees("Choose your weapon");
    assert_blind(&browser);
    crate::dungeon::play::play_to_the_end(&browser);
    rate(&browser, "很好玩, \"really\"");
    browser.reload();
    browser.sees("14 of 14 answered");
    assert_blind(&browser);
    browser.press("Continue");
    browser.sees("One last question");
    assert_blind(&browser);
    guess(&browser, 1);
    browser.sees(CODE);
    browser.assert_fits();
    browser.assert_accessible();

    let record = only_record(&server, &study);
    assert_whole(&record, &study, "很好玩, \"really\"");
    assert!(record.intake.played_before && record.intake.answers == ["围棋"]);
    let right = study.arms[record.group as usize].maker == Maker::Agent;
    browser.sees(if right { "You guessed right." } else { "You guessed otherwise." });
    browser.sees("Your deaths");
    browser.sees("Competence\t3");
    let loaded =
        "return performance.getEntriesByType('resource').every(e => e.name.startsWith(origin))";
    assert_eq!(browser.eval(loaded), true);
    browser.press("Return to get your credit");
    browser.sees(&format!("Credited /submissions/complete?cc={CODE}"));
}

#[test]
fn a_sona_study_within_participants_plays_every_arm_and_returns_the_id() {
    let (server, browser, (_running, sona)) =
        (Server::start(), Browser::open(DESKTOP), recruiter());
    let mut plan = quick();
    plan.protocol.design = Design::Within;
    plan.protocol.recruiter.id_parameter = "id".into();
    plan.protocol.recruiter.completion_url =
        format!("{sona}/webstudy_credit.aspx?survey_code={{id}}");
    let study = server.open(&plan);
    browser.go(&format!("{}?id=40213", server.at(&study.route())));
    consent(&browser);
    for round in 1..=2 {
        browser.sees(&format!("Ready for round {round} of 2?"));
        play(&browser);
        answer(&browser, "alike");
    }
    guess(&browser, 2);
    browser.sees("You guessed right.");
    browser.sees("You guessed otherwise.");
    browser.press("Return to get your credit");
    browser.sees("Credited /webstudy_credit.aspx?survey_code=40213");
    assert_whole(&only_record(&server, &study), &study, "alike");
}

#[test]
fn the_tower_defense_ends_at_its_time_limit() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut plan = quick();
    (plan.game, plan.arms, plan.protocol.minutes) =
        (GameId::Defense, self::plan().arms, Some(0.25));
    let study = server.open(&plan);
    // The page's time stands still until the test has made its move, however slow the machine is.
    browser.before_each_page(
        "const start = Date.now(); globalThis.clock = Date.now; Date.now = () => start",
    );
    browser.go(&server.at(&study.route()));
    consent(&browser);
    browser.sees("You have up to 15 seconds");
    browser.press("Start playing");
    browser.sees("0:15");
    browser.until("document.querySelector('.defense-send') != null");
    if browser.eval("return document.querySelector('.defense-curtain') != null") == true {
        browser.press("Normal");
    }
    browser.click(".defense-send");
    assert_blind(&browser);
    browser.press("Leave");
    browser.sees("You may stop at any time");
    assert_blind(&browser);
    browser.press("Stay in the study");
    browser.eval("Date.now = clock");
    browser.sees("Time is up");
    answer(&browser, "short");
    guess(&browser, 1);
    browser.sees(CODE);
    browser.sees("Lives lost");
    let record = only_record(&server, &study);
    let play = play_in(&record, 0);
    assert_eq!(play.played_ms, 15_000);
    assert!(matches!(play.measured, Some(Measured::Replayed { over: false, .. })), "{play:?}");
}

fn carried(host: &StaticHost, study: &Study, id: &str) -> String {
    format!("{}#/take/dungeon/link/{}?PROLIFIC_PID={id}", host.url, study.to_link())
}

#[test]
fn a_study_in_a_link_ends_with_a_file_and_keeps_each_id_in_its_arm() {
    let (host, browser) = (StaticHost::start(), Browser::open(PHONE));
    let study = recruited().freeze("carried").unwrap();
    browser.go(&carried(&host, &study, "p0"));
    consent(&browser);
    finish(&browser, "no server");
    assert!(!browser.text().contains(CODE));
    let file = HandIn::from_json(&browser.download("Download your result file")).unwrap();
    browser.sees(CODE);
    assert_eq!((file.study.as_ref(), &*file.recruiter_id), (Some(&study), "p0"));
    let (record, merged) = file.merge(&study, None).unwrap();
    assert_whole(&record, &study, "no server");
    assert_eq!(merged, Merged::Added);
    let asked =
        "return performance.getEntriesByType('resource').some(e => e.name.includes('/api/'))";
    assert_eq!(browser.eval(asked), false);

    let draw = |id: &str| {
        browser.eval("localStorage.clear()");
        follow(&browser, &carried(&host, &study, id));
        consent(&browser);
        browser.press("Leave");
        let record =
            HandIn::from_json(&browser.download("Download your result file")).unwrap().record;
        (record.group, record.seed)
    };
    assert_eq!(draw("p0"), (record.group, record.seed));
    assert!((1..10).any(|number| draw(&format!("p{number}")).0 != record.group));
    browser.press("Withdraw and erase");
    browser.press("Yes, erase it");
    browser.sees("You have withdrawn");
    assert_keeps_nothing(&browser);
}

#[test]
fn a_preview_shows_the_chosen_arm_and_stores_and_sends_nothing() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&quick());
    browser.go(&server.at(&format!("take/dungeon/preview/1/{}", study.to_link())));
    browser.sees("Preview.");
    consent(&browser);
    finish(&browser, "trial run");
    browser.sees("A learning agent set its difficulty.");
    browser.sees("Preview.");
    let asked =
        "return performance.getEntriesByType('resource').some(e => e.name.includes('/api/'))";
    assert_eq!(browser.eval(asked), false);
    assert_keeps_nothing(&browser);
    assert!(server.records(&study).is_empty());
    browser.press("Explore Playtune");
    browser.until("playtune.unsaved.size == 0");
}

#[test]
fn a_classrooms_plain_http_serves_a_whole_study() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let study = server.open(&quick());
    browser.go(&server.at(&study.route()).replace("127.0.0.1", "classroom.test"));
    assert_eq!(browser.eval("return isSecureContext"), false);
    consent(&browser);
    finish(&browser, "plain");
    browser.sees(CODE);
    assert_whole(&only_record(&server, &study), &study, "plain");
}
