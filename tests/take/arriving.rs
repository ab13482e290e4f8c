//! Opening a study's link: for the first time, again, elsewhere, and after someone else.

use serde_json::json;
use study::Question;

use super::steps::*;
use crate::collector::participant::Participant;
use crate::harness::{Browser, DESKTOP, PHONE, Server};

#[test]
fn looking_declining_and_being_screened_out_store_nothing() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut plan = recruited();
    let options = vec!["Under 18".to_owned(), "18 or over".to_owned()];
    plan.protocol.questions =
        vec![Question { text: "Your age".into(), admit: options[1..].into(), options }];
    let study = server.open(&plan);
    browser.go(&format!("{}?PROLIFIC_PID=visitor7", server.at(&study.route())));
    browser.press("I do not want");
    browser.sees("Nothing about you was stored");
    browser.reload();
    browser.press("Continue");
    agree(&browser);
    browser.sees("Please answer: Your age");
    browser.press("Under 18");
    browser.press("I agree");
    browser.sees("This study is not for you");
    browser.assert_accessible();
    assert_keeps_nothing(&browser);
    assert!(server.records(&study).is_empty() && !server.has_on_disk("visitor7"));
}

#[test]
fn full_closed_unknown_and_damaged_studies_say_so() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut plan = quick();
    plan.protocol.places = Some(1);
    let study = server.open(&plan);
    browser.go(&server.at(&study.route()));
    browser.press("Continue");
    let _others = [(); 2].map(|()| Participant::join(&server.url, &study, ""));
    agree(&browser);
    browser.sees("Sorry: this study is full");
    assert_keeps_nothing(&browser);
    browser.reload();
    browser.sees("This study is full");
    server.owner().send("POST", &format!("studies/{}/close", study.id), "").assert(204, "");
    browser.reload();
    browser.sees("This study has closed");
    browser.go(&server.at("take/dungeon/nothing"));
    browser.sees("We cannot find this study");
    browser.go(&server.at("take/dungeon/link/AAAAAAAA"));
    browser.sees("cut short or damaged");
}

#[test]
fn a_drop_out_leaves_partial_data_and_its_id_carries_on_in_any_browser_but_reads_nothing() {
    let (server, first) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&recruited());
    let link = format!("{}?PROLIFIC_PID=abc", server.at(&study.route()));
    first.go(&link);
    consent(&first);
    play(&first);
    rate(&first, "private words");
    saved(&first);
    follow(&first, &link);
    first.sees("14 of 14 answered");
    let before = only_record(&server, &study);
    assert_eq!((before.sittings, before.stage()), (1, 1));
    assert_eq!(answers_in(&before, 0).texts, ["private words"]);
    drop(first);

    let second = Browser::open(PHONE);
    second.go(&format!("{}?PROLIFIC_PID={{{{%PROLIFIC_PID%}}}}", server.at(&study.route())));
    second.press("Continue");
    agree(&second);
    second.sees("Please enter your own participant ID");
    second.fill("Your participant ID", " abc ");
    second.press("I agree");
    second.sees("0 of 14 answered");
    assert!(!kept(&second).to_string().contains("private words"));
    second.press("Leave");
    second.sees("You began in another browser");
    assert!(!second.text().contains("Withdraw and erase"));
    second.press("Stay in the study");
    answer(&second, "elsewhere");
    guess(&second, 1);
    second.sees(CODE);
    let after = only_record(&server, &study);
    assert_eq!((after.sittings, after.group), (2, before.group));
    assert_whole(&after, &study, "elsewhere");
}

#[test]
fn a_shared_computer_takes_a_new_participant_and_still_delivers_the_last_ones_answers() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&quick());
    browser.go(&server.at(&study.route()));
    consent(&browser);
    cut_off(&browser, true);
    finish(&browser, "first person");
    follow(&browser, &server.at(&study.route()));
    browser.sees("Welcome back?");
    browser.assert_accessible();
    browser.press("I am a new participant");
    browser.sees("The study cannot be reached");
    browser.reload();
    browser.sees("The study cannot be reached");
    assert_eq!(only_record(&server, &study).stage(), 0);
    cut_off(&browser, false);
    browser.wait("the delivery", || {
        (!kept(&browser).to_string().contains("first person")).then_some(())
    });
    assert_whole(&only_record(&server, &study), &study, "first person");
    consent(&browser);
    play(&browser);
    browser.sees("0 of 14 answered");
    assert_eq!(server.records(&study).len(), 2);
}

#[test]
fn a_link_with_another_id_never_resumes_the_last_person() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&recruited());
    let link = |id: &str| format!("{}?PROLIFIC_PID={id}", server.at(&study.route()));
    browser.go(&link("first"));
    consent(&browser);
    browser.go(&link("second"));
    browser.press("Continue");
    browser.sees("Your participant ID is second");
    agree(&browser);
    // Someone who takes over this very tab is not given the ID in its address.
    browser.press("Leave");
    browser.press("I am a new participant");
    browser.press("Yes, I am someone else");
    browser.sees("You will play a short game");
    browser.reload();
    browser.press("Continue");
    browser.fill("Your participant ID", "third");
    agree(&browser);
    browser.sees("Start playing");
    let sittings: Vec<u32> = server.records(&study).iter().map(|record| record.sittings).collect();
    assert_eq!(sittings, [1, 1, 1]);
}

#[test]
fn a_second_tab_takes_over_and_the_first_stops() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&quick());
    browser.go(&server.at(&study.route()));
    consent(&browser);
    browser.press("Start playing");
    browser.click(".dg-card");
    let opened =
        json!({ "expression": "void (window.other = open(location.href))", "userGesture": true });
    browser.devtools("Runtime.evaluate", opened);
    browser.until("other.document.querySelector('.narrow .primary')?.textContent == 'Carry on'");
    browser.eval("other.document.querySelector('.narrow .primary').click()");
    browser.until("other.document.querySelector('.dg-card') != null");
    browser.devtools("Page.bringToFront", json!({}));
    browser.sees("The study is open in another tab");
    browser.press("Carry on here");
    browser.until("other.document.body.textContent.includes('open in another tab')");
    crate::dungeon::play::play_to_the_end(&browser);
    answer(&browser, "two tabs");
    guess(&browser, 1);
    browser.sees(CODE);
    let record = only_record(&server, &study);
    assert_whole(&record, &study, "two tabs");
    assert_eq!(record.sittings, 1);
}
