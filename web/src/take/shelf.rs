//! Keeps visits in the browser's storage, and in the tab's history entry when storage refuses them.
//!
//! The history entry is a list of texts: the secret of the person whose tab this is, then any visits
//! that storage refused.

use game::Document;
use gloo::utils::history;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::source::Source;
use super::visit::Visit;
use crate::browser::route::Route;
use crate::browser::storage;

/// Stands in for a secret in a tab whose person has said that they are new, and has not yet consented.
pub const NEWCOMER: &str = "new";

pub fn key(source: &Source, secret: &str) -> String {
    source.folder() + secret
}

pub fn get(source: &Source, secret: &str) -> Option<Visit> {
    storage::load(&key(source, secret))?.ok()
}

pub fn all(source: &Source) -> Vec<Visit> {
    storage::keys(&source.folder()).iter().filter_map(|key| storage::load(key)?.ok()).collect()
}

/// Returns the text that was stored.
pub fn put(source: &Source, visit: &mut Visit) -> String {
    visit.edition = visit.edition.saturating_add(1);
    let text = visit.to_json();
    if !storage::save_text(&key(source, &visit.secret), &text) {
        seat(source, &seated());
    }
    text
}

pub fn erase(source: &Source, secret: &str) {
    storage::remove(&key(source, secret));
    let seated = seated();
    seat(source, if seated == secret { "" } else { &seated });
}

fn entry() -> Array {
    history().state().ok().and_then(|state| state.dyn_into().ok()).unwrap_or_default()
}

/// The secret of the person whose tab this is; empty in a tab that was just opened.
pub fn seated() -> String {
    entry().get(0).as_string().unwrap_or_default()
}

pub fn seat(source: &Source, secret: &str) {
    let folder = source.folder();
    // A save that is answered late must not write into the history entry of some other screen.
    let elsewhere = source.is_collected() && !Route::current().to_string().contains(source.id());
    if source.is_preview() || elsewhere {
        return;
    }
    let entry = Array::of1(&secret.into());
    if storage::has_unsaved() {
        for text in storage::keys(&folder).iter().filter_map(|key| storage::load_text(key)) {
            entry.push(&text.into());
        }
    }
    let state = if secret.is_empty() && entry.length() == 1 { JsValue::NULL } else { entry.into() };
    let _ = history().replace_state(&state, "");
}

/// Takes back what the history entry carried across a reload.
pub fn recover(source: &Source) {
    for text in entry().iter().skip(1).filter_map(|text| text.as_string()) {
        if let Ok(visit) = Visit::from_json(&text)
            && get(source, &visit.secret).is_none_or(|stored| stored.edition < visit.edition)
        {
            storage::save_text(&key(source, &visit.secret), &text);
        }
    }
}
