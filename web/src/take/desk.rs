//! The visit that a tab has open. Every change is stored at once and then sent.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use study::{Intake, Part, Work};
use yew::Callback;

use super::errand::{Errand, Settled, back_off, pause};
use super::shelf;
use super::source::Source;
use super::visit::Visit;
use crate::browser::api::Failure;
use crate::browser::storage;

/// The wait between saves of work in progress.
const PACE_MS: u64 = 1_000;

/// Why a tab no longer has a visit open.
pub enum Parting {
    /// Another tab has taken the visit over.
    Displaced,
    Withdrawn,
    TurnedAway(Failure),
    NewPerson,
}

pub struct Desk {
    pub source: Rc<Source>,
    visit: RefCell<Visit>,
    /// What this tab last stored. Anything else in storage is another tab's doing.
    stored: RefCell<String>,
    closed: Cell<bool>,
    sending: Cell<bool>,
    hurry: Cell<bool>,
    failures: Cell<u32>,
    failure: RefCell<Option<Failure>>,
    redraw: Callback<()>,
    on_part: Callback<Parting>,
}

impl PartialEq for Desk {
    /// Its contents change in place, so whatever shows it is always drawn again.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl Desk {
    /// Takes a visit over from any other tab. It is stored before anything is sent.
    pub fn open(
        source: Rc<Source>,
        mut visit: Visit,
        redraw: Callback<()>,
        on_part: Callback<Parting>,
    ) -> Rc<Self> {
        // Repeating a save is harmless, and tells of a withdrawal made from another device.
        if let Some(last) = visit.kept.last_mut() {
            last.acknowledged = 0;
        }
        let stored = shelf::put(&source, &mut visit).into();
        shelf::seat(&source, &visit.secret);
        let desk = Rc::new(Self {
            source,
            visit: visit.into(),
            stored,
            closed: false.into(),
            sending: false.into(),
            hurry: false.into(),
            failures: 0.into(),
            failure: None.into(),
            redraw,
            on_part,
        });
        desk.send();
        desk
    }

    pub fn visit(&self) -> Ref<'_, Visit> {
        self.visit.borrow()
    }

    /// Why the last request failed, if it did.
    pub fn failure(&self) -> Option<Failure> {
        self.failure.borrow().clone()
    }

    /// Whether the collector has stayed out of reach for long enough to offer a file instead.
    pub fn is_stranded(&self) -> bool {
        self.failures.get() >= 3
    }

    /// Stops all storing and sending.
    pub fn close(&self) {
        self.closed.set(true);
    }

    fn part(&self, parting: Parting) {
        self.close();
        self.on_part.emit(parting);
    }

    /// Whether the visit is still this tab's to change.
    pub fn is_mine(&self) -> bool {
        let key = shelf::key(&self.source, &self.visit().secret);
        if !self.closed.get() && storage::load_text(&key).as_ref() != Some(&self.stored.borrow()) {
            self.part(Parting::Displaced);
        }
        !self.closed.get()
    }

    fn store(&self) {
        self.stored.replace(shelf::put(&self.source, &mut self.visit.borrow_mut()));
        self.redraw.emit(());
    }

    fn change(self: &Rc<Self>, edit: &mut dyn FnMut(&mut Visit)) {
        if self.is_mine() {
            edit(&mut self.visit.borrow_mut());
            self.store();
            self.send();
        }
    }

    /// Changes the part of a step. `edit` says whether the change is worth sending.
    pub fn edit(self: &Rc<Self>, step: usize, blank: &Work, edit: &dyn Fn(&mut Part) -> bool) {
        self.change(&mut |visit| {
            if let Some(part) = visit.open(step, blank) {
                part.revision += u32::from(edit(part));
                self.hurry.set(self.hurry.get() || part.done);
            }
        });
    }

    pub fn finish(self: &Rc<Self>, step: usize, blank: &Work) {
        self.edit(step, blank, &|part| {
            part.done = true;
            true
        });
    }

    pub fn download(self: &Rc<Self>) {
        self.change(&mut |visit| visit.download(&self.source));
    }

    pub fn withdraw(self: &Rc<Self>) {
        self.change(&mut |visit| {
            visit.kept.clear();
            (visit.intake, visit.withdrawing) = (Intake::default(), true);
        });
        if self.source.is_collected() {
            self.retry();
        } else {
            self.erase(Parting::Withdrawn);
        }
    }

    pub fn hand_over(&self) {
        self.part(Parting::NewPerson);
    }

    fn erase(&self, parting: Parting) {
        shelf::erase(&self.source, &self.visit().secret);
        self.part(parting);
    }

    /// Cuts short the wait before the next try.
    pub fn retry(&self) {
        self.hurry.set(true);
    }

    fn next_errand(&self) -> Option<(Errand, crate::browser::api::Request)> {
        self.is_mine().then(|| Errand::next(&self.source, &self.visit(), self.failures.get()))?
    }

    /// Sends one request at a time until nothing is left.
    fn send(self: &Rc<Self>) {
        if !self.source.is_collected() || self.sending.replace(true) {
            return;
        }
        let desk = self.clone();
        yew::platform::spawn_local(async move {
            while let Some((errand, request)) = desk.next_errand() {
                let midway = matches!(&errand, Errand::Save(part) if !part.done);
                let reply = request.text().await;
                if !desk.is_mine() {
                    break;
                }
                let settled = errand.settle(reply, &mut desk.visit.borrow_mut());
                let (failures, failure) = match settled {
                    Settled::Done => (0, None),
                    Settled::Failed(failure) => (desk.failures.get() + 1, Some(failure)),
                    Settled::Erased => return desk.erase(Parting::Withdrawn),
                    Settled::TurnedAway(why) => return desk.erase(Parting::TurnedAway(why)),
                };
                desk.failures.set(failures);
                desk.failure.replace(failure);
                desk.store();
                let wait =
                    if failures > 0 { back_off(failures) } else { PACE_MS * u64::from(midway) };
                pause(wait, &desk.hurry).await;
            }
            desk.sending.set(false);
        });
    }
}
