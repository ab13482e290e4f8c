//! The search in the lab, and retuning for the people who played.

use dungeon::{Dungeon, Fit, Shipped};
use game::Document;
use serde_json::json;
use tuning::dungeon::{Job, Settings, Tuned};

use crate::dungeon::play::play_to_the_end;
use crate::harness::{Browser, DESKTOP, PHONE, Server};
use crate::visitor::{charted, stored_runs};

const SETTLED: &str = "document.querySelector('.lab-outcome')?.ariaBusy == 'false'";

fn native(boss: f64, settings: &Settings) -> Tuned {
    let mut dungeon = Dungeon { name: "Six rooms".to_owned(), ..Shipped::Untuned.dungeon() };
    dungeon.rooms[5].target_deaths = boss;
    Job::start(&dungeon, settings).unwrap().run()
}

#[test]
fn dragging_a_target_retunes_before_the_button_is_let_go() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("lab/dungeon"));
    browser.until(SETTLED);
    browser.assert_accessible();
    let slider = "document.querySelectorAll('.lab-target [type=range]')[5]";
    let place = browser.eval(&format!(
        "{slider}.scrollIntoView({{ block: 'center' }}); return {slider}.getBoundingClientRect().toJSON()"
    ));
    let side = |name: &str| place[name].as_f64().unwrap();
    let mouse = |kind: &str, share: f64| {
        let (x, y) = (side("x") + share * side("width"), side("y") + side("height") / 2.0);
        let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "buttons": 1, "clickCount": 1 });
        browser.devtools("Input.dispatchMouseEvent", event);
    };
    mouse("mousePressed", 0.66);
    let mut target = 8.0;
    for share in [0.5, 0.3] {
        mouse("mouseMoved", share);
        target = browser
            .until(&format!("{slider}.value < {target} && +{slider}.value"))
            .as_f64()
            .unwrap();
        browser.until(&format!(
            "Math.abs({slider}.nextElementSibling.innerText.slice(5) - {target}) < 0.2"
        ));
    }
    mouse("mouseReleased", 0.3);
    browser.until(&format!("location.hash.includes('_0_{target}&') && {SETTLED}"));
    assert_eq!(
        browser.download("Download"),
        native(target, &Settings::default()).dungeon.to_toml()
    );

    browser.fill("1. Demon Room", "90");
    browser.sees("Room 1, Demon Room: the nearest found to 90 deaths");
    browser.sees("The fight is too short");
}

#[test]
fn a_mix_is_tuned_for_and_each_player_is_shown() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.go(&server.at("lab/dungeon"));
    browser.press("Player: greedy");
    browser.press("planner");
    browser.fill("Shares of planner", "3");
    browser.until(&format!("location.hash.includes('3*planner') && {SETTLED}"));
    browser.until("document.querySelectorAll('.lab-fares .tag').length == 2");
    browser.assert_fits();
    browser.assert_accessible();
    let settings = Settings { players: "greedy,3*planner".parse().unwrap(), ..Settings::default() };
    assert_eq!(browser.download("Download"), native(8.0, &settings).dungeon.to_toml());
    browser.fill("Or write your own", "wizard");
    browser.sees("“wizard” is not a player");
}

#[test]
fn the_tuners_race_and_cacla_is_one_press_away() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("lab/dungeon?seed=2"));
    browser.press("Race them");
    browser.sees("Both reached the goal.");
    browser.assert_accessible();
    let shown = browser.eval(
        "return [...document.querySelector('.lab-race tbody').rows].map((row) => +row.cells[3].innerText.replaceAll(',', ''))",
    );
    let plays = |usual| native(8.0, &Settings { seed: 2, goal: -0.05, ..usual }).plays;
    assert_eq!(shown, json!([plays(Settings::default()), plays(Settings::cacla())]));
    browser.press("CACLA");
    browser.sees("Variance of the TD error");

    browser.press("Search");
    browser.go(&server.at(""));
    browser.press("Train the agent");
    browser.sees("Start training");
}

#[test]
fn tune_it_for_me_makes_a_dungeon_for_the_fitted_player() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.go(&server.at("play/dungeon?content=table1&seed=4"));
    play_to_the_end(&browser);
    browser.press("Skip");
    browser.press("Tune it for me");
    browser.sees("The simulated player most like you");
    assert_eq!(charted(&browser, "Expected deaths", "Retuned").len(), 6);
    browser.assert_fits();
    browser.assert_accessible();

    let run = stored_runs(&browser).remove(0);
    let played = run.content.dungeon().unwrap().clone();
    let players = Fit::of(&[(played.clone(), run.progress.unwrap().replay)]).unwrap().players;
    let expected = Job::start(&played, &Settings { players, ..Settings::default() }).unwrap().run();
    let link = browser.until("document.querySelector('.retune .primary').href");
    let packed =
        link.as_str().unwrap().split(['?', '&']).find_map(|pair| pair.strip_prefix("link="));
    assert_eq!(Dungeon::from_link(packed.unwrap()).unwrap().rooms, expected.dungeon.rooms);
    assert!(expected.score >= -0.05);
    browser.press("Play your dungeon");
    browser.until("location.hash.startsWith('#/play/dungeon')");
}

#[test]
fn slow_plays_are_shared_among_workers_and_come_to_the_same() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    // The first batch seems to take a second.
    browser.before_each_page(
        "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 });
        const [now, post] = [Date.now, Worker.prototype.postMessage];
        window.played = new Map();
        Date.now = () => now() + (played.size ? 1000 : 0);
        Worker.prototype.postMessage = function (request) {
            const { start, end } = request.plays ?? {};
            if (request.players == 'careless' && end) played.set(this, (played.get(this) ?? 0) + Number(end - start));
            post.call(this, request);
        };",
    );
    browser.go(&server.at("lab/dungeon"));
    browser.until("played.size == 3 && [...played.values()].reduce((a, b) => a + b) == 2000");
    let tuned = native(8.0, &Settings::default()).dungeon;
    let careless: dungeon::Mix = "careless".parse().unwrap();
    let score = tuned.score(careless.simulate(&tuned, 1, 0..2000).mean_deaths());
    browser.until(&format!(
        "[...document.querySelectorAll('.lab-fares tr')].some((row) =>
            row.cells[0].innerText == 'careless' && row.cells[1].innerText.endsWith('{:.2}'))",
        -score
    ));
}
