//! Saves, when the network, the collector or the browser's storage fails.

use game::Document;
use serde_json::json;
use study::{HandIn, Merged, Record};

use super::steps::*;
use crate::harness::{Browser, DESKTOP, PHONE, Server};

#[test]
fn the_code_waits_for_the_last_save_and_a_file_stands_in_meanwhile() {
    let (mut server, browser) = (Server::start(), Browser::open(PHONE));
    let study = server.open(&quick());
    browser.go(&server.at(&study.route()));
    consent(&browser);
    let receipt = Record::receipt(&only_record(&server, &study).key);
    let secret = private_link(&browser).rsplit('/').next().unwrap().to_owned();
    server.kill();
    finish(&browser, "offline");
    browser.sees("Offline");
    let text = browser.download("Download your result file");
    browser.sees(&receipt);
    browser.assert_accessible();
    assert!(!browser.text().contains(CODE) && !kept(&browser).to_string().contains(CODE));
    assert!(!text.contains(&secret));
    let (record, _) = HandIn::from_json(&text).unwrap().merge(&study, None).unwrap();
    assert_whole(&record, &study, "offline");

    browser.go("about:blank");
    server.restart(&[]);
    browser.go(&server.at(&study.route()));
    browser.press("Carry on");
    browser.sees(CODE);
    assert_whole(&only_record(&server, &study), &study, "offline");
    let merged: Merged =
        server.owner().send("POST", &format!("studies/{}/records", study.id), &text).ok();
    assert_eq!(merged, Merged::Duplicate);
}

#[test]
fn lost_replies_and_a_reload_give_exactly_one_record() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&quick());
    // Each write arrives, and its reply is lost, until the test says otherwise.
    browser.before_each_page(
        "const real = fetch; window.losing = true;
         window.fetch = async (url, options) => {
             const reply = await real(url, options);
             if (options?.body && losing) throw new TypeError('lost');
             return reply;
         }",
    );
    browser.go(&server.at(&study.route()));
    browser.press("Continue");
    agree(&browser);
    browser.sees("Not done yet");
    browser.reload();
    browser.sees("Not done yet");
    browser.eval("losing = false");
    play(&browser);
    answer(&browser, "once");
    saved(&browser);
    browser.eval("losing = true");
    guess(&browser, 1);
    browser.sees("Not saved yet");
    assert!(!browser.text().contains(CODE));
    browser.eval("losing = false");
    browser.sees(CODE);
    let record = only_record(&server, &study);
    assert_whole(&record, &study, "once");
    assert_eq!((record.sittings, record.parts.len()), (1, 3));
}

#[test]
fn with_cookies_and_storage_blocked_it_finishes_even_across_a_reload_offline() {
    let blocked = json!({ "profile.default_content_setting_values.cookies": 2 });
    let (server, browser) = (Server::start(), Browser::with_preferences(PHONE, blocked));
    let study = server.open(&quick());
    browser.go(&server.at(&study.route()));
    assert_eq!(browser.eval("try { localStorage } catch { return 'blocked' }"), "blocked");
    consent(&browser);
    cut_off(&browser, true);
    play(&browser);
    rate(&browser, "no storage");
    browser.reload();
    browser.sees("14 of 14 answered");
    browser.press("Continue");
    guess(&browser, 1);
    cut_off(&browser, false);
    browser.sees(CODE);
    assert_whole(&only_record(&server, &study), &study, "no storage");
    withdraw(&browser);
    browser.sees("You have withdrawn");
    let left = browser.eval("return [history.state, ...playtune.unsaved.values()]");
    assert!(!left.to_string().contains("secret"), "{left}");
}

#[test]
fn an_oversized_replay_is_refused_visibly_and_the_answers_still_save() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let study = server.open(&quick());
    // Spaces between the actions make the last replay as large as hours of play would.
    browser.before_each_page(
        r#"const real = fetch;
           const swell = (body) => body.replace('"actions":"', '$&' + ' '.repeat(525_000));
           window.fetch = (url, options) =>
               real(url, options?.body?.includes('"done":true') ? { ...options, body: swell(options.body) } : options)"#,
    );
    browser.go(&server.at(&study.route()));
    consent(&browser);
    finish(&browser, "long run");
    browser.sees(CODE);
    browser.sees("too large to send");
    let record = only_record(&server, &study);
    assert!(record.is_finished(&study) && play_in(&record, 0).oversized);
    assert_eq!(answers_in(&record, 0).texts, ["long run"]);
}

#[test]
fn the_clock_pauses_in_a_hidden_tab_and_hidden_time_is_kept_apart() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut plan = quick();
    plan.protocol.minutes = Some(0.2);
    let study = server.open(&plan);
    // The test moves the page's time, so that the figures are exact.
    browser.before_each_page("window.time = Date.now(); Date.now = () => time");
    browser.go(&server.at(&study.route()));
    consent(&browser);
    browser.press("Start playing");
    browser.sees("0:12");
    browser.eval("time += 4000");
    browser.sees("0:08");
    let other = browser.devtools("Target.createTarget", json!({ "url": "about:blank" }));
    browser.until("document.hidden");
    browser.eval("time += 9000");
    browser.devtools("Target.closeTarget", other);
    browser.devtools("Page.bringToFront", json!({}));
    browser.until("!document.hidden");
    browser.reload();
    browser.sees("0:08");
    browser.eval("time += 8000");
    browser.sees("Time is up");
    let done = || Some(only_record(&server, &study)).filter(|record| record.stage() == 1);
    let record = browser.wait("the round to be saved", done);
    assert_eq!((play_in(&record, 0).played_ms, play_in(&record, 0).hidden_ms), (12_000, 9_000));
}
