//! Withdrawal, as a participant meets it.

use study::Study;
use study::wire::Details;

use super::steps::*;
use crate::harness::{Browser, DESKTOP, PHONE, Server};

fn assert_erased(server: &Server, study: &Study, browser: &Browser) {
    browser.sees("You have withdrawn");
    let details: Details = server.owner().get(&format!("studies/{}", study.id)).ok();
    assert_eq!((server.records(study).len(), details.withdrawn.len()), (0, 1));
    let kept = kept(browser).to_string();
    for trace in ["my own words", "person42"] {
        assert!(!server.has_on_disk(trace) && !kept.contains(trace), "{trace} is left");
    }
}

fn join(server: &Server, browser: &Browser) -> Study {
    let study = server.open(&recruited());
    browser.go(&format!("{}?PROLIFIC_PID=person42", server.at(&study.route())));
    consent(browser);
    study
}

#[test]
fn withdrawing_in_the_middle_of_play_erases_the_record() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let study = join(&server, &browser);
    browser.press("Start playing");
    browser.click(".dg-card");
    withdraw(&browser);
    assert_erased(&server, &study, &browser);
}

#[test]
fn a_withdrawal_while_offline_is_not_called_done_until_it_is() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let study = join(&server, &browser);
    play(&browser);
    rate(&browser, "my own words");
    saved(&browser);
    assert!(server.has_on_disk("my own words"));
    cut_off(&browser, true);
    withdraw(&browser);
    browser.sees("Not done yet");
    browser.assert_accessible();
    browser.reload();
    browser.sees("Erasing your data");
    assert!(!kept(&browser).to_string().contains("my own words"));
    cut_off(&browser, false);
    assert_erased(&server, &study, &browser);
}

#[test]
fn the_private_link_asks_first_then_erases_the_record_and_the_local_copy() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = join(&server, &browser);
    finish(&browser, "my own words");
    browser.sees(CODE);
    let link = private_link(&browser);
    assert!(!link.contains("person42"));
    follow(&browser, &link[..link.len() - 3]);
    browser.press("Withdraw and erase");
    browser.sees("Nothing was erased");
    follow(&browser, &format!("{link}."));
    browser.sees("Withdraw from the study?");
    browser.assert_accessible();
    only_record(&server, &study);
    browser.press("Withdraw and erase");
    assert_erased(&server, &study, &browser);
}

#[test]
fn a_browser_forgets_a_record_that_was_withdrawn_from_another_device() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = join(&server, &browser);
    finish(&browser, "my own words");
    browser.sees(CODE);
    let other = Browser::open(PHONE);
    other.go(&private_link(&browser));
    other.press("Withdraw and erase");
    other.sees("You have withdrawn");
    browser.reload();
    assert_erased(&server, &study, &browser);
}
