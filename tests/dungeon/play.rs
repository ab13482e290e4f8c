//! Playing the dungeon through its real controls.

use std::sync::Arc;

use ::dungeon::{Action, Dungeon, Monster, Move, Run, Shipped, Tenths, Weapon, greedy};
use fantoccini::key::Key;
use game::{Document, Game, Recorder};
use serde_json::json;
use study::Progress;
use study::history::Entry;

use crate::harness::{Browser, DESKTOP, PHONE, Server};

/// Plays any dungeon from its first screen, or from the middle, and presses Continue.
pub fn play_to_the_end(browser: &Browser) {
    let sword = ".dg-card:not([aria-disabled])";
    let next = format!("document.querySelector('.dg-ending, {sword}')?.className");
    while browser.until(&next) != "dg-ending" {
        browser.click(sword);
    }
    browser.click(".dg-ending button");
}

pub fn open(server: &Server, browser: &Browser, dungeon: &Dungeon, seed: u64) -> Recorder<Run> {
    browser.go(&server.at(&format!("play/dungeon?seed={seed}&link={}", dungeon.to_link())));
    browser.sees("Choose your weapon");
    Recorder::start(Arc::new(dungeon.clone()), seed)
}

/// Waits until the browser has stored exactly the native run, checksums included.
fn assert_stored(browser: &Browser, native: &Recorder<Run>) {
    let script =
        "return localStorage[Object.keys(localStorage).find(k => k.startsWith('playtune:run/'))]";
    let expected = Progress::of(native);
    browser.wait(&format!("the run {:?}", expected.replay), || {
        let entry = Entry::from_json(browser.eval(script).as_str()?).unwrap();
        (entry.progress? == expected).then_some(())
    });
}

/// Plays the greedy player's moves, natively and through `press`, for at most `turns` turns.
fn follow_greedy(native: &mut Recorder<Run>, turns: usize, mut press: impl FnMut(Move)) {
    for _ in 0..turns {
        if native.game().is_over() {
            return;
        }
        let choice = greedy::choose(native.game().fight().unwrap());
        native.act(Action::Turn(choice), &mut ()).unwrap();
        press(choice);
    }
}

fn card(choice: Move) -> usize {
    match choice {
        Move::Longsword(_) => 1,
        Move::Greatsword => 2,
        Move::Drink => 3,
    }
}

fn click_card(browser: &Browser, choice: Move) {
    browser.click(&format!(".dg-card:nth-child({})", card(choice)));
}

fn tap(browser: &Browser, selector: &str) {
    let point = browser.until(&format!(
        "(b => b && {{ x: b.x + b.width / 2, y: b.y + b.height / 2 }})\
         (document.querySelector('{selector}')?.getBoundingClientRect())"
    ));
    browser.touch(&point);
}

/// Fails if the page scrolls, or if a card, the hero or the target is not wholly in the window.
fn assert_in_sight(browser: &Browser) {
    browser.assert_fits();
    let astray = browser.eval(
        "const parts = '.dg-card, .dg-hero, .aimed .dg-plate, .dg-score, .dg-ending button';
         const outside = b => b.left < -1 || b.top < 0
             || b.right > screen.width + 1 || b.bottom > screen.height + 1;
         const out = [...document.querySelectorAll(parts)].filter(e => outside(e.getBoundingClientRect()));
         if (document.documentElement.scrollHeight > screen.height) out.push(document.body);
         return out.map(e => e.className || e.tagName)",
    );
    assert_eq!(astray, json!([]));
}

fn choose(native: &mut Recorder<Run>, weapon: Weapon) {
    native.act(Action::Choose(weapon), &mut ()).unwrap();
}

/// The paper's dungeon from its room of two skeletons and a lich.
pub fn three_monsters() -> Dungeon {
    let mut dungeon = Shipped::Paper.dungeon();
    dungeon.rooms.drain(..2);
    dungeon.rooms.truncate(2);
    dungeon
}

#[test]
fn a_run_by_mouse_is_the_native_run_and_survives_a_reload() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut native = open(&server, &browser, &Shipped::Paper.dungeon(), 7);
    browser.press("Longsword");
    choose(&mut native, Weapon::Longsword);
    browser.press("Skip");
    browser.sees("10.2 incoming, 20 health");
    browser.sees("You take 10.2");
    follow_greedy(&mut native, 1, |choice| click_card(&browser, choice));
    browser.sees("You hit Demon for 13. Demon hits you for 10.2.");
    browser.sees("Lethal: 10.2 incoming, 9.8 health");

    follow_greedy(&mut native, 14, |choice| click_card(&browser, choice));
    assert_stored(&browser, &native);
    let before = browser.text();
    browser.reload();
    browser.wait("the same screen", || (browser.text() == before).then_some(()));

    follow_greedy(&mut native, usize::MAX, |choice| click_card(&browser, choice));
    assert_stored(&browser, &native);
    let outcome = native.game().outcome();
    browser.sees(&format!(
        "{} deaths in {} turns",
        outcome.deaths.iter().sum::<u32>(),
        outcome.turns
    ));
    browser.press("Continue");
    browser.until("location.hash.startsWith('#/survey/')");
}

