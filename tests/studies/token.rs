//! The owner's token.

use super::sign_in;
use crate::harness::{Browser, DESKTOP, Server, plan};

#[test]
fn it_leaves_the_address_and_stays_in_the_tab() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    server.open(&plan());
    sign_in(&server, &browser);
    assert_eq!(browser.url(), server.at("studies"));
    let kept = browser
        .eval("return JSON.stringify([navigation.entries().map((e) => e.url), localStorage])");
    assert!(!kept.to_string().contains(&server.token()), "{kept}");
    browser.reload();
    browser.sees("A simulated playtest");

    browser.press("Forget the token");
    browser.fill("Owner's token", "wrong");
    browser.press("Unlock");
    browser.sees("not this collector's token");
    assert!(!browser.text().contains("A simulated playtest"));
    browser.fill("Owner's token", &format!(" {} ", server.token()));
    browser.press("Unlock");
    browser.sees("A simulated playtest");
}

#[test]
fn plain_http_neither_asks_for_it_nor_sends_it() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page(
        "window.sent = []; const real = fetch;
        window.fetch = (url, options) => (sent.push([...(options?.headers ?? [])]), real(url, options));",
    );
    let address = server.at(&format!("studies?token={}", server.token()));
    browser.go(&address.replace("127.0.0.1", "classroom.test"));
    browser.sees("neither asks for the token nor sends it");
    let traces =
        browser.eval("return JSON.stringify([sent, location.href, sessionStorage, localStorage])");
    assert!(!traces.to_string().contains(&server.token()), "{traces}");
    browser.until("sent.length > 0 && !document.querySelector('input[type=password]')");
}
