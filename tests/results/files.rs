use std::fs;

use game::Document;
use study::{Design, GameId, Record, Results};

use super::{HOSTILE, people, results};
use crate::harness::{Browser, DESKTOP, PHONE, Server, latin1, plan, repository, utf16};

fn opened(server: &Server, browser: &Browser, results: &Results) {
    browser.go(&server.at("results"));
    browser.upload("Open files", "results.json", results.to_json());
}

#[test]
fn a_table_gives_its_verdicts_or_asks_what_it_cannot_say() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.go(&server.at("results"));
    browser.assert_accessible();
    let table = fs::read_to_string(repository("samples/answers/answers.csv")).unwrap();
    browser.upload("Open files", "answers.csv", table.replace(",arm,", ",version,"));
    browser.sees("The table was not read");
    browser.fill("Column with the arm", "version");
    browser.sees("people rated “agent” lower on challenge");
    browser.sees("−1.14 to −0.40");
    browser.sees("Simulated participants make up 76 of them");
    browser.press("Margin, primary outcome");
    browser.fill("Equivalence margin", "0.1");
    browser.sees("we cannot tell yet");
    browser.assert_fits();
    browser.assert_accessible();

    browser.upload("Open files", "cut.json", "{\"version\": 1, \"records\": [");
    browser.sees("cut.json: this file is cut short or damaged");
}

#[test]
fn a_table_in_utf16_is_read_and_one_in_a_code_page_is_refused() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let table = fs::read_to_string(repository("samples/answers/answers.csv")).unwrap();
    let table = table.replace(",agent,", ",agent réglé,");
    browser.go(&server.at("results"));
    browser.upload("Open files", "latin.csv", latin1(&table));
    browser.sees("latin.csv: this is not UTF-8 text");
    browser.upload("Open files", "wide.csv", utf16(&table));
    browser.sees("people rated “agent réglé” lower on challenge");
}

#[test]
fn users_text_stays_text_in_the_report_and_the_charts() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut plan = plan();
    (plan.protocol.title, plan.arms[1].name) = (HOSTILE.to_owned(), HOSTILE.to_owned());
    let study = plan.freeze("s").unwrap();
    opened(&server, &browser, &results(study.clone(), people(&study, 12)));

    let svg = browser.download("SVG file of the chart");
    assert!(!svg.contains("class=") && !svg.contains("var("), "it needs no style sheet");
    let parse = |text: &str, kind: &str, question: &str| {
        let text = serde_json::to_string(text).unwrap();
        browser.eval(&format!(
            "const d = new DOMParser().parseFromString({text}, '{kind}'); return {question}"
        ))
    };
    let title = parse(&svg, "image/svg+xml", "d.querySelector('parsererror, img') ?? d.title");
    assert!(title.as_str().unwrap().contains(HOSTILE), "{title}");

    let report = browser.download("Report");
    let foreign = "d.querySelector('img, script, link, button, input') ?? d.title";
    assert_eq!(parse(&report, "text/html", foreign), HOSTILE);
    assert!(
        report.contains("Welch's t-test") && report.contains("<svg") && !report.contains("url(")
    );
}

#[test]
fn a_paired_tower_defense_study_shows_its_waves_and_replays() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut plan = plan();
    (plan.game, plan.protocol.design, plan.protocol.minutes) =
        (GameId::Defense, Design::Within, Some(3.0));
    let study = plan.freeze("s").unwrap();
    opened(&server, &browser, &results(study.clone(), people(&study, 6)));
    browser.press("Each wave in “agent”");
    for words in ["Paired p", "agent → scripted", "Lives lost in each wave", "wave 1"] {
        browser.sees(words);
    }
    browser.assert_fits();
    browser.assert_accessible();
    browser.press("Watch RSIM00003");
    browser.until("document.querySelectorAll('dialog .scrubber').length == 2");
}

#[test]
fn ten_thousand_people_open_page_and_export_unchanged() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = plan().freeze("s").unwrap();
    let few = people(&study, 100);
    let copy =
        |(index, record): (u32, &Record)| Record { key: format!("p{index:05}"), ..record.clone() };
    let results = results(study, (0..10_000).zip(few.iter().cycle()).map(copy).collect());
    opened(&server, &browser, &results);
    browser.sees("9,800 people analysed");
    browser.press("Next");
    browser.sees("21 to 40 of 10,000");
    browser.fill("Find a receipt", "excluded");
    browser.sees("1 to 20 of 100");
    let elements = browser.eval("return document.querySelectorAll('*').length").as_u64().unwrap();
    assert!(elements < 3_000, "the page holds {elements} elements");
    assert_eq!(browser.download("Answers (CSV)").lines().count(), 1 + 9_900);
    assert!(browser.download("Everything") == results.to_json());
}
