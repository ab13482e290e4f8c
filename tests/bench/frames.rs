//! Smoothness on a phone's screen: the tower defense's frame times, and both games' long tasks.

use std::sync::Arc;

use ::defense::{
    Action, Builder, Defense, Difficulty, Group, Milli, Phase, Run, Shipped, Skill, Ticks, UnitKind,
};
use game::{Document, Game, Recorder};
use serde_json::json;
use study::history::Entry;
use study::{Content, GameId, Maker, Plan, Progress};

use crate::harness::{Browser, PHONE, Server, plan};

/// The time between frames, and the part of it that the game's own code takes, for 300 frames.
const MEASURE: &str = "
    const [gaps, work, frame] = [[], [], requestAnimationFrame];
    const spread = list => [0.5, 0.95].map(q => list.sort((a, b) => a - b)[list.length * q | 0].toFixed(1));
    let last;
    return new Promise(done => window.requestAnimationFrame = draw => frame(time => {
        const began = performance.now();
        draw(time);
        work.push(performance.now() - began);
        if (last) gaps.push(time - last);
        last = time;
        if (gaps.length == 300) done(`${spread(gaps)} ms apart, of which the game takes ${spread(work)} ms`);
    }))";

/// Plays from inside the page, so that the driver's own scripts are not timed. A browser reports only
/// the tasks that take over 50 ms.
const HELPERS: &str = "
    const rest = ms => new Promise(done => setTimeout(done, ms));
    const found = async find => { while (!find()) await rest(50); await rest(200); return find() };
    const named = name => [...document.querySelectorAll('button')].find(b => b.textContent.startsWith(name));
    window.until = selector => found(() => document.querySelector(selector));
    window.open = route => (location.hash = '/' + route, until('.stage'));
    window.press = async name => { (await found(() => named(name))).click(); await rest(200) };
    window.strike = key => (dispatchEvent(new KeyboardEvent('keydown', { key })), rest(200));
    window.longest = async play => {
        const tasks = [];
        new PerformanceObserver(list => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
        await play();
        await rest(600);
        return tasks.length ? `${Math.max(...tasks.map(task => task.duration))}` : 'under 50';
    }";

/// A run with so many slow, sturdy units spread along the road, under fire from a full defense.
fn crowd(units: u32) -> (Arc<Defense>, Recorder<Run>) {
    let mut content = Shipped::Scripted.defense();
    content.difficulty = Some(Difficulty::Normal);
    let kinds = [
        UnitKind::Transport,
        UnitKind::Speeder,
        UnitKind::Support,
        UnitKind::Carrier,
        UnitKind::Drone,
    ];
    for kind in kinds {
        let stats = &mut content.rules.units[kind];
        (stats.health, stats.speed) = (Milli::whole(9000), Milli(200));
    }
    let (count, gap) = (units / 5, 10_000 / units);
    let group = |(unit, index)| Group { unit, count, at: Ticks(index * gap / 5), gap: Ticks(gap) };
    content.levels[0].waves[0].groups = kinds.into_iter().zip(0..).map(group).collect();
    content.levels[0].credits = 600;

    let content = Arc::new(content);
    let (mut run, mut builder) =
        (Recorder::<Run>::start(content.clone(), 1), Builder::new(Skill::Casual, 1));
    while run.game().units().len() < units as usize {
        match builder.action(run.game(), Difficulty::Normal) {
            Action::Wait(_) => run.act(Action::Wait(Ticks(20)), &mut ()).unwrap(),
            action => run.act(action, &mut ()).unwrap(),
        }
    }
    (content, run)
}

/// The shipped campaign against `flow`, played by an expert until `stop` holds of its next action.
fn campaign(stop: impl Fn(&Run, Action) -> bool) -> (Content, Progress) {
    let content = Arc::new(Shipped::Tuned.defense());
    let (mut run, mut builder) =
        (Recorder::<Run>::start(content.clone(), 1), Builder::new(Skill::Expert, 1));
    loop {
        let action = builder.action(run.game(), Difficulty::Normal);
        if stop(run.game(), action) {
            return (Content::Defense(content), Progress::of(&run));
        }
        run.act(action, &mut ()).unwrap();
    }
}

/// The shipped dungeon, played greedily into its last room.
fn descent() -> (Content, Progress) {
    use ::dungeon::{Action, Run, Shipped, Weapon, greedy};
    let content = Arc::new(Shipped::Tuned.dungeon());
    let mut run = Recorder::<Run>::start(content.clone(), 1);
    run.act(Action::Choose(Weapon::Longsword), &mut ()).unwrap();
    while run.game().room_index() + 1 < content.rooms.len() {
        run.act(Action::Turn(greedy::choose(run.game().fight().unwrap())), &mut ()).unwrap();
    }
    assert!(!run.game().is_over());
    (Content::Dungeon(content), Progress::of(&run))
}

/// The home page on a phone whose processor is so many times slower than this one.
fn phone(server: &Server, slowdown: u32) -> Browser {
    let browser = Browser::open(PHONE);
    let screen = json!({ "width": 360, "height": 640, "deviceScaleFactor": 2, "mobile": true });
    let motion =
        json!({ "features": [{ "name": "prefers-reduced-motion", "value": "no-preference" }] });
    browser.go(&server.url);
    browser.devtools("Emulation.setDeviceMetricsOverride", screen);
    browser.devtools("Emulation.setEmulatedMedia", motion);
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": slowdown }));
    browser.eval(HELPERS);
    browser
}

/// Stores a run, and returns the script that opens it.
fn plant(browser: &Browser, (content, progress): (Content, Progress)) -> String {
    let route = format!("play/{}?link={}", content.game().key(), content.to_link());
    let mut entry = Entry::new("bench".into(), 0, content, Maker::Script, 1);
    entry.progress = Some(progress);
    browser.eval(&format!("localStorage['playtune:run/bench'] = {}", json!(entry.to_json())));
    format!("await open('{route}')")
}

pub fn run() {
    let server = Server::start();
    for (units, slowdown) in [(20, 4), (200, 1), (200, 4)] {
        let ((content, run), browser) = (crowd(units), phone(&server, slowdown));
        let open = plant(&browser, (Content::Defense(content), Progress::of(&run)));
        browser.eval(&format!("return longest(async () => {open})"));
        browser.press("Resume");
        let (times, towers) = (browser.eval(MEASURE), run.game().layout().towers().len());
        println!(
            "{units} units, {towers} towers, CPU ÷ {slowdown} (median, 95th percentile): {times}"
        );
    }
}

pub fn tasks() {
    println!("| Moment | Longest task, ms | Slowed 4× |\n|---|--:|--:|");
    for ((moment, usual), (_, slowed)) in longest_tasks(1).into_iter().zip(longest_tasks(4)) {
        println!("| {moment} | {usual} | {slowed} |");
    }
}

/// The longest task on the main thread at each moment of play.
fn longest_tasks(slowdown: u32) -> Vec<(&'static str, String)> {
    let (server, mut rows) = (Server::start(), Vec::new());
    let mut time = |browser: &Browser, moment, script: &str| {
        let longest = browser.eval(&format!("return longest(async () => {{ {script} }})"));
        rows.push((moment, longest.as_str().unwrap().to_owned()));
    };
    let browser = phone(&server, slowdown);
    time(&browser, "Dungeon: loading", "await open('play/dungeon?seed=1')");
    time(&browser, "Dungeon: the first turns", "for (const key of '11111') await strike(key)");
    let browser = phone(&server, slowdown);
    time(&browser, "Dungeon: loading and resuming in the last room", &plant(&browser, descent()));
    time(&browser, "Dungeon: the log", "await press('Log'); await press('Close')");
    let finish = "while (!document.querySelector('.dg-ending')) await strike('1')";
    time(&browser, "Dungeon: the last room and the ending", finish);
    time(&browser, "Dungeon: on to the survey", "await press('Continue')");

    let browser = phone(&server, slowdown);
    time(&browser, "Defense: loading", "await open('play/defense?seed=1')");
    let build = "for (const key of ['1', 'ArrowLeft', 'ArrowDown', 'Enter']) await strike(key)";
    let begin = format!("await press('Normal'); {build}");
    time(&browser, "Defense: starting and building", &begin);
    let wave = "await press('Send wave'); await until('.defense-send:not([aria-disabled])')";
    let wave = format!("for (const key of 'fff') await strike(key); {wave}");
    time(&browser, "Defense: the first wave, at 8×", &wave);
    time(&browser, "Defense: the field guide", "await press('Help')");
    let browser = phone(&server, slowdown);
    let won = plant(&browser, campaign(|run, _| run.phase() == Phase::Won));
    time(&browser, "Defense: loading and resuming after a level", &won);
    time(&browser, "Defense: opening the next level", "await press('Next level')");
    let browser = phone(&server, slowdown);
    let last = |run: &Run, action| {
        let preview = run.preview();
        run.is_last_level() && Some(preview.wave) == preview.waves && action == Action::Launch
    };
    time(&browser, "Defense: loading and resuming the last wave", &plant(&browser, campaign(last)));
    time(&browser, "Defense: the last wave at 8×, and the ending", &wave);
    time(&browser, "Defense: on to the survey", "await press('Continue')");

    let study = server.open(&Plan { game: GameId::Defense, ..plan() });
    let browser = phone(&server, slowdown);
    browser.go(&server.at(&study.route()));
    browser.press("Continue");
    browser.press("No");
    browser.press("I agree");
    time(&browser, "A study: opening the defense", "await press('Start playing')");
    time(&browser, "A study: building, and a wave at 8×", &format!("{build}; {wave}"));
    rows
}
