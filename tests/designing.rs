//! The designer's bench.

use ::defense::{Cell, Defense, Director, Milli, Shipped, Ticks};
use ::dungeon::{Dungeon, Stat, Tenths, simulate};
use game::Document;
use serde_json::Value;
use study::{Maker, Plan};
use tuning::balance::Report;
use tuning::defense::{Job, Settings};

use crate::harness::{Browser, DESKTOP, Device, PHONE, Server};

fn bench(game: &str, device: Device) -> (Server, Browser) {
    let (server, browser) = (Server::start(), Browser::open(device));
    browser.go(&server.at(&format!("lab/{game}")));
    browser.press("Design");
    browser.sees("Undo");
    browser.press("Open, save or share");
    (server, browser)
}

fn saved<D: Document>(browser: &Browser) -> D {
    D::from_toml(&browser.download("Save as a file")).unwrap()
}

fn link(browser: &Browser, label: &str) -> String {
    let field = format!(
        "[...document.querySelectorAll('label')].find((l) => l.innerText.startsWith('{label}'))"
    );
    browser.until(&format!("{field}?.control.value ?? null")).as_str().unwrap().to_owned()
}

fn untuned() -> Dungeon {
    ::dungeon::Shipped::Untuned.dungeon()
}

pub fn arm_of_the_draft(browser: &Browser) -> study::Arm {
    browser.press("Use in a study");
    browser.sees("Open the study");
    saved::<Plan>(browser).freeze("test").unwrap().arms.remove(1)
}

#[test]
fn a_tower_defense_is_edited_retrained_reported_on_and_studied() {
    let (_server, browser) = bench("defense", DESKTOP);
    browser.press("Units");
    browser.press("Drone");
    browser.fill("Health", "5000");
    let mut edited = Shipped::Scripted.defense();
    edited.rules.units.drone.health = Milli::whole(5000);
    assert_eq!(saved::<Defense>(&browser), edited);

    browser.press("Paper");
    browser.press("Retrain");
    let settings = Settings { director: ::defense::Method::Paper, ..Settings::default() };
    let mut job = Job::start_on(settings, Some(edited.clone())).unwrap();
    job.run();
    edited.director = Director::Paper(job.progress().champion.unwrap());
    edited.name = "Tower defense, evolved waves".to_owned();
    browser.sees("The paper director chooses the waves");
    assert_eq!(saved::<Defense>(&browser), edited);

    browser.press("Make the report");
    let [before, after] =
        [Shipped::Scripted.defense(), edited.clone()].map(|game| Report::of(&game.into()));
    browser.sees("The drone unit is now dominant");
    browser.sees("The director has changed too");
    for sentence in [after.builder_findings(&before), after.tower_findings(&before)].concat() {
        browser.sees(&sentence);
    }
    browser.assert_accessible();
    browser.press("Undo");
    browser.sees("The game has changed since this report");
    browser.press("Redo");

    let arm = arm_of_the_draft(&browser);
    assert_eq!((&**arm.content.defense().unwrap(), arm.maker), (&edited, Maker::Agent));
}

/// The middle of a cell of the first level's map, in the window.
fn spot(browser: &Browser, x: u32, y: u32) -> Value {
    browser.eval(&format!(
        "const map = document.querySelector('.bench-map');
        map.scrollIntoView({{ block: 'center' }});
        const {{ left, top, width }} = map.getBoundingClientRect();
        return {{ x: left + {x}.5 * width / 13, y: top + {y}.5 * width / 13 }}"
    ))
}

#[test]
fn paths_and_waves_are_edited_on_a_phone() {
    let (_server, browser) = bench("defense", PHONE);
    browser.press("Levels");
    browser.sees("Map tool");
    browser.touch(&spot(&browser, 7, 4));
    browser.sees("Column 8, row 5: the exit");
    browser.eval("document.querySelector('.bench-map').focus()");
    browser.keys("\u{e014}\u{e014}\u{e007}");
    browser.sees("Column 10, row 5: the exit");
    browser.press("Corners");
    browser.touch(&spot(&browser, 3, 6));
    browser.sees("Now pick where it goes");
    browser.touch(&spot(&browser, 1, 7));
    browser.sees("Column 2, row 8: a corner");
    browser.press("Wave 2");
    browser.fill("Count", "9");
    browser.press("Remove group 2");
    browser.assert_fits();
    browser.assert_accessible();

    let mut expected = Shipped::Scripted.defense();
    let level = &mut expected.levels[0];
    let corners = [(0, 1), (1, 1), (1, 7), (7, 7), (7, 4), (9, 4)];
    level.map.path = corners.map(|(x, y)| Cell::new(x, y)).into();
    level.map.rocks.retain(|&rock| rock != Cell::new(1, 7));
    level.waves[1].groups.truncate(1);
    level.waves[1].groups[0].count = 9;
    assert_eq!(saved::<Defense>(&browser), expected);
    browser.click(".bench-bar .primary");
    browser.until("location.hash.startsWith('#/play/defense?by=script&link=')");
}

#[test]
fn the_limits_on_directors_are_set_and_taken_away() {
    let (_server, browser) = bench("defense", PHONE);
    browser.press("Units");
    browser.press("Tank");
    browser.fill("First sent in wave", "6");
    browser.press("Rules");
    browser.fill("Most seconds between units", "1.5");
    browser.press("Add a sub-wave");
    browser.fill("Count", "3");
    browser.assert_fits();
    browser.assert_accessible();
    let rules = saved::<Defense>(&browser).rules;
    assert_eq!((rules.units.tank.unlock, rules.spacing), (6, [Ticks(2), Ticks(30)]));
    assert_eq!(rules.subwaves.concat().iter().map(|group| group.count).collect::<Vec<_>>(), [3]);
    browser.press("Remove sub-wave 1");
    assert!(saved::<Defense>(&browser).rules.subwaves.is_empty());
}

