use game::Document;
use study::Results;

use super::collected;
use crate::harness::{Browser, DESKTOP, PHONE, Server};

pub fn read_exclude_and_watch(server: &Server, browser: &Browser) {
    let study = collected(server);
    browser.go(&server.at(&format!("results/collector/{}?token={}", study.id, server.token())));
    for words in
        ["10 people analysed and 1 excluded", "Provisional.", "Simulated.", "1 at the survey"]
    {
        browser.sees(words);
    }
    browser.press("took under a second per answer");
    browser.sees("11 people analysed and 0 excluded");
    browser.reload();
    browser.sees("11 people analysed and 0 excluded");
    browser.sees("Greedy player");
    browser.press("Watch RSIM00003");
    browser.press("Step forward");
    browser.until("document.querySelector('dialog input[type=range]').value == 1");
    browser.press("Close");
}

#[test]
fn a_collectors_study_fits_a_phone_and_is_accessible() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    read_exclude_and_watch(&server, &browser);
    browser.assert_fits();
    browser.assert_accessible();
}

#[test]
fn the_exports_hold_what_the_collector_does() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = collected(&server);
    browser.go(&server.at(&format!("studies/collector/{}?token={}", study.id, server.token())));
    browser.press("See the results");
    let saved = Results::from_json(&browser.download("Everything")).unwrap();
    assert_eq!(saved.records, server.records(&study));
    assert_eq!(browser.download("People (CSV)").matches("too_fast").count(), 1);
    browser.press("took under a second per answer");
    browser.sees("0 excluded");
    assert!(!browser.download("People (CSV)").contains("too_fast"));
}

#[test]
fn the_editor_plans_a_studys_size() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("studies"));
    browser.press("The tower defense paper");
    browser.sees("45 people in each arm, 90 in all");
    browser.fill("Expected standard deviation", "1");
    browser.sees("64 people in each arm, 128 in all");
}
