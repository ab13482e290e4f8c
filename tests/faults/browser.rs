//! Damaged addresses, and damage to all that a browser keeps. A screen may refuse, but never breaks.

use std::collections::BTreeMap;

use defense::Champion;
use game::Document;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use study::{Content, Study};

use super::damage::{SCRAPS, blows, nests, packed, struck, unpacked};
use super::extremes::{pushes, stretched};
use super::some;
use crate::harness::{Browser, DESKTOP, Server};
use crate::stored::file;

const STUDY: &str = "rehearsal0123456789abcdef";

const WHOLE: &str = "undamaged";

/// Notes a panic in the page or in a worker.
const WATCH: &str = "
    Object.assign(globalThis, { broke: '' });
    const log = console.error;
    console.error = (...words) => { if (/panicked/.test(words[0])) broke ||= words[0]; log(...words); };
    addEventListener('error', ({ message }) => broke ||= message);
    globalThis.Worker = class extends Worker {
        constructor(...args) {
            super(...args);
            this.addEventListener('message', ({ data }) => broke ||= data.crashed ?? '');
        }
    };";

/// Opens each screen in turn in one page, and keeps the story of each case that broke it.
struct Tour {
    server: Server,
    browser: Browser,
    faults: Vec<String>,
}

impl Tour {
    fn start() -> Self {
        let (server, browser) = (Server::start(), Browser::open(DESKTOP));
        browser.before_each_page(WATCH);
        browser.go(&server.url);
        Self { server, browser, faults: Vec::new() }
    }

    /// Shows a screen with just this in storage, and gives its text. After damage, it also presses
    /// the main button, which puts what was read to use.
    fn visit(&mut self, route: &str, storage: &BTreeMap<String, String>, story: &str) -> String {
        let shown = self.browser.eval(&format!(
            "const pause = (ms) => new Promise((go) => setTimeout(go, ms));
            const move = (hash) => new Promise((go) => {{
                addEventListener('hashchange', () => setTimeout(go), {{ once: true }});
                location.hash = hash;
            }});
            return (async () => {{
                if (location.hash) await move('');
                [localStorage, sessionStorage, playtune.unsaved].forEach((store) => store.clear());
                Object.assign(localStorage, {});
                await move({});
                const screen = () => document.querySelector('.screen:not([hidden]) main');
                for (let tries = 0; tries < 1000 && !screen() && !broke; tries++) await pause(20);
                await pause(30);
                const text = screen()?.innerText ?? '';
                if ({press}) screen()?.querySelector('button.primary')?.click();
                await pause(30);
                return [broke, text];
            }})()",
            json!(storage),
            json!(format!("#/{route}")),
            press = story != WHOLE,
        ));
        let [broke, text] = [0, 1].map(|part| shown[part].as_str().unwrap().to_owned());
        if !broke.is_empty() || text.is_empty() {
            self.faults.push(format!("{route:.90} {story}\n    {broke}"));
            self.browser.go("about:blank");
            self.browser.go(&self.server.url);
        }
        text
    }

