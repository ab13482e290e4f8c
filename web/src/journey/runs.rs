//! The visitor's history in the browser's storage, a run to a key.

use std::rc::Rc;

use study::history::Entry;
use yew::prelude::*;

use crate::browser::{fresh_id, storage};

const FOLDER: &str = "run/";

pub fn get(id: &str) -> Option<Entry> {
    storage::load(&format!("{FOLDER}{id}"))?.ok()
}

/// Every run that can be read, newest first.
pub fn all() -> Vec<Entry> {
    let mut runs: Vec<Entry> =
        storage::keys(FOLDER).iter().filter_map(|key| storage::load(key)?.ok()).collect();
    runs.sort_unstable_by_key(|run| std::cmp::Reverse(run.started));
    runs
}

/// How many runs are stored, readable or not.
pub fn count() -> usize {
    storage::keys(FOLDER).len()
}

/// Returns whether the run will outlast the tab.
pub fn put(entry: &Entry) -> bool {
    storage::save(&format!("{FOLDER}{}", entry.id), entry)
}

pub fn erase(id: &str) {
    storage::remove(&format!("{FOLDER}{id}"));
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
    let other = all().into_iter().find(partner)?;
    Some(if blind.turn == 1 { [entry.clone(), other] } else { [other, entry.clone()] })
}

/// A run that a screen is adding to. Every change is stored at once.
#[derive(PartialEq)]
pub struct Open(std::cell::RefCell<Entry>);

impl Open {
    pub fn entry(&self) -> Entry {
        self.0.borrow().clone()
    }

    pub fn change(&self, edit: impl FnOnce(&mut Entry)) {
        let mut entry = self.0.borrow_mut();
        // Another tab has taken this run somewhere else. Both ways are kept.
        if get(&entry.id).is_some_and(|stored| stored != *entry) {
            entry.id = fresh_id();
        }
        edit(&mut entry);
        put(&entry);
    }
}

/// Holds a run open for as long as the component lives.
#[hook]
pub fn use_open(entry: &Entry) -> Rc<Open> {
    use_memo((), |()| Open(entry.clone().into()))
}
