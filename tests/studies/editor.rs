//! Writing a study.

use game::Document;
use study::{GameId, Maker, Plan};

use super::{open_draft, sign_in};
use crate::harness::{Browser, DESKTOP, Server, latin1, utf16};

fn draft() -> (Server, Browser) {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    sign_in(&server, &browser);
    browser.press("The dungeon paper");
    browser.sees("Ready to open");
    (server, browser)
}

fn saved(browser: &Browser) -> Plan {
    Plan::from_toml(&browser.download("Save as a file")).unwrap()
}

#[test]
fn every_fault_shows_at_its_field_and_the_draft_outlasts_a_reload() {
    let (_server, browser) = draft();
    browser.fill("Name", "agent");
    browser.fill("Time limit", "soon");
    browser.fill("Title", "");
    browser.fill("Equivalence margin", "99");
    browser.reload();
    browser.sees("4 things to fix");
    let faults = browser.eval(
        "return [...document.querySelectorAll('[aria-invalid=true]')].map((field) => field.value + ': '
            + document.getElementById(field.getAttribute('aria-describedby')).firstElementChild.textContent)",
    );
    let expected = [
        "agent: “agent” is used twice",
        "soon: must be a number, such as 7.5",
        ": must not be empty",
        "99: must be from 0.01 to 10, not 99",
    ];
    assert_eq!(faults, serde_json::json!(expected));
    browser.assert_accessible();
    browser.press("Open the study");
    browser.until("document.activeElement.value == 'agent' && !document.querySelector('dialog')");
}

#[test]
fn a_study_file_comes_back_unchanged() {
    let (_server, browser) = draft();
    let (content, _) = GameId::Dungeon.shipped("untuned").unwrap();
    browser.press("A lab's link");
    browser.upload("Load a content file", "own.toml", content.dungeon().unwrap().to_toml());
    browser.press("Add an attention item");
    browser.press("Add a free-text question");
    browser.upload("Load your own", "bad.toml", "version = 1\nname = 3");
    browser.sees("bad.toml: name");
    let own = include_str!("../../samples/questionnaires/full.toml").replace("full form", "ours");
    browser.upload("Load your own", "own.toml", own);
    browser.sees("ours: 33 statements");
    browser.press("Every arm");
    browser.sees("Ready to open");

    let plan = saved(&browser);
    let study = plan.freeze("test").unwrap();
    assert_eq!((&study.arms[0].content, study.arms[0].maker), (&content, Maker::Unknown));
    assert_eq!(
        (study.questionnaire.items[33].expect, study.questionnaire.open.len()),
        (Some(1), 1)
    );
    assert_eq!(study.rounds(), 2);

    browser.press("All studies");
    browser.upload("Load a study file", "study.toml", plan.to_toml());
    assert_eq!(saved(&browser), plan);
}

#[test]
fn presets_take_what_prolific_and_sona_give() {
    let (_server, browser) = draft();
    browser.press("Prolific");
    browser.sees("1 thing to fix");
    browser.fill("Completion URL", "https://prolific.example/submissions/complete?cc=C1A2");
    let recruiter = saved(&browser).protocol.recruiter;
    assert_eq!((&*recruiter.id_parameter, &*recruiter.completion_code), ("PROLIFIC_PID", "C1A2"));

    browser.press("SONA");
    browser.sees("1 thing to fix");
    browser.fill(
        "Completion URL",
        "https://sona.example/credit.aspx?experiment_id=1&survey_code=XXXX",
    );
    assert!(saved(&browser).protocol.recruiter.completion("42").url.ends_with("&survey_code=42"));
    assert!(open_draft(&browser).ends_with("?sona_id=%SURVEY_CODE%"));
}

#[test]
fn what_a_lab_made_goes_into_a_study() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("lab/dungeon?speed=full"));
    browser.press("Start training");
    let made = ::dungeon::Dungeon::from_toml(&browser.download("Download")).unwrap();
    browser.until("localStorage['playtune:lab/dungeon/made']");
    browser.press("Use in a study");
    browser.sees("What the lab last made");
    let arm = saved(&browser).freeze("test").unwrap().arms.remove(1);
    assert_eq!((&**arm.content.dungeon().unwrap(), arm.maker), (&made, Maker::Agent));
}

#[test]
fn windows_line_ends_give_the_same_study() {
    let file = include_str!("../../samples/studies/class.toml").replace('\r', "");
    assert_eq!(
        Plan::from_toml(&file.replace('\n', "\r\n")).unwrap(),
        Plan::from_toml(&file).unwrap()
    );
}

#[test]
fn a_study_file_in_utf16_is_read_and_one_in_a_code_page_is_refused() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut plan = crate::harness::plan();
    plan.protocol.title = "Café".to_owned();
    let text = plan.to_toml();
    browser.go(&server.at("studies"));
    browser.upload("Load a study file", "latin.toml", latin1(&text));
    browser.sees("latin.toml: this is not UTF-8 text");
    browser.upload("Load a study file", "wide.toml", utf16(&text));
    assert_eq!(Plan::from_toml(&browser.download("Save as a file")).unwrap(), plan);
}