    fn finish(self) {
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

/// What a browser held after a visit to every screen of the first release.
fn kept() -> BTreeMap<String, String> {
    serde_json::from_str(&file("browser.json")).unwrap()
}

fn kept_study() -> Study {
    let kept: Value = kept()[&format!("playtune:studies/study/{STUDY}")].parse().unwrap();
    Study::from_json(&kept["study"].to_string()).unwrap()
}

/// The screens that read a key, with words that they show when it is whole.
fn readers(key: &str) -> Vec<(String, &'static str)> {
    let at = |route: &str, words| (route.to_owned(), words);
    match key["playtune:".len()..].split('/').collect::<Vec<_>>()[..] {
        ["run", id] => {
            let game = if kept()[key].contains("\"content\":{\"dungeon\"") {
                "dungeon"
            } else {
                "defense"
            };
            vec![
                at("history", "Export all"),
                at(&format!("compare/{id}"), ""),
                at(&format!("survey/{game}/{id}"), ""),
                at(&format!("play/{game}?content=tuned&run={id}"), ""),
            ]
        }
        ["bench", game, _] => vec![at(&format!("bench/{game}"), "Undo")],
        ["lab", game, "made"] => vec![at(&format!("studies/new/{game}"), "Ready to open")],
        ["lab", game, _] => vec![at(&format!("lab/{game}"), "")],
        ["studies", "draft", id] => {
            vec![
                at(&format!("studies/draft/{id}"), "Ready to open"),
                at("studies", "Delete the draft"),
            ]
        }
        ["studies", ..] => vec![
            at(&format!("studies/browser/{STUDY}"), "Download everything"),
            at(&format!("results/browser/{STUDY}"), "1 person analysed"),
        ],
        ["carry", ..] => vec![at(&format!("take/dungeon/link/{}", kept_study().to_link()), "")],
        _ => panic!("no screen is known to read {key}"),
    }
}

#[test]
fn what_a_browser_keeps_opens_whole_and_no_damage_to_it_breaks_a_screen() {
    let (mut tour, whole) = (Tour::start(), kept());
    for (key, text) in &whole {
        let readers = readers(key);
        for (route, words) in &readers {
            let shown = tour.visit(route, &whole, WHOLE);
            let refusals = ["cannot be", "damaged", "not in this browser"];
            assert!(!refusals.iter().any(|words| shown.contains(words)), "{key}: {shown}");
            tour.browser.sees(words);
        }
        let is_packed = !text.starts_with('{');
        let value: Value = if is_packed { unpacked(text) } else { text.clone() }.parse().unwrap();
        for (blows, (route, _)) in some(5, (blows(), select(readers))) {
            let (damaged, story) = struck(&value, &blows);
            let (mut storage, json) = (whole.clone(), damaged.to_string());
            storage.insert(key.clone(), if is_packed { packed(&json) } else { json });
            tour.visit(&route, &storage, &format!("{key}: {story}"));
        }
    }
    tour.finish();
}

#[test]
fn no_address_breaks_a_screen() {
    let (mut tour, storage) = (Tour::start(), kept());
    let study = kept_study().to_link();
    let routes = [
        "play/dungeon?content=tuned&seed=1&run=run0&by=agent".to_owned(),
        "play/defense?content=tuned&seed=1&run=run2".to_owned(),
        "lab/dungeon?seed=1".to_owned(),
        "lab/dungeon?tuner=cacla".to_owned(),
        "lab/defense?seed=1".to_owned(),
        "lab/defense?director=flow".to_owned(),
        "bench/dungeon?content=tuned".to_owned(),
        format!("results/browser/{STUDY}?exclude=none&token=x"),
        "board/x?key=x".to_owned(),
        format!("take/dungeon/preview/0/{study}"),
        "take/defense/withdraw/x/x/x".to_owned(),
    ];
    for route in routes {
        // A lab writes all its settings into the address.
        tour.visit(&route, &storage, WHOLE);
        let full = tour.browser.url().split_once("#/").unwrap().1.to_owned();
        let pieces: Vec<&str> = full.split_inclusive(['/', '?', '=', '&', '_']).collect();
        let values: Vec<usize> = (1..pieces.len()).filter(|&n| !pieces[n].ends_with('=')).collect();
        for (place, scrap) in some(5, (any::<Index>(), select(SCRAPS))) {
            let (before, after) = pieces.split_at(*place.get(&values));
            let end = after[0].chars().last().filter(|end| "/?&_".contains(*end));
            let rest: String = end.into_iter().chain(after[1..].concat().chars()).collect();
            let damaged = format!("{}{scrap}{rest}", before.concat());
            tour.visit(&damaged, &storage, &format!("{scrap:?} after {:?}", before.last()));
        }
    }
    let champion = Champion::from_json(&file("champion.json")).unwrap().to_link();
    for link in [packed(&" ".repeat(40 << 20)), packed(&nests()[3]), champion] {
        for route in [
            "play/defense?link=",
            "bench/dungeon?link=",
            "lab/dungeon?link=",
            "studies/new/defense?link=",
            "take/dungeon/link/",
        ] {
            tour.visit(
                &format!("{route}{link}"),
                &storage,
                "a bomb, a nest or another kind of link",
            );
        }
    }
    for pushes in some(1, pushes()) {
        let dungeon = stretched(&dungeon::Shipped::Paper.dungeon(), &pushes);
        let defense = stretched(&defense::Shipped::Tuned.defense(), &pushes);
        for content in [Content::from(dungeon), defense.into()] {
            for screen in ["play", "bench", "lab"] {
                let route = format!("{screen}/{}?link={}", content.game().key(), content.to_link());
                tour.visit(&route, &storage, "extreme content");
            }
        }
    }
    tour.finish();
}
