//! Keeps a lab's work in the browser, where another tab's work may take its place.
//!
//! The tab that loses the place moves its work to its session storage, so a reload still finds it.
//! That storage is too slow to take every checkpoint.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo::events::EventListener;
use gloo::utils::window;
use web_sys::Storage;

use crate::browser::storage;

thread_local! {
    static GUARDS: RefCell<BTreeMap<&'static str, EventListener>> = RefCell::default();
}

fn own(key: &str) -> Option<(Storage, String)> {
    Some((window().session_storage().ok()??, format!("playtune:{key}")))
}

fn guard(key: &'static str, text: &str) {
    let mut held = Some(text.to_owned());
    let listener = EventListener::new(&window(), "storage", move |_| {
        let displaced = held.take_if(|text| storage::load_text(key).as_ref() != Some(text));
        let _ = displaced.zip(own(key)).map(|(text, (tab, key))| tab.set_item(&key, &text));
    });
    GUARDS.with_borrow_mut(|guards| guards.insert(key, listener));
}

pub fn load_text(key: &'static str) -> Option<String> {
    let displaced = own(key).and_then(|(tab, key)| tab.get_item(&key).ok()?);
    displaced.or_else(|| storage::load_text(key).inspect(|text| guard(key, text)))
}

/// Returns whether the text will outlast the tab.
pub fn save_text(key: &'static str, text: &str) -> bool {
    let _ = own(key).map(|(tab, key)| tab.remove_item(&key));
    guard(key, text);
    storage::save_text(key, text)
}