#[test]
fn every_edit_of_a_dungeon_is_undone_even_after_a_reload() {
    let (_server, browser) = bench("dungeon", PHONE);
    browser.fill("Damage", "7.5");
    browser.press("Add a monster");
    browser.press("Move monster 2 earlier");
    browser.press("Move room 1 later");
    browser.press("Add a room");
    browser.fill("Room name", "Cellar <b>");
    browser.sees("7. Cellar <b>");
    browser.assert_fits();
    browser.assert_accessible();
    browser.press("Bounds");
    browser.assert_accessible();
    browser.press("Hero");
    browser.fill("Potions", "5");
    let edited: Dungeon = saved(&browser);
    let [goblin, demon] = &edited.rooms[1].monsters[..] else { panic!("{edited:?}") };
    assert_eq!((&*goblin.name, demon.damage, edited.hero.potions), ("Goblin", Tenths(75), 5));

    browser.reload();
    browser.press("Open, save or share");
    (0..7).for_each(|_| browser.press("Undo"));
    assert_eq!(saved::<Dungeon>(&browser), untuned());
    (0..7).for_each(|_| browser.press("Redo"));
    assert_eq!(saved::<Dungeon>(&browser), edited);
    let arm = arm_of_the_draft(&browser);
    assert_eq!((&**arm.content.dungeon().unwrap(), arm.maker), (&edited, Maker::Unknown));
}

#[test]
fn a_fault_is_named_at_once_and_stops_play_and_sharing() {
    let (_server, browser) = bench("dungeon", DESKTOP);
    let ways_out = "[...document.querySelectorAll('button:enabled')]
        .filter((button) => /^(Play|Use in|Save as|Copy link|Try it)/.test(button.innerText)).length";
    browser.fill("Health", "0");
    browser.sees("rooms[1].monsters[1].health: must be from 1 to 100000, not 0");
    browser.until(&format!("{ways_out} == 0"));
    browser.assert_accessible();
    browser.fill("Health", "");
    browser.sees("rooms[1].monsters[1].health: must be a number");
    browser.fill("Health", "60");
    browser.until(&format!("{ways_out} == 6"));
    browser.eval(
        "document.activeElement.blur();
        dispatchEvent(new KeyboardEvent('keydown', { key: 'z', ctrlKey: true }))",
    );
    browser.sees("must be a number");
}

#[test]
fn hand_tries_are_counted_and_the_agent_keeps_to_locks_and_rules() {
    let (_server, browser) = bench("dungeon", DESKTOP);
    let score = |dungeon: &Dungeon| {
        let score = dungeon.score(simulate(dungeon, 1, 0..2000).mean_deaths());
        format!("{score:.2}").replace('-', "−")
    };
    browser.press("Try it");
    browser.sees(&format!("Try 1 scored {}.", score(&untuned())));
    browser.fill("Damage", "8.3");
    browser.press("Lock damage");
    browser.sees("The dungeon has changed since");
    browser.press("Try it");
    let mine: Dungeon = saved(&browser);
    browser.sees(&format!("Try 2 scored {}.", score(&mine)));
    browser.sees("The paper's designer\t−0.74\t31");

    browser.press("Forbid kills from full health");
    browser.sees("Room 1, Demon Room, can deal 20.8 in a turn to a hero with 20 health");
    browser.assert_accessible();
    let ruled: Dungeon = saved(&browser);
    browser.press("Take the agent's stats");
    browser.sees("No room can kill the hero from full health");
    browser.sees("You, with the agent's help");
    let tuned: Dungeon = saved(&browser);
    let demon = &tuned.rooms[0].monsters[0];
    assert_eq!((demon.damage, &demon.locked[..]), (Tenths(83), &[Stat::Damage][..]));
    let measured = |dungeon: &Dungeon| dungeon.score(simulate(dungeon, 2, 0..2000).mean_deaths());
    assert!(measured(&tuned) > measured(&ruled));
    browser.press("Undo");
    assert_eq!(saved::<Dungeon>(&browser), ruled);
    browser.reload();
    browser.sees("Try 2 scored");
}

#[test]
fn files_and_links_carry_a_dungeon_and_bad_ones_change_nothing() {
    let (server, browser) = bench("dungeon", DESKTOP);
    browser.fill("Title", "Mine");
    let mine: Dungeon = saved(&browser);
    let (to_edit, to_play) = (link(&browser, "A link to edit"), link(&browser, "A link to play"));

    let bad = untuned().to_toml().replacen("health = 80", "health = -1", 1);
    browser.upload("Open a file", "bad.toml", bad);
    browser.sees("bad.toml: rooms[1].monsters[1].health: must not be negative");
    browser.go(&to_edit[..to_edit.len() - 9]);
    browser.sees("cut short or damaged");
    browser.press("Open, save or share");
    assert_eq!(saved::<Dungeon>(&browser), mine);

    let paper = ::dungeon::Shipped::Paper.dungeon();
    browser.upload("Open a file", "paper.toml", paper.to_toml());
    browser.sees("Done: open paper.toml");
    assert_eq!(saved::<Dungeon>(&browser), paper);
    browser.fill("Paste a link", &to_play);
    browser.press("Open the link");
    assert_eq!(saved::<Dungeon>(&browser), mine);
    browser.press("Undo");
    assert_eq!(saved::<Dungeon>(&browser), paper);

    browser.eval("localStorage.clear()");
    browser.go(&to_edit);
    browser.sees("Done: open the link");
    browser.press("Open, save or share");
    assert_eq!(saved::<Dungeon>(&browser), mine);
    assert_eq!(browser.url(), server.at("bench/dungeon"));
}
