//! What a first visit downloads. It holds for the release build only.

use std::io::Read;

use study::GameId;

use crate::harness::{Browser, PHONE, Server};

const BUDGET: usize = 350_000;

/// Browsers ask for Brotli only over HTTPS and on loopback, so gzip is what a classroom gets.
fn gzipped_size(url: &str) -> usize {
    let mut reply = ureq::get(url).header("accept-encoding", "gzip").call().unwrap();
    let mut bytes = Vec::new();
    reply.body_mut().as_reader().read_to_end(&mut bytes).unwrap();
    bytes.len()
}

/// Fails if the page, with everything it has loaded so far, is over the budget or loads from elsewhere.
pub fn assert_within_budget(browser: &Browser, server: &Server, what: &str) {
    let loaded =
        browser.eval("return performance.getEntriesByType('resource').map((entry) => entry.name)");
    let loaded: Vec<&str> =
        loaded.as_array().unwrap().iter().map(|url| url.as_str().unwrap()).collect();
    assert!(loaded.iter().all(|url| url.starts_with(&server.url)), "{loaded:?}");
    let assets: Vec<&str> = loaded.into_iter().filter(|url| url.contains("/assets/")).collect();
    assert!(assets.iter().any(|url| url.ends_with(".wasm")), "{assets:?}");
    let total: usize = assets.into_iter().chain([&*server.url]).map(gzipped_size).sum();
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
