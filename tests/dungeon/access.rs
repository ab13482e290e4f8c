//! The dungeon for every visitor.

use fantoccini::key::Key;

use super::play::{open, three_monsters};
use crate::harness::{Browser, PHONE, Server};
use crate::senses::{assert_accessible_and_still, heard, listen};

#[test]
fn every_state_is_accessible_and_each_turn_is_told_in_a_few_sentences() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    open(&server, &browser, &three_monsters(), 5);
    listen(&browser);
    browser.keys("1");
    heard(&browser, "face 3 monsters.");
    browser.sees("Read the monsters.");
    assert_accessible_and_still(&browser);
    browser.keys(&Key::Left);
    assert_eq!(heard(&browser, "Aiming"), ["Aiming at Lich."]);
    browser.keys("1");
    let turn = heard(&browser, "You hit Lich for 13.");
    assert!(turn.len() == 2 && turn.iter().any(|text| text.contains("incoming")), "{turn:?}");
    assert_accessible_and_still(&browser);

    browser.keys("l");
    browser.sees("Latest first.");
    assert_accessible_and_still(&browser);
    browser.press("Close");
    // Danger is put in words as well as in red.
    let danger = "document.querySelector('.dies .dg-outlook')?.textContent.endsWith('die')";
    browser.wait("a deadly turn", || {
        (browser.eval(&format!("return {danger}")) == true).then_some(()).or_else(|| {
            browser.keys("1");
            None
        })
    });
    browser.sees("Lethal:");
    assert_accessible_and_still(&browser);
    while browser.eval("return !document.querySelector('.dg-ending')") == true {
        browser.keys("11111");
    }
    assert_accessible_and_still(&browser);
}
