//! What a first visit downloads in gzip, which is what plain HTTP and many static hosts give. It holds
//! for the release build only.

use std::io::Read;

use study::{GameId, Plan};

use crate::harness::{Browser, PHONE, Server, plan};

const BUDGET: usize = 350_000;

fn size(url: &str) -> usize {
    let mut reply = ureq::get(url).header("accept-encoding", "gzip").call().unwrap();
    let mut bytes = Vec::new();
    reply.body_mut().as_reader().read_to_end(&mut bytes).unwrap();
    bytes.len()
}

/// Fails if the page, with everything it has loaded so far, is over the budget or loads from elsewhere.
fn assert_within_budget(browser: &Browser, server: &Server, what: &str) {
    let loaded =
        browser.eval("return performance.getEntriesByType('resource').map((entry) => entry.name)");
    let loaded: Vec<&str> =
        loaded.as_array().unwrap().iter().map(|url| url.as_str().unwrap()).collect();
    assert!(loaded.iter().all(|url| url.starts_with(&server.url)), "{loaded:?}");
    let assets: Vec<&str> = loaded.into_iter().filter(|url| url.contains("/assets/")).collect();
    assert!(assets.iter().any(|url| url.ends_with(".wasm")), "{assets:?}");
    let total: usize = assets.into_iter().chain([&*server.url]).map(size).sum();
    println!("{what}: {total} bytes");
    assert!(total <= BUDGET, "{what} takes {total} bytes");
}

#[test]
fn starting_to_play_takes_at_most_350_kb() {
    let server = Server::start();
    for game in GameId::ALL {
        let browser = Browser::open(PHONE);
        browser.go(&server.url);
        browser.click(&format!("a.primary[href^='#/play/{}']", game.key()));
        browser.until("document.querySelector('main.game button') != null");
        assert_within_budget(&browser, &server, game.key());
    }
}

#[test]
fn taking_part_in_a_study_takes_at_most_350_kb() {
    let server = Server::start();
    for &game in GameId::ALL {
        let (study, browser) = (server.open(&Plan { game, ..plan() }), Browser::open(PHONE));
        browser.go(&server.at(&study.route()));
        crate::take::steps::consent(&browser);
        browser.press("Start playing");
        browser.until("document.querySelector('main.game button') != null");
        assert_within_budget(&browser, &server, &format!("a study of {}", game.key()));
    }
}
