//! Two tabs, storage that is really full, and a crashed worker lose nothing that was saved.

use game::Document;
use serde_json::json;
use study::history::History;
use study::{HandIn, Results};

use crate::harness::{Browser, DESKTOP, Server, StaticHost};
use crate::stored::file;
use crate::visitor::stored_runs;

/// Takes every byte that the browser will give the site.
const FILL: &str = "
    for (let size = 1 << 22, n = 0; size > 0; ) {
        try { localStorage.setItem(`f${n++}`, 'x'.repeat(size)); } catch { size >>= 1; }
    }";
const STORED: &str = "return Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('playtune:')))";

fn hand_in(key: &str) -> String {
    let mut file = HandIn::from_json(&file("hand-in.json")).unwrap();
    file.record.key = key.to_owned();
    file.to_json()
}

fn import(browser: &Browser, key: &str, line: &str) {
    browser.upload("Import result files", &format!("{key}.json"), hand_in(key));
    browser.sees(&format!("{key}.json: {line}"));
}

fn keys(browser: &Browser) -> Vec<String> {
    let results = Results::from_json(&browser.download("Download everything")).unwrap();
    results.records.into_iter().map(|record| record.key).collect()
}

#[test]
fn two_tabs_share_a_draft_and_a_kept_study_and_neither_undoes_the_other() {
    let (host, browser) = (StaticHost::start(), Browser::open(DESKTOP));
    browser.go(&format!("{}#/studies", host.url));
    browser.press("A ten-minute class");
    browser.fill("Title", "From the first tab");
    browser.in_another_tab(&browser.url(), || browser.fill("Time limit", "9"));
    browser.fill("Title", "Again from the first");
    let saved = study::Plan::from_toml(&browser.download("Save as a file")).unwrap().protocol;
    assert_eq!((&*saved.title, saved.minutes), ("Again from the first", Some(9.0)));

    browser.press("All studies");
    import(&browser, "aaaaaaaaaa", "added");
    import(&browser, "bbbbbbbbbb", "added");
    browser.press("Its study");
    browser.sees("Invite people");
    browser.in_another_tab(&browser.url(), || {
        import(&browser, "cccccccccc", "added");
        browser.fill("Receipt", "RAAAAAAAAAA");
        browser.press("Erase this record");
        browser.press("Yes, erase it");
        browser.sees("The record is erased");
    });
    browser.fill("Receipt", "RCCCCCCCCCC");
    browser.sees("Erase this record");
    browser.press("Close the study");
    browser.press("Yes, close it");
    import(&browser, "aaaaaaaaaa", "left out");
    assert_eq!(keys(&browser), ["bbbbbbbbbb", "cccccccccc"]);

    browser.eval(
        "localStorage[Object.keys(localStorage).find((key) => key.endsWith('/bbbbbbbbbb'))] = 'x'",
    );
    browser.press("All studies");
    browser.sees("the record RBBBBBBBBBB is damaged");
    import(&browser, "bbbbbbbbbb", "added");
    browser.sees("2 joined, 2 finished");
}

#[test]
fn full_storage_keeps_what_was_saved_and_offers_the_rest_as_files() {
    let (host, browser) = (StaticHost::start(), Browser::open(DESKTOP));
    let at = |route: &str| format!("{}#/{route}", host.url);
    browser.go(&at("play/dungeon"));
    (0..2).for_each(|_| browser.click(".dg-card:not([aria-disabled])"));
    browser.go(&at("studies"));
    import(&browser, "aaaaaaaaaa", "added");
    browser.press("A ten-minute class");
    browser.sees("keeps the draft");
    let (draft, before) = (browser.url(), browser.eval(STORED));
    browser.eval(FILL);

    browser.fill("Title", &"A title that no longer fits. ".repeat(2));
    browser.sees("lasts only while this tab is open");
    assert!(browser.download("Save as a file").contains("no longer fits"));
    browser.press("Open the study");
    browser.press("Yes, open it");
    browser.sees("Invite people");
    browser.go(&at("studies"));
    import(&browser, "bbbbbbbbbb", "read, but not kept");
    browser.press("Its study");
    assert_eq!(keys(&browser), ["aaaaaaaaaa", "bbbbbbbbbb"]);
    browser.go(&at("history"));
    browser.upload("Import", "history.json", file("history.json"));
    browser.sees("Imported 4 runs, but");
    assert_eq!(History::from_json(&browser.download("Export all")).unwrap().runs.len(), 5);

    browser.reload();
    let after = browser.eval(STORED);
    for (key, text) in before.as_object().unwrap().iter().filter(|(key, _)| !key.contains("draft"))
    {
        assert_eq!(&after[key], text, "{key}");
    }
    browser.go(&draft);
    browser.sees("Draft study");
}

#[test]
fn a_run_that_a_newer_release_took_over_is_not_written_over() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let strike = || browser.click(".dg-card:not([aria-disabled])");
    browser.go(&server.at("play/dungeon"));
    (0..2).for_each(|_| strike());
    let run = stored_runs(&browser).remove(0);
    let newer = json!(run.to_json().replacen("\"version\":1", "\"version\":2", 1));
    let place = format!("localStorage['playtune:run/{}']", run.id);
    browser.eval(&format!("{place} = {newer}"));
    strike();
    browser.press("History");
    browser.sees("1 stored run is damaged or from a newer Playtune");
    browser.sees("Carry on");
    assert_eq!(browser.eval(&format!("return {place}")), newer);
}

#[test]
fn the_results_page_says_when_its_worker_fails_and_reads_the_files_again() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(
        "globalThis.Worker = class extends Worker {
            constructor(url, options) { super(url, options); if (options.name == 'analyst') globalThis.analyst = this; }
        };",
    );
    browser.go(&server.at("results"));
    browser.upload("Open files", "results.json", file("dungeon-results.json"));
    browser.press("took under a second per answer");
    browser.sees("1 to 4 of 4");
    // The worker's module throws on a request that it cannot read.
    browser.eval("analyst.postMessage('nonsense')");
    browser.fill("Find a receipt", "agent");
    browser.sees("The results cannot be shown: the worker failed");
    browser.assert_accessible();
    browser.press("Try again");
    browser.sees("1 to 4 of 4");
    assert!(!browser.url().contains("too_fast") && browser.url().contains("exclude="));
    assert_eq!(browser.download("Everything").trim(), file("dungeon-results.json").trim());
}
