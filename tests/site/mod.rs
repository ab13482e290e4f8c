//! How the site loads.

use crate::harness::{Browser, DESKTOP, PHONE, Server, playtune};

#[test]
fn an_unknown_address_leads_back_to_the_start() {
    let (server, browser) = (Server::start(), Browser::open(PHONE));
    browser.go(&server.at("lab/nothing"));
    browser.sees("There is no such page");
    browser.assert_fits();
    browser.press("Go to the start");
    browser.until("location.hash == '#/' && !document.body.innerText.includes('no such page')");
}

#[test]
fn a_browser_without_webassembly_is_told_so() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    browser.before_each_page("delete globalThis.WebAssembly");
    browser.go(&server.url);
    browser.sees("Playtune needs WebAssembly");
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.url.trim_end_matches('/').rsplit(':').next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let output = playtune().args(["serve", "--port", port]).current_dir(&folder).output().unwrap();
    assert!(!output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr).contains(&format!("cannot listen on port {port}"))
    );
}
