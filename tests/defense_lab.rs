//! The tower defense's lab, and the command that trains the same champions.

use std::fs;

use defense::{Champion, Shipped};
use game::Document;
use learn::neat;
use serde_json::{Value, json};
use tuning::defense::{Job, Settings};

use crate::harness::{Browser, DESKTOP, PHONE, Server, playtune, repository};

const SHORT: &str = "lab/defense?seed=5&population=40&generations=30&harder=10";
const GENERATION: &str =
    "+document.getElementById('lab-generation')?.innerText.replaceAll(',', '')";

/// Keeps the workers within the test's reach, and counts those that have played waves.
const WATCH_WORKERS: &str = "
    globalThis.workers = [];
    globalThis.Worker = class extends Worker {
        constructor(...args) { super(...args); workers.push(this); }
        postMessage(request) { this.played ||= !!request.Play; super.postMessage(request); }
    };";

fn native() -> String {
    let neat = neat::Settings { population: 40, ..Default::default() };
    let settings = Settings { seed: 5, generations: 30, harder: 10, neat, ..Default::default() };
    let mut job = Job::start(settings).unwrap();
    job.run();
    job.progress().champion.unwrap().to_json()
}

fn open_files(browser: &Browser) {
    if browser.eval("return document.querySelector('.neat-takeaway details').open") == false {
        browser.press("Save, open or share");
    }
}

fn save(browser: &Browser, button: &str) -> String {
    open_files(browser);
    browser.download(button)
}

pub fn finished_champion(browser: &Browser) -> String {
    browser.press("Full speed");
    browser.sees("Finished");
    save(browser, "Save the champion")
}

/// Starts slowly and pauses part of the way.
fn train_a_little(server: &Server, browser: &Browser) -> u64 {
    browser.go(&server.at(&format!("{SHORT}&speed=slow&workers=2")));
    browser.press("Start training");
    browser.until(&format!("{GENERATION} >= 1"));
    browser.press("Pause");
    browser.sees("Paused");
    browser.eval(&format!("return {GENERATION}")).as_u64().unwrap()
}

/// Trains briefly and presses "Play against this champion". Returns the native champion.
pub fn train_and_play(server: &Server, browser: &Browser) -> Champion {
    browser.go(&server.at(SHORT));
    browser.press("Start training");
    browser.press("Full speed");
    browser.sees("Finished");
    let champion = Champion::from_json(&native()).unwrap();
    browser.press("Play against this champion");
    browser.until("location.hash.startsWith('#/play/defense')");
    champion
}

#[test]
fn any_number_of_workers_gives_the_native_champion() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(WATCH_WORKERS);
    for (workers, sharing) in [(1, 0), (3, 3)] {
        browser.go("about:blank");
        browser.go(&server.at(&format!("{SHORT}&workers={workers}")));
        browser.press("Start training");
        assert_eq!(finished_champion(&browser), native());
        assert_eq!(browser.eval("return workers.filter((w) => w.played).length"), sharing);
        browser.eval("localStorage.clear()");
    }
}

#[test]
fn a_paused_training_survives_a_reload_and_travels_as_a_file() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let paused = train_a_little(&server, &browser);
    browser.press("Step");
    browser.until(&format!("{GENERATION} == {}", paused + 1));
    browser.reload();
    browser.until(&format!("{GENERATION} == {}", paused + 1));
    let training = save(&browser, "Save the training");
    drop(browser);

    let phone = Browser::open(PHONE);
    phone.go(&server.at("lab/defense"));
    phone.sees("The shipped champion");
    open_files(&phone);
    phone.upload("Open a training", "training.json", format!("\u{feff}{training}\r\n"));
    phone.until(&format!("{GENERATION} == {}", paused + 1));
    assert!(phone.url().contains("seed=5&population=40"));
    phone.press("Resume");
    assert_eq!(finished_champion(&phone), native());
    phone.assert_fits();

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("training.json"), training).unwrap();
    train(folder.path(), "--resume training.json --out champion.json");
    assert_eq!(fs::read_to_string(folder.path().join("champion.json")).unwrap(), native());
}

#[test]
fn a_failed_worker_is_reported_and_the_training_carries_on() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(WATCH_WORKERS);
    let paused = train_a_little(&server, &browser);
    // A request that it cannot read makes a worker throw.
    browser.eval("workers[0].postMessage('nonsense')");
    browser.press("Resume");
    browser.sees("Training broke off: the worker failed");
    let kept: Value = serde_json::from_str(&save(&browser, "Save the training")).unwrap();
    assert!(kept["population"]["generation"].as_u64().unwrap() >= paused);
    browser.assert_accessible();
    browser.press("Carry on with new workers");
    assert_eq!(finished_champion(&browser), native());
}

