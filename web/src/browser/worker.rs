//! Calls a [`Service`] in a Web Worker.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::rc::Rc;

use futures_channel::oneshot;
use game::{Problem, Service};
use gloo::events::EventListener;
use gloo::timers::callback::Interval;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ErrorEvent, MessageEvent, WorkerOptions, WorkerType};

use super::{BOOT, Boot};

/// A worker that the browser kills sends no event, so one this many seconds late counts as dead.
const PATIENCE: u32 = 15;

/// One for each core, up to the number that a job keeps busy.
pub fn usual_workers() -> usize {
    (gloo::utils::window().navigator().hardware_concurrency() as usize).clamp(1, 4)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The service refused the request, and carries on.
    Refused(Problem),
    /// The worker is gone; every later call fails too. Spawn another.
    Crashed(String),
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused(problem) => problem.fmt(f),
            Self::Crashed(cause) => write!(f, "the worker failed: {cause}"),
        }
    }
}

#[derive(Default)]
struct Mailbox {
    waiting: RefCell<VecDeque<oneshot::Sender<JsValue>>>,
    crashed: RefCell<Option<String>>,
    /// Seconds since the worker last spoke while a reply was due; `None` while it loads.
    silence: Cell<Option<u32>>,
}

impl Mailbox {
    fn crash(&self, cause: String) {
        self.crashed.borrow_mut().get_or_insert(cause);
        self.waiting.borrow_mut().clear();
    }

    /// A worker that fails as it loads may be asking for the files of a release that is gone.
    fn fail(&self, cause: String) {
        if self.silence.get().is_none() {
            BOOT.with(Boot::renew);
        }
        self.crash(cause);
    }

    fn receive(&self, message: &JsValue) {
        let part = |name: &str| {
            js_sys::Reflect::get(message, &name.into()).ok().filter(|v| !v.is_undefined())
        };
        if let Some(cause) = part("crashed") {
            return self.fail(cause.as_string().unwrap_or_default());
        }
        self.silence.set(Some(0));
        if let Some(reply) = part("reply") {
            let caller = self.waiting.borrow_mut().pop_front();
            let _ = caller.map(|caller| caller.send(reply));
        }
    }

    fn tick(&self) {
        let due = !self.waiting.borrow().is_empty();
        self.silence.set(self.silence.get().map(|seconds| if due { seconds + 1 } else { 0 }));
        if self.silence.get() > Some(PATIENCE) {
            self.crash("it stopped answering".to_owned());
        }
    }
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
    _watchdog: Interval,
}

impl Thread {
    fn start(service: &str, mailbox: &Rc<Mailbox>) -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(service);
        let worker = web_sys::Worker::new_with_options(&BOOT.with(Boot::boot), &options)?;
        let (on_message, on_error, on_tick) = (mailbox.clone(), mailbox.clone(), mailbox.clone());
        let listeners = [
            EventListener::new(&worker, "message", move |event| {
                on_message.receive(&event.unchecked_ref::<MessageEvent>().data());
            }),
            EventListener::new(&worker, "error", move |event| {
                let cause = event.dyn_ref().map(ErrorEvent::message);
                on_error.fail(cause.unwrap_or_else(|| "it could not be loaded".to_owned()));
            }),
        ];
        Ok(Self {
            worker,
            _listeners: listeners,
            _watchdog: Interval::new(1000, move || on_tick.tick()),
        })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// One Web Worker that runs `S`. It is ended when this is dropped.
pub struct Worker<S> {
    thread: Option<Thread>,
    mailbox: Rc<Mailbox>,
    service: PhantomData<S>,
}

impl<S: Service> Worker<S> {
    pub fn spawn() -> Self {
        let mailbox = Rc::new(Mailbox::default());
        let thread = Thread::start(S::NAME, &mailbox).ok();
        if thread.is_none() {
            mailbox.crash("the browser would not start it".to_owned());
        }
        Self { thread, mailbox, service: PhantomData }
    }

    /// Sends the request at once; replies come in order. Keep each request to a second or so.
    pub fn call(
        &self,
        request: &S::Request,
    ) -> impl Future<Output = Result<S::Reply, Fault>> + use<S> {
        let (sender, reply) = oneshot::channel();
        let mailbox = self.mailbox.clone();
        let request =
            request.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true));
        if let Some(thread) = self.thread.as_ref().filter(|_| mailbox.crashed.borrow().is_none()) {
            match request
                .map_err(JsValue::from)
                .and_then(|request| thread.worker.post_message(&request))
            {
                Ok(()) => mailbox.waiting.borrow_mut().push_back(sender),
                Err(_) => mailbox.crash("the request could not be sent".to_owned()),
            }
        }
        async move {
            let reply = reply.await.map_err(|_| {
                Fault::Crashed(mailbox.crashed.borrow().clone().unwrap_or_default())
            })?;
            let reply = serde_wasm_bindgen::from_value::<Result<S::Reply, Problem>>(reply);
            reply.map_err(|error| Fault::Crashed(error.to_string()))?.map_err(Fault::Refused)
        }
    }
}

impl<S> Drop for Worker<S> {
    fn drop(&mut self) {
        self.mailbox.crash("it was stopped".to_owned());
    }
}
