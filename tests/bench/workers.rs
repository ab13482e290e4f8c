//! The simulators and learners in Chromium's workers: beside native code, and two beside one.

use std::sync::Arc;
use std::time::Instant;

use defense::{Difficulty, Method};
use dungeon::{Dungeon, Mix};
use game::Service;
use serde_json::json;
use tuning::balance::{Report, Reporter};
use tuning::builders::{Builders, Round};
use tuning::playtest::{Batch, Playtest};
use tuning::{defense as neat, dungeon as tuner};

use crate::cases::solvable;
use crate::harness::{Browser, DESKTOP, Server};
use crate::quantile;

const RUNS: usize = 5;

/// Queues each list of requests at a worker of its own, and times them until all have answered.
const TIME: &str = "
    window.crew ??= {};
    const hire = () => new Promise((ready) => {
        const worker = new Worker(playtune.boot, { type: 'module', name });
        worker.onmessage = () => ready(worker);
    });
    const work = (worker, list) => new Promise((done, fail) => {
        let left = list.length;
        worker.onmessage = ({ data: { reply, crashed } }) => {
            if (crashed || 'Err' in reply) fail(crashed ?? reply.Err.message);
            else if (--left == 0) done();
        };
        list.forEach((request) => worker.postMessage(request));
    });
    return Promise.all(lists.map((_, n) => crew[name + n] ??= hire())).then(async (workers) => {
        const began = performance.now();
        await Promise.all(workers.map((worker, n) => work(worker, lists[n])));
        return performance.now() - began;
    })";

fn in_workers<S: Service>(browser: &Browser, lists: &[&[S::Request]]) -> f64 {
    let script = format!("const [name, lists] = {}; {TIME}", json!([S::NAME, lists]));
    browser.eval(&script).as_f64().unwrap()
}

/// The medians of two timings that take turns.
fn alternate(mut time: impl FnMut(usize) -> f64) -> [f64; 2] {
    let runs = [(); RUNS].map(|()| [time(0), time(1)]);
    [0, 1].map(|side| quantile(&runs.map(|run| run[side]), 0.5))
}

fn beside_native<S: Service<Request: Clone>>(browser: &Browser, name: &str, list: &[S::Request]) {
    let [native, wasm] = alternate(|side| {
        if side == 1 {
            return in_workers::<S>(browser, &[list]);
        }
        let (mut service, began) = (S::default(), Instant::now());
        list.iter().for_each(|request| drop(service.handle(request.clone()).unwrap()));
        began.elapsed().as_secs_f64() * 1e3
    });
    println!("| {name} | {native:.0} | {wasm:.0} | {:.0}% |", 100.0 * native / wasm);
}

/// `start`, and then `step` as often as the job needs it.
fn until_done<S: Service<Request: Clone>>(
    start: S::Request,
    step: S::Request,
    is_done: impl Fn(S::Reply) -> bool,
) -> Vec<S::Request> {
    let (mut service, mut list) = (S::default(), vec![start]);
    while !is_done(service.handle(list[list.len() - 1].clone()).unwrap()) {
        list.push(step.clone());
    }
    list
}

fn tuning(dungeon: &Dungeon, settings: tuner::Settings) -> Vec<tuner::Request> {
    let start = tuner::Request::Start(dungeon.clone().into(), settings);
    let step = tuner::Request::Step(u32::MAX);
    until_done::<tuner::Trainer>(start, step, |reply| reply.result.is_some())
}

fn evolution(settings: neat::Settings) -> Vec<neat::Request> {
    let until = settings.generations;
    let step = neat::Request::Advance { scores: Vec::new(), until, workers: 1 };
    let is_done = |reply| matches!(reply, neat::Reply::Reached(done, _) if done == until);
    until_done::<neat::Trainer>(neat::Request::Start(settings), step, is_done)
}

fn batch(dungeon: &Dungeon, players: &str, plays: std::ops::Range<u64>) -> [Batch; 1] {
    [Batch { dungeon: dungeon.clone().into(), players: players.parse().unwrap(), seed: 1, plays }]
}

/// A page that has started no worker and draws nothing.
fn quiet_page(server: &Server) -> Browser {
    let browser = Browser::open(DESKTOP);
    browser.go(&server.at(""));
    browser.until("!!window.playtune");
    browser
}

