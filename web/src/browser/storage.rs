//! Keeps documents in the browser, one to a key, so that two tabs do not overwrite each other.
//!
//! What the browser refuses, being full or blocked, stays in memory until the tab closes, and the
//! shell says so.

use game::{Document, Problem};
use gloo::utils::window;
use web_sys::{Event, Storage};

use super::{BOOT, Boot};

const PREFIX: &str = "playtune:";
/// Sent to the window when [`has_unsaved`] changes.
pub const UNSAVED_EVENT: &str = "playtune-unsaved";

thread_local! {
    static DETACHED: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// While detached, this module neither reads nor writes the browser's storage, and uses memory alone.
pub fn detach(detached: bool) {
    DETACHED.set(detached);
}

fn local() -> Option<Storage> {
    window().local_storage().ok().flatten().filter(|_| !DETACHED.get())
}

/// Whether anything would be lost by closing the tab.
pub fn has_unsaved() -> bool {
    BOOT.with(Boot::unsaved).size() > 0
}

fn hold(key: &str, text: Option<&str>) {
    let (before, unsaved) = (has_unsaved(), BOOT.with(Boot::unsaved));
    match text {
        Some(text) => drop(unsaved.set(&key.into(), &text.into())),
        None => drop(unsaved.delete(&key.into())),
    }
    if before != has_unsaved() {
        let _ = Event::new(UNSAVED_EVENT).and_then(|event| window().dispatch_event(&event));
    }
}

pub fn load_text(key: &str) -> Option<String> {
    let held = BOOT.with(Boot::unsaved).get(&key.into()).as_string();
    held.or_else(|| local()?.get_item(&format!("{PREFIX}{key}")).ok()?)
}

/// Returns whether the text will outlast the tab.
pub fn save_text(key: &str, text: &str) -> bool {
    let stored =
        local().is_some_and(|local| local.set_item(&format!("{PREFIX}{key}"), text).is_ok());
    hold(key, (!stored).then_some(text));
    stored
}

pub fn load<D: Document>(key: &str) -> Option<Result<D, Problem>> {
    load_text(key).map(|json| D::from_json(&json))
}

/// Returns whether the document will outlast the tab.
pub fn save(key: &str, document: &impl Document) -> bool {
    save_text(key, &document.to_json())
}

pub fn remove(key: &str) {
    hold(key, None);
    if let Some(local) = local() {
        let _ = local.remove_item(&format!("{PREFIX}{key}"));
    }
}

/// The keys that begin with `folder`, in order.
pub fn keys(folder: &str) -> Vec<String> {
    let stored = local().map(|local| js_sys::Object::keys(&local)).unwrap_or_default();
    let stored =
        stored.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(PREFIX)?.to_owned()));
    let held = BOOT.with(Boot::unsaved).keys().into_iter().filter_map(|key| key.ok()?.as_string());
    let keys: std::collections::BTreeSet<_> =
        stored.chain(held).filter(|key| key.starts_with(folder)).collect();
    keys.into_iter().collect()
}
