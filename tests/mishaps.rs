//! Crashed workers and second tabs, in the labs and on the benches.

use crate::harness::{Browser, DESKTOP, Server};

/// While `doomed` names a service, its workers get requests that they cannot read, and throw.
const DOOM: &str = "
    globalThis.Worker = class extends Worker {
        constructor(url, options) { super(url, options); this.service = options.name; }
        postMessage(request, ...rest) {
            super.postMessage(globalThis.doomed?.test(this.service) ? 'nonsense' : request, ...rest);
        }
    };";

#[test]
fn a_crashed_worker_is_named_and_its_work_can_be_tried_again() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(DOOM);
    let crash = |what: &str, cause: &dyn Fn()| {
        browser.eval("globalThis.doomed = /./");
        cause();
        browser.sees(&format!("{what} broke off: the worker failed"));
        browser.eval("delete globalThis.doomed");
    };
    browser.go(&server.at("lab/dungeon"));
    crash("The search", &|| browser.fill("6. Boss Room", "5"));
    browser.assert_accessible();
    browser.press("Try again");
    browser.sees("How each player fares");
    browser.sees("Target\t0.00\t4.0\t0.0\t2.0\t2.0\t0.0\t5.0");

    browser.press("Design");
    browser.fill("Title", "Mine");
    crash("The try", &|| browser.press("Try it"));
    browser.press("Try again");
    browser.press("Try it");
    browser.sees("Try 1 scored");
    browser.until("document.querySelector('.bench-transfer input').value == 'Mine'");

    browser.press("Tower defense");
    browser.fill("Cost", "11");
    crash("The training", &|| browser.press("Retrain"));
    browser.press("Try again");
    crash("The report", &|| browser.press("Make the report"));
    browser.assert_accessible();
    browser.press("Try again");
    browser.press("Make the report");
    browser.until("document.querySelector('.bench-report progress')?.value > 0 || !!document.querySelector('.bench-report table')");
    browser.reload();
    browser.until("document.querySelector('.bench-fields input')?.value == '11'");
}

#[test]
fn two_tabs_on_one_lab_or_bench_lose_nothing() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let counters = "document.querySelector('.lab-counters')?.innerText";
    for lab in ["defense?population=5&generations=4", "dungeon?tuner=cacla"] {
        browser.go(&server.at(&format!("lab/{lab}&speed=full")));
        browser.press("Start training");
        browser.sees("Finished");
        let mine = browser.until(counters);
        browser.in_another_tab(&server.at(&format!("lab/{lab}&speed=full&seed=2")), || {
            browser.sees("had other settings");
            browser.click(".lab-controls .primary");
            browser.until(&format!("{counters}.includes('Finished') && {counters} != {mine}"));
        });
        browser.until(&format!("Object.keys(sessionStorage).join().includes('{}')", &lab[..7]));
        browser.reload();
        browser.until(&format!("{counters} == {mine}"));
    }

    browser.go(&server.at("bench/dungeon"));
    browser.fill("Damage", "7.5");
    browser.in_another_tab(&server.at("bench/dungeon"), || {
        browser.fill("Title", "Theirs");
        browser.sees("Done: change title");
    });
    let title = "document.querySelector('.bench-transfer input')";
    browser.until(&format!("{title}.value == 'Theirs'"));
    browser.press("Add a room");
    browser.reload();
    browser.sees("7. ");
    browser.until(&format!("{title}.value == 'Theirs'"));
    browser.until("[...document.querySelectorAll('.bench-stats input')].some((field) => field.value == '7.5')");
}
