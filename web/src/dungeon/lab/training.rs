//! Drives one job in a worker: one request at a time, at the visitor's pace.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use tuning::dungeon::{Reply, Request, Trainer};
use yew::Callback;
use yew::platform::spawn_local;

use super::setup::Setup;
use crate::browser::worker::{Fault, Worker};
use crate::lab::Speed;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Running,
    Paused,
    /// Stopped, and waiting for the score.
    Finishing,
}

pub enum Event {
    /// The wait between two requests is over.
    Due,
    Replied(Box<Result<Reply, Fault>>),
}

pub struct Training {
    pub setup: Rc<Setup>,
    pub mode: Mode,
    /// Steps to take at once, whatever the speed or mode.
    pub owed: u64,
    worker: Worker<Trainer>,
    on_event: Callback<Event>,
    steps: u64,
    /// Whether a request is out.
    waiting: bool,
    stop_due: bool,
    timer: Option<Timeout>,
}

impl Training {
    pub fn start(setup: Rc<Setup>, on_event: Callback<Event>) -> Self {
        let request = Request::Start(setup.dungeon.clone().into(), setup.settings.clone());
        let mut training = Self {
            setup,
            mode: Mode::Running,
            owed: 0,
            worker: Worker::spawn(),
            on_event,
            steps: 0,
            waiting: false,
            stop_due: false,
            timer: None,
        };
        training.send(&request);
        training
    }

    pub fn set_mode(&mut self, mode: Mode) {
        (self.mode, self.stop_due) = (mode, mode == Mode::Finishing);
    }

    /// Sends the next request, if one is wanted and none is out.
    pub fn advance(&mut self, speed: Speed) {
        self.timer = None;
        let request = match self.mode {
            _ if self.waiting => return,
            _ if self.owed > 0 => Request::Step(self.owed.try_into().unwrap_or(u32::MAX)),
            Mode::Finishing if std::mem::take(&mut self.stop_due) => Request::Stop,
            Mode::Finishing => Request::Step(0),
            Mode::Running => Request::Step(speed.batch().0),
            Mode::Paused => return,
        };
        self.send(&request);
    }

    /// Takes note of a reply that holds no result, and arranges the next request.
    pub fn carry_on(&mut self, reply: &Reply, speed: Speed) {
        let taken = reply.progress.steps - std::mem::replace(&mut self.steps, reply.progress.steps);
        (self.waiting, self.owed) = (false, self.owed.saturating_sub(taken));
        let wait = speed.batch().1;
        if self.mode == Mode::Running && self.owed == 0 && taken > 0 && wait > 0 {
            let on_event = self.on_event.clone();
            self.timer = Some(Timeout::new(wait, move || on_event.emit(Event::Due)));
        } else {
            self.advance(speed);
        }
    }

    fn send(&mut self, request: &Request) {
        self.waiting = true;
        let (reply, on_event) = (self.worker.call(request), self.on_event.clone());
        spawn_local(async move { on_event.emit(Event::Replied(reply.await.into())) });
    }
}
