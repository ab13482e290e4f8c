//! The researcher's screens.

mod collected;
mod editor;
mod linked;
mod token;
mod tour;

use crate::harness::{Browser, Server};

/// Follows the link that `playtune serve` prints.
fn sign_in(server: &Server, browser: &Browser) {
    browser.go(&server.at(&format!("studies?token={}", server.token())));
    browser.sees("Forget the token");
}

/// Opens the draft that is showing, and gives its link.
fn open_draft(browser: &Browser) -> String {
    browser.sees("Ready to open");
    browser.press("Open the study");
    browser.press("Yes, open it");
    browser.sees("Invite people");
    browser.eval("return document.querySelector('.share input').value").as_str().unwrap().to_owned()
}

/// Waits until the arms' joined, finished and withdrawn counts add up to these.
fn sees_turnout(browser: &Browser, totals: &str) {
    browser.until(&format!(
        "[2, 3, 4].map((n) => [...document.querySelectorAll(`.studies-turnout td:nth-child(${{n}})`)]
            .reduce((sum, cell) => sum + Number(cell.textContent), 0)).join() == '{totals}'"
    ));
}
