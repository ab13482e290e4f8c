//! The results page, on a results file of simulated people.

use game::{Document, Version};
use study::{Record, Results, simulated};

use crate::harness::{Browser, DESKTOP, Server, plan};

/// Times a step by the page's own clock, from its first event until `done`. Nothing polls the page
/// meanwhile, since that would be work of its own.
const WATCH: &str = "
    let longest = 0, finish;
    new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
    }).observe({ type: 'longtask' });
    const objectUrl = URL.createObjectURL;
    URL.createObjectURL = (blob) => (finish(), objectUrl(blob));
    globalThis.time = (event, done) => globalThis.timing = new Promise((report) => {
        let start;
        addEventListener(event, () => (start = performance.now(), longest = 0), { capture: true, once: true });
        const changes = new MutationObserver(() => done && document.body.textContent.includes(done) && finish());
        changes.observe(document.body, { childList: true, characterData: true, subtree: true });
        finish = () => {
            const taken = performance.now() - start;
            changes.disconnect();
            setTimeout(() => report([taken, longest]), 300);
        };
    });";

pub fn run() {
    let server = Server::start();
    let [few, many] = [1_000, 10_000].map(|people| steps(&server, people));
    println!(
        "| The results page | 1,000 people, ms | Longest task | 10,000 people, ms | Longest task |"
    );
    println!("|---|--:|--:|--:|--:|");
    for ((name, few), (_, many)) in few.into_iter().zip(many) {
        println!("| {name} | {few} | {many} |");
    }
}

fn steps(server: &Server, people: u32) -> Vec<(&'static str, String)> {
    let study = plan().freeze("s").unwrap();
    let records: Vec<Record> =
        (0..people).map(|n| simulated::record(&study, n, 1, 1 << 40)).collect();
    let file = Results { version: Version, study, closed: true, records, withdrawn: Vec::new() };
    let browser = Browser::open(DESKTOP);
    browser.before_each_page(WATCH);
    browser.go(&server.at("results"));
    browser.sees("Results from files");
    let step = |event: &str, done: &str, act: &dyn Fn()| {
        browser.eval(&format!("time('{event}', '{done}')"));
        act();
        let timing = browser.eval("return timing");
        let [taken, longest] = [0, 1].map(|part| timing[part].as_f64().unwrap());
        // Browsers report only the tasks of 50 ms or more.
        let longest = if longest > 0.0 { format!("{longest:.0}") } else { "under 50".to_owned() };
        format!("{taken:.0} | {longest}")
    };
    let press = |name, done| step("click", done, &|| browser.press(name));
    vec![
        (
            "Open",
            step("change", "1 to 20 of", &|| {
                browser.upload("Open files", "r.json", file.to_json())
            }),
        ),
        ("The next page of people", press("Next", "21 to 40 of")),
        ("Export the answers", press("Answers (CSV)", "")),
        ("Export everything", press("Everything", "")),
        ("Export the report", press("Report", "")),
        ("Change an exclusion", press("had played this game before", "this game before (0)")),
    ]
}