pub fn one() {
    let server = Server::start();
    let browser = &quiet_page(&server);
    let (usual, large) = (dungeon::Shipped::Untuned.dungeon(), solvable(7, 60, &Mix::default()));
    println!("| Job | Native ms | Chromium ms | Share of native speed |\n|---|--:|--:|--:|");
    for (name, list) in [
        ("Dungeon, 6 rooms, 500,000 plays", batch(&usual, "greedy", 0..500_000)),
        ("Dungeon, 60 rooms, 50,000 plays", batch(&large, "greedy", 0..50_000)),
        ("Dungeon, 10,000 plays by `planner`", batch(&usual, "planner", 0..10_000)),
    ] {
        beside_native::<Playtest>(browser, name, &list);
    }
    let seeds = |usual_settings: tuner::Settings| -> Vec<_> {
        let of = |seed| tuning(&usual, tuner::Settings { seed, ..usual_settings.clone() });
        (1..=40).flat_map(of).collect()
    };
    let brief = tuner::Settings { steps: Some(10_000), ..tuner::Settings::cacla() };
    for (name, list) in [
        ("Search, 6 rooms, 40 seeds", seeds(tuner::Settings::default())),
        ("Search, 60 rooms", tuning(&large, tuner::Settings::default())),
        ("CACLA, 6 rooms, 40 seeds", seeds(tuner::Settings::cacla())),
        ("CACLA, 60 rooms, 10,000 steps", tuning(&large, brief)),
    ] {
        beside_native::<tuner::Trainer>(browser, name, &list);
    }
    let content = Arc::new(defense::Shipped::Scripted.defense());
    let round = |seed| Round { content: content.clone(), difficulty: Difficulty::Normal, seed };
    let rounds: Vec<_> = (0..40).map(round).collect();
    beside_native::<Builders>(browser, "Tower defense, 120 scripted campaigns", &rounds);
    let tuned = Arc::new(defense::Shipped::Tuned.defense());
    let rounds = [1, 2, 3].map(|seed| Round { content: tuned.clone(), ..round(seed) });
    beside_native::<Builders>(browser, "Tower defense, 9 campaigns against `flow`", &rounds);
    let mut report = Report::new(&content);
    let mut next = |_| {
        let request = (content.clone(), report.clone());
        report.play_round(&content);
        request
    };
    let rounds: Vec<_> = (0..10).map(&mut next).collect();
    beside_native::<Reporter>(browser, "Balance report, 10 rounds", &rounds);
    let paper = neat::Settings::default();
    let flow = neat::Settings { generations: 11, harder: 1, ..neat::Settings::usual(Method::Flow) };
    for (name, settings) in [
        ("NEAT, `paper`, 150 genomes", paper),
        ("NEAT, the paper's schedule", paper.with_paper_schedule()),
        ("NEAT, `flow`, 11 generations", flow),
    ] {
        beside_native::<neat::Trainer>(browser, name, &evolution(settings));
    }
}

/// From the press in the lab until it says that the training has finished.
fn train(browser: &Browser, address: &str, is_drawn: bool) -> f64 {
    browser.go(address);
    browser.eval("localStorage.clear(); sessionStorage.clear()");
    browser.reload();
    browser.sees("Start training");
    browser
        .eval(&format!("document.querySelector('.lab').style.display = {is_drawn} ? '' : 'none'"));
    let script = "
        const began = performance.now();
        document.querySelector('.lab-controls .primary').click();
        return new Promise((done) => new MutationObserver(() => {
            if (document.getElementById('lab-state').textContent == 'Finished') done(performance.now() - began);
        }).observe(document.querySelector('.lab-controls'), { subtree: true, childList: true, characterData: true }))";
    browser.eval(script).as_f64().unwrap()
}

pub fn two() {
    let server = Server::start();
    let browser = &quiet_page(&server);
    let row = |name: &str, [one, two]: [f64; 2]| {
        println!("| {name} | {one:.0} | {two:.0} | {:.2} |", one / two);
    };
    println!("| Job | One worker, ms | Two, ms | Ratio |\n|---|--:|--:|--:|");
    let (usual, large) = (dungeon::Shipped::Untuned.dungeon(), solvable(7, 60, &Mix::default()));
    for (name, dungeon, players, plays) in [
        ("6 rooms, 500,000 plays", &usual, "greedy", 500_000),
        ("60 rooms, 2,000 plays by `planner`", &large, "planner", 2_000),
    ] {
        let [all, first, second] =
            [0..plays, 0..plays / 2, plays / 2..plays].map(|part| batch(dungeon, players, part));
        let lists: [&[&[Batch]]; 2] = [&[&all], &[&first, &second]];
        row(name, alternate(|side| in_workers::<Playtest>(browser, lists[side])));
    }
    for (name, director, is_drawn) in [
        ("NEAT, `flow`, 150 genomes, with the lab's panels hidden", "flow", false),
        ("The same, drawn", "flow", true),
        ("NEAT, `paper`, 150 genomes, drawn", "paper", true),
    ] {
        let lab = format!("lab/defense?director={director}&population=150&speed=full");
        let address = |side| server.at(&format!("{lab}&workers={}", side + 1));
        row(name, alternate(|side| train(browser, &address(side), is_drawn)));
    }
}
