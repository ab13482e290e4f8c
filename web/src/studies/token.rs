//! The owner's token. It stays in this tab, and exists only on a page that is a secure context.

use std::cell::RefCell;

use gloo::utils::window;
use web_sys::Storage;

use crate::browser::route::Route;

thread_local! {
    /// Serves when the browser blocks storage.
    static HELD: RefCell<String> = const { RefCell::new(String::new()) };
}

fn session() -> Option<Storage> {
    window().session_storage().ok().flatten()
}

/// One host can have a different collector under each path.
fn key() -> String {
    format!("playtune:token/1{}", window().location().pathname().unwrap_or_default())
}

pub fn is_safe_here() -> bool {
    window().is_secure_context()
}

/// Empty when there is none.
pub fn get() -> String {
    if !is_safe_here() {
        return String::new();
    }
    let stored = session().and_then(|session| session.get_item(&key()).ok()?);
    stored.unwrap_or_else(|| HELD.with_borrow(String::clone))
}

/// Takes a token, or the whole link that `playtune serve` printed. Empty text forgets it.
pub fn set(typed: &str) {
    let token = typed.rsplit("token=").next().filter(|_| is_safe_here()).unwrap_or_default();
    // Anything else cannot stand in a header, and comes only from copying.
    let token: String = token.chars().filter(char::is_ascii_graphic).collect();
    if let Some(session) = session() {
        let _ = match token.is_empty() {
            true => session.remove_item(&key()),
            false => session.set_item(&key(), &token),
        };
    }
    HELD.set(token);
}

/// Moves a token out of the address, replacing that entry of the tab's history.
pub fn take_from(route: &Route) {
    if let Some(token) = route.get("token") {
        Route::to(&route.segments().join("/")).remember();
        set(&token);
    }
}
