//! The tower defense for every visitor.

use ::defense::{Defense, Ticks};
use fantoccini::key::Key;

use super::board::{open, short, wait_for};
use crate::harness::{Browser, DESKTOP, Server};
use crate::senses::{assert_accessible_and_still, heard, listen};

#[test]
fn every_state_is_accessible_and_a_wave_is_told_in_a_few_sentences() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut content = Defense { difficulty: None, ..short(2) };
    (content.rules.lives, content.levels[0].credits) = (12, 10);
    open(&server, &browser, &content);
    assert_accessible_and_still(&browser);
    browser.press("Normal");
    browser.sees("Robots will march");
    assert_accessible_and_still(&browser);
    browser.press("Skip");

    // Neither a price that is too high nor a refusal is marked by colour alone.
    let price = "return getComputedStyle(document.querySelector('.dear .defense-price')).textDecorationLine";
    assert_eq!(browser.eval(price), "line-through");
    listen(&browser);
    browser.keys(&format!("3{}{}", Key::Left, Key::Enter));
    heard(&browser, "more credits.");
    assert_accessible_and_still(&browser);
    browser.keys("h");
    browser.sees("Field guide");
    assert_accessible_and_still(&browser);
    browser.press("Back to the game");

    browser.keys("n");
    wait_for(&browser, "a unit on the road", |run| run.clock() > Ticks(0));
    browser.keys("p");
    let paused = heard(&browser, "Paused.").pop().unwrap();
    assert!(paused.contains("Transport: ") && paused.contains("left to the castle"), "{paused}");
    assert_accessible_and_still(&browser);
    browser.keys("fffp");
    let wave = heard(&browser, "6 lives lost.");
    assert!(wave.len() <= 5, "three speeds, the resuming and the wave's end: {wave:?}");

    browser.keys("n");
    browser.sees("Level lost");
    assert_accessible_and_still(&browser);
    browser.press("End the run");
    browser.sees("The castle has fallen");
    assert_accessible_and_still(&browser);
}
