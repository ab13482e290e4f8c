//! Playing the tower defense through its real controls.

use std::sync::Arc;

use ::defense::{
    Action, Builder, Cell, Defense, Difficulty, Phase, Run, Shipped, Skill, Ticks, TowerKind,
};
use fantoccini::key::Key;
use game::{Game, Recorder};

use super::board::*;
use crate::harness::{Browser, DESKTOP, Device, PHONE, Server};

const CURTAIN: &str = "document.querySelector('.defense-curtain h2')?.textContent";
const READY: &str = "document.querySelector('.defense-send:not([aria-disabled])')";

/// Plays any tower defense from its first screen until a level ends, ends the run and presses
/// Continue. It builds one tower, so a level of the usual size is lost within a few waves.
pub fn play_first_level(browser: &Browser) {
    browser.until(READY);
    if !browser.eval(&format!("return {CURTAIN}")).is_null() {
        browser.press("Hard");
    }
    browser.press("Machine gun");
    let keys: String = [Key::Left, Key::Left, Key::Enter].map(char::from).iter().collect();
    browser.keys(&format!("{keys}fff"));
    while browser.until(&format!("{CURTAIN} ?? ({READY} && 'ready')")) == "ready" {
        browser.keys("n");
    }
    if !browser.text().contains("Continue") {
        browser.press("End the run");
    }
    browser.press("Continue");
}

#[test]
fn a_newcomer_with_a_mouse_is_guided_through_building_upgrading_and_selling() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    open(&server, &browser, &Shipped::Scripted.defense());
    browser.press("Easy");
    browser.sees("Robots will march");
    browser.press("Cannon");
    browser.sees("Place it by a bend");
    click(&browser, Cell::new(3, 3));
    browser.sees("Towers cannot stand on the path.");
    click(&browser, Cell::new(4, 5));
    browser.sees("Spend the rest");
    browser.sees("more than you have");
    click(&browser, Cell::new(5, 5));
    browser.sees("more credits.");
    wait_for_actions(&browser, "d0 b4,5,3");

    click(&browser, Cell::new(4, 5));
    browser.sees("4.5 damage/s");
    assert!(!browser.text().contains("Spend the rest"));
    browser.press("Upgrade");
    browser.sees("9 damage/s, range 3.5");
    browser.press("Sell");
    wait_for_actions(&browser, "d0 b4,5,3 u4,5 s4,5");
    browser.press("About the Speeder");
    browser.sees("Weak to: Zapper, Laser.");
}

#[test]
fn a_finger_sees_the_range_before_it_builds_in_either_orientation() {
    let server = Server::start();
    let sideways = Device { width: PHONE.height, height: PHONE.width, touch: true };
    for (device, least_cell) in [(PHONE, 32), (sideways, 30)] {
        let browser = Browser::open(device);
        open(&server, &browser, &short(2));
        assert_in_sight(&browser);
        browser.press("Skip");
        let grid = "document.querySelector('.defense-grid')";
        browser.until(&format!(
            "Math.min({grid}.offsetWidth, {grid}.offsetHeight) / 8 >= {least_cell}"
        ));
        for kind in TowerKind::ALL.into_iter().rev() {
            browser.press(kind.name());
            assert_in_sight(&browser);
        }
        let empty = picture(&browser);
        browser.touch(&place(&browser, Cell::new(4, 5)));
        announces(&browser, "cells of road. Column 5, row 6.");
        assert_ne!(picture(&browser), empty);
        assert_eq!(browser.eval("return Object.keys(localStorage).join().includes('run/')"), false);
        browser.touch(&place(&browser, Cell::new(4, 5)));
        wait_for_actions(&browser, "b4,5,0");

        browser.press("Laser");
        browser.touch(&place(&browser, Cell::new(6, 5)));
        assert_in_sight(&browser);
        browser.press("Build");
        browser.touch(&place(&browser, Cell::new(6, 5)));
        browser.sees("After an upgrade: 17.5 damage/s");
        assert_in_sight(&browser);
        browser.press("Upgrade");
        wait_for_actions(&browser, "b4,5,0 b6,5,2 u6,5");
    }
}

#[test]
fn the_keyboard_alone_wins_a_level_and_ends_the_run() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    open(&server, &browser, &Defense { difficulty: None, ..short(1) });
    let [tab, enter, left, down] = [Key::Tab, Key::Enter, Key::Left, Key::Down].map(char::from);
    // Past Start over, Help and Easy.
    browser.keys(&format!("{tab}{tab}{tab}{tab}{enter}"));
    browser.sees("Robots will march");
    browser.keys(&format!("3{left}{down}{enter}u{left}1{enter}s"));
    wait_for_actions(&browser, "d1 b6,5,2 u6,5 b5,5,0 s5,5");
    browser.keys("nfff");
    browser.sees("Level won!");
    browser.keys(&format!("{tab}{tab}{enter}"));
    browser.sees("Your watch is over");
    assert_eq!(stored(&browser).game().outcome().levels_won(), 1);
    browser.keys(&format!("{tab}{enter}"));
    browser.until("location.hash.startsWith('#/survey/')");
}

