//! Studies that travel in their links, on a static host.

use game::{Document, Version};
use serde_json::json;
use study::{Answers, HandIn, Intake, Maker, Play, Record, Results, Study, Work};

use super::{open_draft, sees_turnout};
use crate::collector::participant::part;
use crate::harness::{Browser, DESKTOP, StaticHost, plan};

/// The file of a simulated participant who did this many steps.
fn hand_in(study: &Study, key: &str, steps: usize) -> String {
    let mut record = Record::new(key.to_owned(), 1, 7, 1_000, Intake::default());
    let answers = Answers { ratings: vec![Some(2); 14], texts: vec![], spent_ms: 60_000 };
    let works =
        [Work::Play(Play::default()), Work::Survey(answers), Work::Guess(vec![Maker::Agent])];
    for (step, work) in works.into_iter().enumerate().take(steps) {
        record.save(part(step, 1, true, work));
    }
    let (study_id, study) = (study.id.clone(), Some(study.clone()));
    HandIn { version: Version, study_id, study, recruiter_id: String::new(), record }.to_json()
}

fn import(browser: &Browser, name: &str, contents: &str, line: &str) {
    browser.upload("Import result files", name, contents);
    browser.sees(&format!("{name}: {line}"));
}

#[test]
fn files_merge_and_alone_bring_the_study_back() {
    let (host, browser) = (StaticHost::start(), Browser::open(DESKTOP));
    browser.go(&format!("{}#/studies", host.url));
    browser.sees("This site has no collector");
    browser.press("A ten-minute class");
    let link = open_draft(&browser);
    let study = Study::from_link(link.rsplit('/').next().unwrap()).unwrap();

    let whole = hand_in(&study, "aaaaaaaaaa01", 3);
    import(&browser, "early.json", &hand_in(&study, "aaaaaaaaaa01", 1), "added");
    import(&browser, "whole.json", &whole, "merged into RAAAAAAAAAA");
    import(&browser, "again.json", &whole, "a duplicate");
    import(&browser, "cut.json", &whole[..whole.len() / 2], "refused: this is not a participant's");
    let foreign = hand_in(&plan().freeze("other").unwrap(), "cccccccccc03", 3);
    import(&browser, "foreign.json", &foreign, "refused: this file is from another study");
    let second = hand_in(&study, "bbbbbbbbbb02", 2);
    browser.eval(&format!(
        "const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([{}], 'dropped.json'));
        document.body.dispatchEvent(new DragEvent('drop', {{ dataTransfer, bubbles: true, cancelable: true }}));",
        json!(second)
    ));
    browser.sees("dropped.json: added");
    browser.reload();
    sees_turnout(&browser, "2,1,0");

    browser.fill("Receipt", "RBBBBBBBBBB");
    browser.press("Erase this record");
    browser.press("Yes, erase it");
    sees_turnout(&browser, "1,1,1");
    import(&browser, "late.json", &second, "left out");

    let other = Browser::open(DESKTOP);
    other.go(&format!("{}#/studies", host.url));
    import(&other, "whole.json", &whole, "added");
    other.press("Its study");
    let results = Results::from_json(&other.download("Download everything")).unwrap();
    assert_eq!((&results.study, results.records.len()), (&study, 1));
    other.press("Delete the study");
    other.press("Yes, delete it");
    other.until("localStorage.length == 0");
    other.go(&link);
    other.sees("Nothing is recorded until you agree");
}

#[test]
fn what_storage_refuses_is_not_called_kept() {
    let (host, browser) = (StaticHost::start(), Browser::open(DESKTOP));
    browser
        .before_each_page("Storage.prototype.setItem = () => { throw new DOMException('full'); };");
    browser.go(&format!("{}#/studies", host.url));
    let file = hand_in(&plan().freeze("full").unwrap(), "aaaaaaaaaa01", 3);
    import(&browser, "one.json", &file, "read, but not kept");
    import(&browser, "two.json", &file, "read, but not kept");
    browser.press("Its study");
    sees_turnout(&browser, "1,1,0");
    browser.press("Copy to a draft");
    browser.sees("Ready to open");
    browser.sees("lasts only while this tab is open");
    assert!(!browser.text().contains("keeps the draft"));
}
