//! The tower defense's frame times, and a director's pause, on a phone's screen.

use std::sync::Arc;

use ::defense::{
    Action, Builder, Defense, Difficulty, Group, Milli, Run, Shipped, Skill, Ticks, UnitKind,
};
use game::{Document, Recorder};
use serde_json::json;
use study::history::Entry;
use study::{Content, Maker, Progress};

use crate::harness::{Browser, PHONE, Server};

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

/// Takes up a run on a phone whose processor is so many times slower than this one.
fn resume(server: &Server, content: Arc<Defense>, run: &Recorder<Run>, slowdown: u32) -> Browser {
    let address = server.at(&format!("play/defense?link={}", content.to_link()));
    let mut entry = Entry::new("crowd".into(), 0, Content::Defense(content), Maker::Script, 1);
    entry.progress = Some(Progress::of(run));

    let browser = Browser::open(PHONE);
    let screen = json!({ "width": 360, "height": 640, "deviceScaleFactor": 2, "mobile": true });
    let motion =
        json!({ "features": [{ "name": "prefers-reduced-motion", "value": "no-preference" }] });
    browser.go(&server.url);
    browser.devtools("Emulation.setDeviceMetricsOverride", screen);
    browser.devtools("Emulation.setEmulatedMedia", motion);
    browser.eval(&format!("localStorage['playtune:run/crowd'] = {}", json!(entry.to_json())));
    browser.go(&address);
    browser.until("!!document.querySelector('.defense-send')");
    browser.devtools("Emulation.setCPUThrottlingRate", json!({ "rate": slowdown }));
    browser
}

/// From the press on "Send wave" until the page has dealt with it, for a middling wave and for the
/// campaign's largest.
pub fn launches() {
    const LAUNCH: &str = "
        const began = performance.now();
        document.querySelector('.defense-send').click();
        return Promise.resolve().then(() => {}).then(() => (performance.now() - began).toFixed(1))";
    let server = Server::start();
    for shipped in [Shipped::Scripted, Shipped::Tuned] {
        for (level, wave, slowdown) in [(1, 5, 4), (2, 10, 1), (2, 10, 4)] {
            let content = Arc::new(shipped.defense());
            let (mut run, mut builder) =
                (Recorder::<Run>::start(content.clone(), 1), Builder::new(Skill::Expert, 1));
            loop {
                let action = builder.action(run.game(), Difficulty::Normal);
                let now = (run.game().level_index(), run.game().preview().wave, action);
                if now == (level, wave, Action::Launch) {
                    break;
                }
                run.act(action, &mut ()).unwrap();
            }
            let browser = resume(&server, content, &run, slowdown);
            let (time, points) = (browser.eval(LAUNCH), run.game().preview().budget);
            browser.until("document.querySelector('.defense-send').ariaDisabled == 'true'");
            println!("{}, {points} points, CPU ÷ {slowdown}: {time} ms", shipped.key());
        }
    }
}

pub fn run() {
    let server = Server::start();
    for (units, slowdown) in [(20, 4), (200, 1), (200, 4)] {
        let (content, run) = crowd(units);
        let browser = resume(&server, content, &run, slowdown);
        browser.press("Resume");
        let (times, towers) = (browser.eval(MEASURE), run.game().layout().towers().len());
        println!(
            "{units} units, {towers} towers, CPU ÷ {slowdown} (median, 95th percentile): {times}"
        );
    }
}