#[test]
fn a_hidden_tab_pauses_and_a_reload_resumes_in_the_middle_of_the_wave() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    open(&server, &browser, &short(2));
    browser.press("Send wave");
    wait_for(&browser, "a save during the wave", |run| run.clock() > Ticks(0));
    browser.hide_for_a_moment();
    browser.sees("Paused.");
    let paused = stored(&browser).replay();
    assert_eq!(picture(&browser), picture(&browser));

    browser.reload();
    browser.sees("Paused.");
    frames(&browser, 20);
    browser.press("Zapper");
    click(&browser, Cell::new(6, 5));
    wait_for_actions(&browser, &format!("{} b6,5,1", paused.actions));

    browser.press("Resume");
    frames(&browser, 10);
    browser.reload();
    browser.press("Resume");
    browser.keys("fff");
    let actions = wait_for(&browser, "wave 2", |run| run.preview().wave == 2).replay().actions;
    assert!(actions.starts_with(&format!("{} b6,5,1 w", paused.actions)), "{actions}");
}

#[test]
fn a_run_at_mixed_speeds_is_the_same_as_the_native_one() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut content = short(2);
    content.levels.truncate(2);
    open(&server, &browser, &content);
    browser.press("Skip");
    let mut native = Recorder::<Run>::start(Arc::new(content), 7);
    let mut builder = Builder::new(Skill::Expert, 1);
    browser.keys("fff");
    while !native.game().is_over() {
        let action = builder.action(native.game(), Difficulty::Normal);
        native.act(action, &mut ()).unwrap();
        match action {
            Action::Build(cell, kind) => {
                browser.keys(&format!("{}{}", char::from(Key::Escape), kind as u32 + 1));
                click(&browser, cell);
            }
            Action::Upgrade(cell) => {
                click(&browser, cell);
                browser.press("Upgrade");
            }
            Action::Launch => {
                for key in ["fn", "f", "p", "p", "f", "f"] {
                    browser.keys(key);
                    frames(&browser, 5);
                }
            }
            Action::Next => browser.press("Next level"),
            _ => drop(wait_for(&browser, "the wave's end", |run| {
                run.phase() != Phase::Fighting && run.checksum() == native.game().checksum()
            })),
        }
    }
    browser.sees("Victory!");
    let played = stored(&browser);
    assert_eq!(played.replay().checks, native.replay().checks);
    assert_eq!(played.game().outcome(), native.game().outcome());

    // The replay's last moment is the run's, and it plays from the start.
    let id = browser.url().rsplit_once("run=").unwrap().1.to_owned();
    browser.go(&server.at(&format!("compare/{id}")));
    browser.press("Watch your run");
    browser.click(".defense-replay input");
    browser.keys(&char::from(Key::End).to_string());
    browser.sees(&format!("{}, wave 2", played.game().level().name));
    let credits = "document.querySelector('.defense-replay .coin b').textContent";
    browser.until(&format!("{credits} == {}", played.game().credits()));
    browser.click(".defense-replay [aria-label=Play]");
    browser.sees(&format!("{}, wave 2", played.game().content().levels[0].name));
}

#[test]
fn a_lost_level_can_be_retried_or_skipped() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut content = short(1);
    content.rules.lives = 1;
    open(&server, &browser, &content);
    browser.keys("fff");
    for choice in ["Try again", "Skip this level"] {
        browser.press("Send wave");
        browser.sees("Level lost");
        assert_in_sight(&browser);
        browser.press(choice);
    }
    browser.sees(&content.levels[1].name);
    let attempts = stored(&browser).game().outcome().attempts;
    assert_eq!(attempts.iter().map(|attempt| attempt.level).collect::<Vec<_>>(), [0, 0, 1]);
}

#[test]
fn every_shipped_game_starts_alike_and_endless_play_leads_to_the_survey() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let first_screens = ["tuned", "scripted"].map(|key| {
        browser.go(&server.at(&format!("play/defense?content={key}")));
        browser.press("Normal");
        browser.sees("Robots will march");
        // The board makes room for those words in its next frame.
        browser.eval("return new Promise((drawn) => requestAnimationFrame(drawn))");
        browser.eval("return document.querySelector('.defense-table').innerHTML")
    });
    assert_eq!(first_screens[0], first_screens[1]);

    browser.go(&server.at("play/defense?content=endless-scripted&seed=1"));
    browser.sees("How long can you last?");
    play_first_level(&browser);
    browser.until("location.hash.startsWith('#/survey/')");
}