#[test]
fn a_link_carries_the_champion_and_its_wave_follows_the_towers() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at(SHORT));
    browser.press("Start training");
    let champion = finished_champion(&browser);
    let link = browser.eval("return document.querySelector('.neat-takeaway .share input').value");
    drop(browser);

    let friend = Browser::open(PHONE);
    friend.go(link.as_str().unwrap());
    friend.sees("The champion from your link");
    assert_eq!(save(&friend, "Save the champion"), champion);

    friend.go(&server.at("lab/defense?towers=0_0_0_0_0_0&points=60"));
    friend.sees("The shipped champion");
    let mut waves = Vec::new();
    for cannons in 1..=8 {
        friend.press("Add a cannon");
        let wave = Champion::shipped().units(
            &Shipped::Tuned.defense().rules,
            [0, 0, 0, cannons, 0, 0],
            60,
        );
        let shown = "[...document.querySelectorAll('.neat-sent')].map((n) => n.innerText).join()";
        friend.until(&format!("{shown} == '{}'", wave.map(|n| n.to_string()).join(",")));
        waves.push(wave);
    }
    assert!(waves.iter().any(|wave| *wave != waves[0]));
    assert!(friend.url().contains("towers=0_0_0_8_0_0"));
}

#[test]
fn bad_files_and_links_are_refused_with_the_cause_and_the_work_is_kept() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    train_a_little(&server, &browser);
    let (champion, training) =
        (save(&browser, "Save the champion"), save(&browser, "Save the training"));
    let changed = |text: &str, pointer: &str, value: Value| {
        let mut document: Value = serde_json::from_str(text).unwrap();
        *document.pointer_mut(pointer).unwrap() = value;
        document.to_string()
    };
    let cycle = json!({ "from": 7, "to": 7, "weight": 1 });
    for (button, text, cause) in [
        ("Open a champion", changed(&champion, "/network/links/0", cycle), "cycle through node 7"),
        ("Open a champion", changed(&champion, "/network/links/0/weight", json!(1e39)), "weight"),
        ("Open a champion", changed(&champion, "/version", json!(2)), "newer Playtune"),
        ("Open a champion", champion[..100].to_owned(), "not a whole champion"),
        ("Open a champion", " ".repeat(2 << 20), "larger than the limit"),
        (
            "Open a training",
            changed(&training, "/population/genomes", json!([])),
            "40 genomes, not 0",
        ),
        ("Open a training", training[..999].to_owned(), "not a whole saved training"),
    ] {
        browser.upload(button, "bad.json", text);
        browser.sees(cause);
        browser.sees("Nothing was changed. bad.json");
    }
    assert_eq!(save(&browser, "Save the champion"), champion);
    for (query, cause) in
        [("champion=abc", "cut short"), ("population=1", "population: must be from 2")]
    {
        browser.go(&server.at(&format!("lab/defense?{query}")));
        browser.sees(cause);
    }
    browser.press("Go back to them");
    assert_eq!(save(&browser, "Save the training"), training);
    browser.upload("Open a champion", "good.json", native());
    browser.sees("The champion from good.json");
}

#[test]
fn the_labs_lead_to_each_other_and_a_champion_to_a_game() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.go(&server.at("lab/dungeon"));
    browser.press("Tower defense");
    browser.sees("The shipped champion");
    browser.press("Dungeon");
    browser.sees("Target deaths");
    assert_eq!(train_and_play(&server, &browser).to_json(), native());
}

#[test]
fn a_trained_champion_becomes_a_studys_arm() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.go(&server.at(SHORT));
    browser.sees("The shipped champion");
    browser.assert_accessible();
    browser.press("Start training");
    let champion = finished_champion(&browser);
    let arm = crate::designing::arm_of_the_draft(&browser);
    let director = &arm.content.defense().unwrap().director;
    assert_eq!(director.champion().unwrap().to_json(), champion);
}

/// Runs `playtune defense train` in a folder, and returns its report.
pub fn train(folder: &std::path::Path, arguments: &str) -> Value {
    let mut command = playtune();
    command.current_dir(folder).args(["defense", "train", "--json"]).args(arguments.split(' '));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_command_gives_one_champion_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    for threads in [1, 3] {
        let schedule = "--director paper --seed 5 --population 40 --generations 30 --harder 10";
        let report = train(folder.path(), &format!("{schedule} --threads {threads} --out c.json"));
        assert_eq!(fs::read_to_string(folder.path().join("c.json")).unwrap(), native());
        assert_eq!(report["waves"], 12_000);
        assert!(report["fitness"].as_f64() > report["first_fitness"].as_f64());
    }
}

#[test]
fn the_documented_command_reproduces_the_shipped_champion() {
    reproduce("docs/neat.md", "samples/defense/champion.json");
}

#[test]
fn the_documented_commands_reproduce_flow_and_hardest() {
    reproduce("docs/directors.md", "samples/defense/flow.json");
    reproduce("docs/directors.md", "samples/defense/hardest.json");
}

fn reproduce(manual: &str, shipped: &str) {
    let manual = fs::read_to_string(repository(manual)).unwrap();
    let arguments = manual.lines().find_map(|line| {
        line.strip_prefix("playtune defense train ")?.strip_suffix(&format!(" --out {shipped}"))
    });
    let folder = tempfile::tempdir().unwrap();
    train(folder.path(), &format!("{} --out champion.json", arguments.unwrap()));
    let trained = fs::read_to_string(folder.path().join("champion.json")).unwrap();
    assert_eq!(trained, fs::read_to_string(repository(shipped)).unwrap());
}
