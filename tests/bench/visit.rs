//! A first visit on a slow line: 1.6 Mbit/s and 150 ms.

use serde_json::json;
use study::{GameId, Plan};

use crate::harness::{Browser, PHONE, Server, plan};

/// Notes when the first control is there.
const WATCH: &str = "new MutationObserver(() => {
    if (document.querySelector('.screen:not([hidden]) main button')) globalThis.ready ??= performance.now();
}).observe(document, { childList: true, subtree: true })";

const BYTES: &str = "return [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
    .reduce((sum, entry) => sum + entry.transferSize, 0)";

pub fn run() {
    let server = Server::start();
    println!(
        "| Link | Compression | KB on the wire | Seconds to the first control |\n|---|---|--:|--:|"
    );
    let visits = GameId::ALL.iter().map(|game| format!("play/{}", game.key()));
    let studies = GameId::ALL.iter().map(|&game| server.open(&Plan { game, ..plan() }).route());
    for route in visits.chain(studies) {
        // Browsers ask for Brotli only in a secure context.
        for (host, compression) in [("127.0.0.1", "Brotli"), ("classroom.test", "gzip")] {
            let browser = Browser::open(PHONE);
            let line = json!({ "offline": false, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 90_000 });
            browser.devtools("Network.enable", json!({}));
            browser.devtools("Network.emulateNetworkConditions", line);
            browser.before_each_page(WATCH);
            browser.go(&server.at(&route).replace("127.0.0.1", host));
            let seconds = browser.until("globalThis.ready").as_f64().unwrap() / 1e3;
            let kilobytes = browser.eval(BYTES).as_f64().unwrap() / 1e3;
            println!("| `#/{route}` | {compression} | {kilobytes:.0} | {seconds:.2} |");
        }
    }
}