#[test]
fn a_phone_aims_and_strikes_by_touch() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut native = open(&server, &browser, &three_monsters(), 3);
    assert_in_sight(&browser);
    tap(&browser, ".dg-card");
    choose(&mut native, Weapon::Longsword);
    browser.sees("Read the monsters.");
    assert_in_sight(&browser);

    tap(&browser, ".dg-monster:nth-child(3)");
    browser.until("document.querySelector('.aimed').textContent.startsWith('Lich: 40 of 40')");
    assert_stored(&browser, &native);
    tap(&browser, ".dg-monster:nth-child(3)");
    native.act(Action::Turn(Move::Longsword(2)), &mut ()).unwrap();
    assert_stored(&browser, &native);
    play_to_the_end(&browser);
    browser.until("location.hash.startsWith('#/survey/')");
}

#[test]
fn the_keyboard_alone_plays_and_leaves_dialogs_and_shortcuts_be() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut native = open(&server, &browser, &three_monsters(), 5);
    browser.keys("1");
    choose(&mut native, Weapon::Longsword);
    browser.sees("Read the monsters.");
    browser.keys(&Key::Escape);
    browser.until("!document.querySelector('.intro')");
    browser.keys("h");
    browser.sees("Read the monsters.");

    browser.keys(&format!("{}1{}", Key::Left, Key::Right));
    native.act(Action::Turn(Move::Longsword(2)), &mut ()).unwrap();
    browser.keys("2l");
    browser.sees("Latest first.");
    browser.keys(&format!("1{}", Key::Escape));
    browser.until("!document.querySelector('dialog')");
    let shortcut = "new KeyboardEvent('keydown', { key: '1', ctrlKey: true, cancelable: true })";
    assert_eq!(browser.eval(&format!("return dispatchEvent({shortcut})")), true);
    assert_stored(&browser, &native);

    follow_greedy(&mut native, usize::MAX, |choice| browser.keys(&card(choice).to_string()));
    browser.until("document.activeElement.className == 'dg-ending'");
    assert_stored(&browser, &native);
    browser.keys(&format!("{0}{0}{1}", Key::Tab, Key::Enter));
    browser.until("location.hash.startsWith('#/survey/')");
}

#[test]
fn presses_during_an_animation_all_count() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page("globalThis.matchMedia = () => ({ matches: false })");
    let mut native = open(&server, &browser, &Shipped::Paper.dungeon(), 11);
    let mut keys = "2".to_owned();
    choose(&mut native, Weapon::Greatsword);
    follow_greedy(&mut native, usize::MAX, |choice| keys += &card(choice).to_string());
    browser.keys(&keys);
    assert_stored(&browser, &native);
    browser.sees("Dungeon cleared");
}

#[test]
fn monsters_are_drawn_by_keyword_or_else_by_family_name() {
    let names = [
        "Demon",
        "Skeleton 2A",
        "Lich",
        "Knight",
        "Boss",
        "Grue 1",
        "Grue 2",
        "Old WITCH",
        "<b>骨",
    ];
    let mut dungeon = Shipped::Paper.dungeon();
    let monster = dungeon.rooms[0].monsters[0].clone();
    dungeon.rooms[0].monsters =
        names.map(|name| Monster { name: name.to_owned(), ..monster.clone() }).into();
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    open(&server, &browser, &dungeon, 1);
    browser.sees("<b>骨");
    let first_alike = browser.eval(
        "const drawings = [...document.querySelectorAll('.dg-monster .dg-figure')].map(f => f.innerHTML);
         return drawings.slice(0, 8).map(drawing => drawings.indexOf(drawing))",
    );
    assert_eq!(first_alike, json!([0, 1, 2, 3, 4, 5, 5, 2]));
}

#[test]
fn an_extreme_dungeon_fits_a_phone_either_way_up() {
    let mut dungeon = Shipped::Paper.dungeon();
    let hero = &mut dungeon.hero;
    (hero.health, hero.strength, hero.potions, hero.xp_per_level) = (100_000, 50_000, 99, 4_000);
    let mut room = dungeon.rooms[0].clone();
    room.name = "W".repeat(120);
    dungeon.name = room.name.clone();
    dungeon.rooms = vec![room.clone(); 200];
    let mut monster = room.monsters[0].clone();
    (monster.name, monster.health, monster.damage) = (room.name, 100_000, Tenths(999_999));
    dungeon.rooms[0].monsters = vec![monster; 32];

    let (server, browser) = (Server::start(), Browser::open(PHONE));
    let mut native = open(&server, &browser, &dungeon, 1);
    browser.keys(&format!("2{}{}", Key::Escape, Key::Left));
    choose(&mut native, Weapon::Greatsword);
    browser.until("document.querySelector('.aimed:nth-child(32)') != null");
    assert_in_sight(&browser);
    let squeezed = "const top = e => e.getBoundingClientRect().top;
        return [...document.querySelectorAll('.dg-intent')]
            .filter(intent => top(intent) < top(intent.parentNode) - 1).length";
    assert_eq!(browser.eval(squeezed), 0);
    let sideways = json!({ "width": 640, "height": 360, "screenWidth": 640, "screenHeight": 360,
        "deviceScaleFactor": 1, "mobile": true });
    browser.devtools("Emulation.setDeviceMetricsOverride", sideways);
    browser.until("innerWidth == 640");
    browser.keys(&Key::Right);
    assert_in_sight(&browser);

    follow_greedy(&mut native, 2, |choice| browser.keys(&card(choice).to_string()));
    browser.sees("You slay 32 monsters");
    browser.sees("You reach level 801");
    let mut keys = String::new();
    follow_greedy(&mut native, usize::MAX, |choice| keys += &card(choice).to_string());
    browser.keys(&keys);
    browser.sees("Dungeon cleared");
    assert_in_sight(&browser);
    assert_stored(&browser, &native);
}
