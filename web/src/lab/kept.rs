//! Keeps a lab's work twice: for the browser's next visit, and for this tab alone.
//!
//! So a reload finds the tab's own work, whatever another tab has stored since.

use gloo::utils::window;
use web_sys::Storage;

use crate::browser::storage;

fn own(key: &str) -> Option<(Storage, String)> {
    Some((window().session_storage().ok()??, format!("playtune:{key}")))
}

pub fn load_text(key: &str) -> Option<String> {
    own(key).and_then(|(tab, key)| tab.get_item(&key).ok()?).or_else(|| storage::load_text(key))
}

/// Returns whether the text will outlast the tab.
pub fn save_text(key: &str, text: &str) -> bool {
    if let Some((tab, key)) = own(key)
        && tab.set_item(&key, text).is_err()
    {
        let _ = tab.remove_item(&key);
    }
    storage::save_text(key, text)
}
