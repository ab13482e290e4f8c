//! Each lab feature through the page, from the press to the result, with the page's longest task.

use dungeon::Mix;
use game::Document;
use serde_json::json;

use crate::cases::solvable;
use crate::harness::{Browser, Device, Server};

/// Tall enough to have every chart, the network and the lanes in view at once.
const PROJECTOR: Device = Device { width: 1280, height: 1800, touch: false };

/// Presses a button, and gives the milliseconds until `done` and those of the longest task. Browsers
/// report only tasks of over 50 ms, so the gaps between a timer's ticks bound the shorter ones.
const TIME: &str = "globalThis.time = (name, done) => {
    const began = performance.now();
    let [last, gap, longest] = [began, 0, 0];
    const tasks = new PerformanceObserver((list) => {
        longest = Math.max(longest, ...list.getEntries().map((task) => task.duration));
    });
    tasks.observe({ type: 'longtask' });
    let ended;
    const ticks = setInterval(() => {
        const now = performance.now();
        [gap, last] = [Math.max(gap, now - last), now];
        if (done()) ended ??= now;
        // What follows the result counts too: the lanes' trials, and storing it.
        if (now > ended + 600) {
            clearInterval(ticks);
            globalThis.timed = [ended - began, longest, gap];
        }
    }, 4);
    const pressed = [...document.querySelectorAll('button, label')].find((it) => it.innerText == name);
    setTimeout(() => pressed.click());
}";

const FINISHED: &str = "document.getElementById('lab-state')?.textContent == 'Finished'";
const REPORTED: &str = "document.querySelector('.bench-report table')";

pub fn run() {
    let dungeon = solvable(7, 60, &Mix::default());
    let mut game = ::defense::Shipped::Scripted.defense();
    game.levels = [&game.levels[..]; 5].concat();
    game.levels.iter_mut().for_each(|level| level.waves.extend_from_within(..));
    let (rooms, levels) = (dungeon.to_link(), game.to_link());

    let cacla = "lab/dungeon?tuner=cacla&speed=full";
    let [paper, flow] =
        ["paper", "flow"].map(|name| format!("lab/defense?director={name}&speed=full"));
    let train = ("Start training", FINISHED);
    let (search, report) = (("Search", FINISHED), ("Make the report", REPORTED));
    let cases = [
        ("CACLA", "6 rooms", cacla.to_owned(), train),
        ("CACLA", "60 rooms, 100,000 steps", format!("{cacla}&steps=100000&link={rooms}"), train),
        ("Search", "6 rooms", cacla.to_owned(), search),
        ("Search", "60 rooms", format!("{cacla}&link={rooms}"), search),
        ("NEAT, `paper`", "150 genomes, 220 generations", paper.clone(), train),
        ("NEAT, `paper`", "1,500 genomes", format!("{paper}&population=1500"), train),
        ("NEAT, `flow`", "60 genomes, 66 generations", flow.clone(), train),
        ("NEAT, `flow`", "600 genomes", format!("{flow}&population=600"), train),
        ("Balance report", "27 waves", "bench/defense".to_owned(), report),
        ("Balance report", "270 waves", format!("bench/defense?link={levels}"), report),
    ];

    let (server, browser) = (Server::start(), Browser::open(PROJECTOR));
    let moving = json!([{ "name": "prefers-reduced-motion", "value": "no-preference" }]);
    browser.devtools("Emulation.setEmulatedMedia", json!({ "features": moving }));
    browser.before_each_page(TIME);
    println!("| Feature | Input | Seconds | Longest task, ms |\n|---|---|--:|--:|");
    for (feature, input, address, (button, done)) in cases {
        browser.go("about:blank");
        browser.go(&server.at(&address));
        browser.sees(button);
        browser.eval("return new Promise((settled) => setTimeout(settled, 500))");
        browser.eval(&format!("time('{button}', () => {done})"));
        let timed = browser.until("globalThis.timed");
        let [time, task, gap] = [0, 1, 2].map(|index| timed[index].as_f64().unwrap());
        let task =
            if task > 0.0 { format!("{task:.0}") } else { format!("≤ {:.0}", gap.min(50.0)) };
        println!("| {feature} | {input} | {:.2} | {task} |", time / 1e3);
        browser.eval("localStorage.clear()");
    }
}
