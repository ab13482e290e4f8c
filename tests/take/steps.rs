//! What a simulated participant does in the browser, and what the tests look at afterwards.

use std::sync::Arc;

use ::dungeon::Shipped;
use serde_json::{Value, json};
use study::{Answers, ArmPlan, Content, Maker, Measured, Plan, Play, Record, Study, Work};

use crate::dungeon::play::play_to_the_end;
use crate::harness::{Browser, Server, plan};

pub const CODE: &str = "C0MPL3TE";
/// The names of the arms and of their content, which a participant must never see.
pub const SECRET_NAME: &str = "Blinded";

/// A study of two dungeons of one room each, with one open question and a completion code.
pub fn quick() -> Plan {
    let mut plan = plan();
    let arm = |shipped: Shipped, number: u32, maker| {
        let mut dungeon = shipped.dungeon();
        dungeon.rooms.truncate(1);
        dungeon.name = format!("{SECRET_NAME} dungeon {number}");
        let content = Content::Dungeon(Arc::new(dungeon));
        ArmPlan::holding(format!("{SECRET_NAME} arm {number}"), number == 1, &content, maker)
    };
    plan.arms =
        vec![arm(Shipped::Scripted, 1, Maker::Script), arm(Shipped::Tuned, 2, Maker::Agent)];
    let mut questionnaire = plan.form.take().unwrap().questionnaire();
    questionnaire.open = vec!["Anything else?".to_owned()];
    plan.questionnaire = Some(questionnaire);
    plan.protocol.recruiter.completion_code = CODE.to_owned();
    plan
}

pub fn recruited() -> Plan {
    let mut plan = quick();
    plan.protocol.recruiter.id_parameter = "PROLIFIC_PID".to_owned();
    plan
}

/// Loads a page in full, with an empty history entry, as a click on a link in a message does.
pub fn follow(browser: &Browser, link: &str) {
    browser.go("about:blank");
    browser.go(link);
}

pub fn agree(browser: &Browser) {
    browser.click("fieldset:last-of-type input");
    browser.press("I agree");
}

pub fn consent(browser: &Browser) {
    browser.press("Continue");
    agree(browser);
    browser.sees("Start playing");
}

pub fn play(browser: &Browser) {
    browser.press("Start playing");
    play_to_the_end(browser);
    browser.sees("How was");
}

/// Gives every statement the rating 3, and writes `words`.
pub fn rate(browser: &Browser, words: &str) {
    browser.sees("Anything else?");
    for item in 1..=14 {
        browser.click(&format!("fieldset:nth-of-type({item}) label:nth-child(4) input"));
    }
    browser.fill("Anything else?", words);
}

pub fn answer(browser: &Browser, words: &str) {
    rate(browser, words);
    browser.press("Continue");
}

/// Says that an agent made each round.
pub fn guess(browser: &Browser, rounds: usize) {
    browser.sees("One last question");
    for round in 1..=rounds {
        browser.click(&format!("fieldset:nth-of-type({round}) label:nth-of-type(2)"));
    }
    browser.press("Finish");
}

/// From the introduction of a one-round study to its debrief.
pub fn finish(browser: &Browser, words: &str) {
    play(browser);
    answer(browser, words);
    guess(browser, 1);
    browser.sees("About this study");
}

pub fn saved(browser: &Browser) {
    browser.until("document.querySelector('.take-state')?.textContent == 'Saved'");
}

pub fn withdraw(browser: &Browser) {
    browser.press("Leave");
    browser.press("Withdraw and erase");
    browser.press("Yes, erase it");
}

pub fn private_link(browser: &Browser) -> String {
    browser.until("document.querySelector('.share input')?.value").as_str().unwrap().to_owned()
}

/// Everything that the browser keeps for the site, as text.
pub fn kept(browser: &Browser) -> Value {
    browser.eval(
        "return [Object.values(localStorage), Object.values(sessionStorage), history.state ?? [], \
                  document.cookie].flat().filter(Boolean)",
    )
}

pub fn assert_keeps_nothing(browser: &Browser) {
    assert_eq!(kept(browser), json!([]));
}

/// Fails every request to the collector while `blocked`, across reloads, and leaves the site reachable.
/// The failure is in the page, since the developer tools' blocking can let a request through.
pub fn cut_off(browser: &Browser, blocked: bool) {
    let script = format!(
        "window.realFetch ??= fetch;
        window.fetch = (url, options) => {blocked} && /(^|\\/)api\\//.test(url)
            ? Promise.reject(new TypeError('Failed to fetch')) : realFetch(url, options);"
    );
    browser.before_each_page(&script);
    browser.eval(&script);
    if !blocked {
        browser.eval("dispatchEvent(new Event('online'))");
    }
}

#[track_caller]
pub fn only_record(server: &Server, study: &Study) -> Record {
    let mut records = server.records(study);
    assert_eq!(records.len(), 1);
    records.remove(0)
}

pub fn play_in(record: &Record, round: usize) -> &Play {
    let Work::Play(play) = &record.part(2 * round).unwrap().work else { panic!("{record:?}") };
    play
}

pub fn answers_in(record: &Record, round: usize) -> &Answers {
    let Work::Survey(answers) = &record.part(2 * round + 1).unwrap().work else {
        panic!("{record:?}")
    };
    answers
}

/// Fails unless each round was played to its end, replays natively, and was answered as [`rate`] does.
#[track_caller]
pub fn assert_whole(record: &Record, study: &Study, words: &str) {
    assert!(record.is_finished(study), "{record:?}");
    for round in 0..study.rounds() {
        let (play, answers) = (play_in(record, round), answers_in(record, round));
        assert!(matches!(play.measured, Some(Measured::Replayed { over: true, .. })), "{play:?}");
        assert_eq!((&answers.ratings, &*answers.texts[0]), (&vec![Some(3); 14], words));
    }
    let guesses = Work::Guess(vec![Maker::Agent; study.rounds()]);
    assert_eq!(record.part(2 * study.rounds()).unwrap().work, guesses);
}
