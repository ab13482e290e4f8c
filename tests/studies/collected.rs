//! Studies on a collector.

use game::Document;
use study::wire::Overview;
use study::{Record, Results};

use super::{open_draft, sees_turnout, sign_in};
use crate::collector::participant::Participant;
use crate::harness::{Browser, DESKTOP, PHONE, Server, plan};

fn overview(server: &Server) -> Overview {
    server.owner().get("studies").ok()
}

#[test]
fn each_template_gives_a_link_that_works() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    for template in ["A ten-minute class", "The dungeon paper", "The tower defense paper"] {
        sign_in(&server, &browser);
        browser.assert_fits();
        browser.press(template);
        browser.sees("What people read");
        browser.assert_fits();
        let link = open_draft(&browser);
        browser.sees("This link works only on this computer");
        browser.until("document.querySelector('.qr svg') != null");
        browser.assert_fits();
        browser.go(&link);
        browser.sees("Nothing is recorded until you agree");
        let seen = browser.text().to_lowercase();
        assert!(!["agent", "script", "neural"].iter().any(|word| seen.contains(word)), "{seen}");
    }
    assert_eq!(overview(&server).studies.len(), 3);
}

#[test]
fn a_preview_counts_nothing() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&plan());
    sign_in(&server, &browser);
    browser.assert_accessible();
    browser.press("A simulated playtest");
    let link = browser.until("document.querySelector('[aria-label=\"Preview agent\"]')?.href");
    browser.assert_accessible();
    browser.go(link.as_str().unwrap());
    browser.sees("You will play a short game and rate it.");
    // Ticks and presses whatever leads on, until the game shows.
    browser.until(
        "(document.querySelectorAll('main input:is([type=radio], [type=checkbox]):not(:checked)')
            .forEach((input) => input.click()),
        document.querySelector('main.game') != null || (document.querySelector('main .primary')?.click(), false))",
    );
    assert_eq!(server.records(&study), []);
}

#[test]
fn an_owner_downloads_erases_closes_copies_and_deletes() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut plan = plan();
    plan.protocol.recruiter.id_parameter = "id".to_owned();
    let study = server.open(&plan);
    sign_in(&server, &browser);
    browser.press("A simulated playtest");
    browser.sees("Who has taken part");
    Participant::join(&server.url, &study, "=参加者").finish();
    let leaver = Participant::join(&server.url, &study, "leaver-id");
    sees_turnout(&browser, "2,1,0");

    let sheet = browser.download("Download recruiter IDs");
    assert!(sheet.starts_with('\u{feff}') && sheet.contains("'=参加者"), "{sheet}");
    let json = browser.download("Download everything");
    assert_eq!(Results::from_json(&json).unwrap().records, server.records(&study));
    assert!(!json.contains("leaver-id"));

    browser.fill("Receipt", &Record::receipt(&leaver.admission.key).to_lowercase());
    browser.press("Erase this record");
    browser.press("Yes, erase it");
    sees_turnout(&browser, "1,1,1");
    assert!(!server.has_on_disk("leaver-id"));

    browser.press("Close the study");
    browser.press("Yes, close it");
    browser.sees("Closed");
    assert!(overview(&server).studies[0].closed);

    let page = browser.url();
    browser.press("Copy to a draft");
    open_draft(&browser);
    let copy = Results::from_json(&browser.download("Download everything")).unwrap();
    assert_eq!((&copy.study.arms, &copy.study.protocol), (&study.arms, &study.protocol));
    assert!(copy.study.id != study.id && copy.records.is_empty());

    browser.go(&page);
    browser.sees("Closed");
    browser.press("Delete the study");
    browser.press("Yes, delete it");
    browser.sees("Start a study");
    let left: Vec<String> = overview(&server).studies.into_iter().map(|study| study.id).collect();
    assert_eq!(left, [copy.study.id]);
}
