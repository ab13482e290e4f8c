//! A researcher goes through every screen and state by keyboard, and axe-core checks each.

use std::fs;

use game::Document;
use serde_json::json;
use study::wire::Overview;
use study::{Form, HandIn, Record, Study, simulated};

use super::sees_turnout;
use crate::harness::{Browser, DESKTOP, PHONE, Server, StaticHost, repository};

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";

/// Presses Tab until the focus is on the control whose name begins with `name`, and then `keys`.
fn reach(browser: &Browser, name: &str, keys: &str) {
    let there = format!(
        "const it = document.activeElement;
        return it.matches('a, button, input, select, summary, textarea')
            && (it.ariaLabel ?? (it.labels?.[0] ?? it).textContent).trim().startsWith({})",
        json!(name)
    );
    browser.wait(&format!("the focus on “{name}”"), || {
        (browser.eval(&there) == true).then_some(()).or_else(|| {
            browser.keys(TAB);
            None
        })
    });
    browser.keys(keys);
}

#[track_caller]
fn check(browser: &Browser, words: &str) {
    browser.sees(words);
    browser.assert_fits();
    browser.assert_accessible();
}

#[test]
fn with_a_collector_from_nothing_to_a_withdrawal() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("studies"));
    reach(&browser, "Owner's token", &format!("wrong{ENTER}"));
    check(&browser, "not this collector's token");
    browser.reload();
    reach(&browser, "Owner's token", &format!("{}{ENTER}", server.token()));
    browser.sees("holds no study yet");
    reach(&browser, "The tower defense paper", ENTER);
    reach(&browser, "Time limit", "2");
    reach(&browser, "Open the study", ENTER);
    check(&browser, "Open the study?");
    reach(&browser, "Yes, open it", ENTER);
    reach(&browser, "See the results", ENTER);
    check(&browser, "Take it away");
    reach(&browser, "Back to the study", ENTER);

    let id = server.owner().get("studies").ok::<Overview>().studies.remove(0).id;
    let study: Study =
        server.owner().get(&format!("studies/{id}")).ok::<study::wire::Details>().study;
    let record = Record {
        simulated: false,
        key: "abcdef0123".into(),
        ..simulated::record(&study, 1, 1, 1 << 40)
    };
    let file = HandIn { record, ..study.simulated_class(1, 0).next().unwrap() };
    reach(&browser, "Import result files", "");
    for (name, line) in [("one.json", "added"), ("again.json", "a duplicate")] {
        browser.upload("Import result files", name, file.to_json());
        browser.sees(&format!("{name}: {line}"));
    }
    browser.upload("Import result files", "cut.json", &file.to_json()[..99]);
    sees_turnout(&browser, "1,1,0");
    assert_eq!(server.records(&study), [file.record]);
    reach(&browser, "Receipt", "RABCDEF0123");
    check(&browser, "There is a record with this receipt");
    reach(&browser, "Erase this record", ENTER);
    check(&browser, "will be erased for good");
    reach(&browser, "Yes, erase it", ENTER);
    sees_turnout(&browser, "0,0,1");
    assert!(browser.download("Download receipts").lines().count() == 1);
    reach(&browser, "Close the study", ENTER);
    reach(&browser, "Yes, close it", ENTER);
    check(&browser, "Closed");
    reach(&browser, "Rehearse", ENTER);
    browser.until("location.hash.startsWith('#/board/rehearsal')");
    let rehearsal = server.owner().get("studies").ok::<Overview>().studies.remove(0);
    assert_eq!((rehearsal.game, rehearsal.finished), (study.game(), 30));
    browser.go(&server.at("studies/collector/gone"));
    check(&browser, "This study cannot be shown");
}

#[test]
fn without_a_collector_from_a_rehearsal_to_its_results_and_a_table() {
    let (host, browser) = (StaticHost::start(), Browser::open(PHONE));
    browser.go(&format!("{}#/studies", host.url));
    check(&browser, "This site has no collector");
    reach(&browser, "The tower defense paper", ENTER);
    reach(&browser, "Time limit", "2");
    reach(&browser, "Open the study", ENTER);
    reach(&browser, "Yes, open it", ENTER);
    reach(&browser, "Rehearse", ENTER);
    sees_turnout(&browser, "30,30,0");
    check(&browser, "Includes simulated participants");
    reach(&browser, "See the results", ENTER);
    browser.sees("1 to 20 of 30");
    reach(&browser, "People", ENTER);
    assert_eq!(browser.eval("return document.activeElement.textContent"), "Each person");
    reach(&browser, "Watch RSIM00002", ENTER);
    check(&browser, "Round 1: agent");
    browser.keys(ESCAPE);
    browser.until("document.activeElement.ariaLabel == 'Watch RSIM00002'");
    // What a chart shows is also in a table with a caption and headers.
    let tables = browser.eval(
        "return [...document.querySelectorAll('.results-grid table')]
            .filter((table) => table.querySelector('th[scope=col]') && table.querySelector('th[scope=row]'))
            .map((table) => table.caption.textContent).join()",
    );
    for caption in
        ["Scores", "“agent” minus “scripted”", "Participants", "Play in “agent”", "Guesses"]
    {
        assert!(tables.as_str().unwrap().contains(caption), "{tables}");
    }
    assert_eq!(
        browser.download("Report").matches("<details class=\"results-waves\" open").count(),
        2
    );

    // Each of these faults is mended in the form, in the order in which it is asked about.
    let table = fs::read_to_string(repository("samples/answers/answers.csv")).unwrap();
    let table =
        table.replace(",q", ",geq").replace(",arm,", ",version,").replacen(",2,", ",skipped,", 1);
    browser.go(&format!("{}#/results", host.url));
    browser.upload("Open files", "answers.csv", table);
    check(&browser, "The table was not read");
    for (label, text) in
        [("Statements", "geq"), ("Column with the arm", "version"), ("Further codes", "skipped")]
    {
        browser.until(&format!(
            "document.querySelector('[aria-invalid]')?.labels[0].textContent.startsWith('{label}')"
        ));
        reach(&browser, label, &format!("{text}{ENTER}"));
    }
    check(&browser, "Counted as missing: 1 × “skipped”");
    let mut own = Form::Full.questionnaire();
    own.components[0].name = "Mastery".to_owned();
    browser.upload("Load a questionnaire", "own.toml", own.to_toml());
    browser.sees("Mastery");
    browser.press("From 1");
    browser.sees("which is not on a scale of 1 to 5");
}
