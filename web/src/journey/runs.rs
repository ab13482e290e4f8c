//! The visitor's history in the browser's storage, a run to a key.

use std::cell::RefCell;
use std::rc::Rc;

use game::Document;
use study::history::Entry;
use yew::prelude::*;

use crate::browser::{fresh_id, storage};

const FOLDER: &str = "run/";

fn key(id: &str) -> String {
    format!("{FOLDER}{id}")
}

pub fn get(id: &str) -> Option<Entry> {
    storage::load(&key(id))?.ok()
}

/// The runs that can be read and whose JSON is `wanted`, newest first. Searching the text spares
/// a player with a long history the reading of it all.
fn those(wanted: fn(&str) -> bool) -> Vec<Entry> {
    let mut runs = Vec::<Entry>::new();
    for text in storage::keys(FOLDER).iter().filter_map(|key| storage::load_text(key)) {
        if let Some(run) = wanted(&text).then(|| Entry::from_json(&text).ok()).flatten() {
            runs.insert(runs.partition_point(|other| other.started > run.started), run);
        }
    }
    runs
}

/// Every run that can be read, newest first.
pub fn all() -> Vec<Entry> {
    those(|_| true)
}

/// The runs that are not over, newest first.
pub fn unfinished() -> Vec<Entry> {
    those(|json| !json.contains(r#""over":true"#))
}

/// The runs of blind tests, newest first.
pub fn blind() -> Vec<Entry> {
    those(|json| json.contains(r#""blind":{"#))
}

/// How many runs are stored, readable or not.
pub fn count() -> usize {
    storage::keys(FOLDER).len()
}

/// Returns whether the run will outlast the tab.
pub fn put(entry: &Entry) -> bool {
    storage::save(&key(&entry.id), entry)
}

pub fn erase(id: &str) {
    storage::remove(&key(id));
}

pub fn erase_all() {
    storage::keys(FOLDER).iter().for_each(|key| storage::remove(key));
}

/// The first and second run of the blind test that `entry` belongs to.
pub fn pair_of(entry: &Entry) -> Option<[Entry; 2]> {
    let blind = entry.blind.as_ref()?;
    let partner = |other: &Entry| {
        other.blind.as_ref().is_some_and(|b| b.pair == blind.pair && b.turn != blind.turn)
    };
    let other = self::blind().into_iter().find(partner)?;
    Some(if blind.turn == 1 { [entry.clone(), other] } else { [other, entry.clone()] })
}

/// A run that a screen is adding to. Every change is stored at once.
pub struct Open {
    entry: RefCell<Entry>,
    /// What this tab last stored, which is quicker to compare than a run is to read.
    stored: RefCell<String>,
}

impl Open {
    pub fn id(&self) -> String {
        self.entry.borrow().id.clone()
    }

    pub fn entry(&self) -> Entry {
        self.entry.borrow().clone()
    }

    pub fn change(&self, edit: impl FnOnce(&mut Entry)) {
        let (mut entry, mut stored) = (self.entry.borrow_mut(), self.stored.borrow_mut());
        // Another tab has taken this run somewhere else. Both ways are kept.
        if storage::load_text(&key(&entry.id)).is_some_and(|text| text != *stored) {
            entry.id = fresh_id();
        }
        edit(&mut entry);
        *stored = entry.to_json();
        storage::save_text(&key(&entry.id), &stored);
    }
}

/// Holds a run open for as long as the component lives. It must have just been read, or be new.
#[hook]
pub fn use_open(entry: &Entry) -> Rc<Open> {
    use_memo((), |()| {
        let stored = storage::load_text(&key(&entry.id)).unwrap_or_default();
        Open { entry: entry.clone().into(), stored: stored.into() }
    })
}
