//! The dungeon's lab.

use dungeon::{Dungeon, Shipped};
use game::Document;
use tuning::dungeon::{Cacla, Equations, Job, Settings, Tuner};

use crate::harness::{Browser, DESKTOP, PHONE, Server};
use crate::visitor::charted;

/// Targets out of reach, so that a run goes on until it is stopped.
const ENDLESS: &str = "lab/dungeon?tuner=cacla&targets=50_0_2_2_0_8";

/// Counts the requests that are out, and keeps the workers within the test's reach.
const WATCH_WORKERS: &str = "
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
        out = 0;
        constructor(...args) {
            super(...args);
            workers.push(this);
            this.addEventListener('message', ({ data }) => { if (data.reply) this.out--; });
        }
        postMessage(request) { this.out++; super.postMessage(request); }
    };";

fn native(dungeon: &Dungeon, settings: Settings) -> String {
    Job::start(dungeon, &settings).unwrap().run().dungeon.to_toml()
}

fn usual_dungeon() -> Dungeon {
    Dungeon { name: "Six rooms".to_owned(), ..Shipped::Untuned.dungeon() }
}

const STEPS: &str = "+document.getElementById('lab-steps')?.innerText.replaceAll(',', '')";

fn steps_pass(browser: &Browser, count: u64) {
    browser.until(&format!("{STEPS} > {count}"));
}

/// Pauses, and returns the step at which the run has come to rest.
fn pause(browser: &Browser) -> u64 {
    browser.press("Pause");
    browser.sees("Paused");
    browser.until("workers.at(-1).out == 0");
    browser
        .eval(&format!("return new Promise((go) => setTimeout(() => go({STEPS}), 400))"))
        .as_u64()
        .unwrap()
}

#[test]
fn a_seed_gives_the_same_dungeon_in_the_browser_as_natively() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let paper = Tuner::Cacla(Cacla { equations: Equations::Paper, ..Cacla::default() });
    let usual = Settings::cacla();
    for (query, settings) in [
        ("seed=5&speed=fast", Settings { seed: 5, ..usual.clone() }),
        (
            "seed=9007199254740991&goal=-0.05&speed=full",
            Settings { seed: (1 << 53) - 1, goal: -0.05, ..usual.clone() },
        ),
        (
            "equations=paper&steps=20000&speed=full",
            Settings { tuner: paper, steps: Some(20_000), ..usual.clone() },
        ),
    ] {
        browser.go(&server.at(&format!("lab/dungeon?{query}")));
        browser.until("location.hash.includes('targets=')");
        browser.click(".lab-controls .primary");
        browser.until("!document.body.innerText.includes('had other settings')");
        assert_eq!(browser.download("Download"), native(&usual_dungeon(), settings), "{query}");
    }
}

#[test]
fn a_run_pauses_steps_resumes_and_stops() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.before_each_page(WATCH_WORKERS);
    browser.go(&server.at(ENDLESS));
    browser.press("Start training");
    steps_pass(&browser, 3);
    let paused = pause(&browser);
    browser.click("[aria-label=Exploration] summary");
    let sigmas = charted(&browser, "Exploration", "Exploration");
    assert!(sigmas.len() > 3 && sigmas.is_sorted_by(|a, b| a >= b), "{sigmas:?}");
    browser.assert_accessible();
    browser.press("One step");
    browser.until(&format!("{STEPS} == {}", paused + 1));
    browser.press("Full speed");
    assert_eq!(browser.eval(&format!("return {STEPS}")), paused + 1);
    browser.press("500");
    browser.press("Resume");
    steps_pass(&browser, 600);
    browser.press("Stop");
    browser.sees("This is the best dungeon found by then.");
    browser.assert_fits();
    let longest = "Math.max(...[...document.querySelectorAll('.trace')].map((line) => line.getAttribute('d').split('L').length))";
    assert!((128..256).contains(&browser.until(longest).as_u64().unwrap()));
}

#[test]
fn a_failed_worker_says_so_and_a_restart_reaches_the_same_result() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(WATCH_WORKERS);
    browser.go(&server.at(&format!("{ENDLESS}&steps=3000")));
    browser.press("Start training");
    steps_pass(&browser, 3);
    // The worker's module throws on a request that it cannot read.
    browser.eval("workers[0].postMessage('nonsense')");
    browser.sees("Training broke off: the worker failed");
    browser.assert_accessible();
    browser.press("Full speed");
    browser.press("Restart the worker");
    browser.sees("Out of steps");
    let mut dungeon = usual_dungeon();
    dungeon.rooms[0].target_deaths = 50.0;
    let settings = Settings { steps: Some(3000), ..Settings::cacla() };
    assert_eq!(browser.download("Download"), native(&dungeon, settings));
}

#[test]
fn settings_live_in_the_address_and_the_result_outlasts_a_reload() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let mut dungeon = usual_dungeon();
    dungeon.name = "Two <b>rooms</b>".to_owned();
    dungeon.rooms.truncate(2);
    browser.go(&server.at("lab/dungeon?tuner=cacla"));
    browser.upload("Open a dungeon", "two.toml", dungeon.to_toml());
    browser.sees("Two <b>rooms</b>");
    browser.fill("1. Demon Room", "2.5");
    browser.press("Agent and seed");
    browser.fill("Seed", "42");
    browser.press("Frozen");
    browser.press("Full speed");

    let pupil = Browser::open(PHONE);
    pupil.go(&browser.url());
    pupil.press("Start training");
    pupil.sees("The dungeon is tuned");
    pupil.reload();
    dungeon.rooms[0].target_deaths = 2.5;
    let tuner = Tuner::Cacla(Cacla { frozen: true, ..Cacla::default() });
    let expected = native(&dungeon, Settings { seed: 42, tuner, ..Settings::cacla() });
    assert_eq!(pupil.download("Download"), expected);

    let link = pupil.until("document.querySelector('.share input').value");
    let carried = Dungeon::from_link(link.as_str().unwrap().split_once("link=").unwrap().1);
    assert_eq!(carried.unwrap().to_toml(), expected);
    pupil.press("Play this dungeon");
    pupil.until("location.hash.startsWith('#/play/dungeon')");
}

#[test]
fn bad_input_names_its_field_and_the_visitors_work_stays() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("lab/dungeon?targets=3_0_2_2_0_7&speed=full"));
    browser.press("Start training");
    let tuned = browser.download("Download");

    browser.fill("2. Skeleton Room", "-1");
    browser.sees("Enter a number from 0 to 1000.");
    let file = usual_dungeon().to_toml().replace("health = 80", "health = 0");
    browser.upload("Open a dungeon", "bad.toml", file);
    browser.sees("bad.toml: rooms[1].monsters[1].health: must be from 1");
    for (query, message) in [
        ("seed=x", "seed: must be a whole number"),
        ("targets=1_2", "targets: must give 6 numbers"),
        ("targets=1_2_3_4_NaN_6", "rooms[5].target_deaths: must be from 0 to 1000"),
        ("goal=3", "goal: must be from"),
        ("stop=never", "stop: must be one of score, exact, relaxed"),
        ("link=AAAA", "cut short or damaged"),
    ] {
        browser.go(&server.at(&format!("lab/dungeon?{query}")));
        browser.sees(message);
        browser.until("document.querySelector('.lab-targets input').value == '3'");
    }
    assert_eq!(browser.download("Download"), tuned);
}
