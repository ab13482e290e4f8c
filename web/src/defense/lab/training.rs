//! Runs the visitor's training beside the page: takes orders, paces the pool, and keeps checkpoints.

use std::rc::Rc;

use futures_channel::mpsc::{TryRecvError, UnboundedReceiver, UnboundedSender, unbounded};
use game::Problem;
use gloo::timers::future::TimeoutFuture;
use tuning::defense::{Progress, Request, Settings};
use yew::Callback;
use yew::platform::spawn_local;

use super::pool::Pool;
use super::setup::Pace;
use crate::browser::worker::Fault;
use crate::browser::{files, now};
use crate::lab::kept;

const KEY: &str = "lab/defense/training";
/// A longer checkpoint would crowd the visitor's runs out of the browser's storage.
const MOST_STORED: usize = 1_500_000;
/// The fewest milliseconds between two reports, and between two checkpoints, of a running job.
const REPORT_GAP: u64 = 250;
const CHECKPOINT_GAP: u64 = 2000;

pub enum Order {
    Start(Settings),
    /// Takes up a saved training, paused: where it came from, and its text.
    Open(String, String),
    /// Also replaces workers that have failed.
    Run,
    Pause,
    /// One generation, while paused.
    Step,
    Download,
    Pace(Pace),
}

#[derive(Clone, PartialEq)]
pub struct Status {
    pub progress: Rc<Progress>,
    pub running: bool,
    /// Whether a reload would find it.
    pub stored: bool,
}

pub enum Event {
    Status(Status),
    /// A saved training has taken the place of the last.
    Opened(Settings),
    Refused(Problem),
    Failed(String),
}

/// Starts taking orders, the first of which is to take up the last visit's training. When the
/// sender is dropped, the training is stored and its workers end.
pub fn begin(pace: Pace, on_event: Callback<Event>) -> UnboundedSender<Order> {
    let (sender, orders) = unbounded();
    let training = Training {
        pace,
        on_event,
        pool: None,
        origin: kept::load_text(KEY).map(Request::Resume),
        running: false,
        stored: true,
        generation: 0,
        generations: 0,
        until: 0,
        due_at: 0,
        reported_at: 0,
        kept_at: 0,
    };
    spawn_local(training.serve(orders));
    sender
}

struct Training {
    pace: Pace,
    on_event: Callback<Event>,
    pool: Option<Pool>,
    /// The request that brings new workers to the latest checkpoint.
    origin: Option<Request>,
    running: bool,
    stored: bool,
    generation: u32,
    generations: u32,
    /// The end of the batch in hand, and when the next may begin.
    until: u32,
    due_at: u64,
    reported_at: u64,
    kept_at: u64,
}

impl Training {
    async fn serve(mut self, mut orders: UnboundedReceiver<Order>) {
        if self.origin.is_some() {
            let restored = self.report().await;
            self.settle(restored, "The training from your last visit");
        }
        loop {
            let order = match orders.try_recv() {
                Err(TryRecvError::Empty) if self.running => {
                    let worked = self.work().await;
                    self.settle(worked, "");
                    continue;
                }
                Ok(order) => order,
                Err(_) => match orders.recv().await {
                    Ok(order) => order,
                    Err(_) => break,
                },
            };
            let source =
                if let Order::Open(name, _) = &order { name.clone() } else { String::new() };
            let obeyed = self.obey(order).await;
            self.settle(obeyed, &source);
        }
        if self.running {
            let _ = self.keep().await;
        }
    }

    fn settle(&mut self, result: Result<(), Fault>, source: &str) {
        match result {
            Ok(()) => {}
            Err(Fault::Refused(problem)) if !source.is_empty() => {
                self.on_event.emit(Event::Refused(Problem::at(source, problem.to_string())));
            }
            Err(fault) => {
                (self.pool, self.running) = (None, false);
                self.on_event.emit(Event::Failed(fault.to_string()));
            }
        }
    }

    /// The pool, which is brought up to the latest checkpoint if it is new.
    async fn pool(&mut self) -> Result<&mut Pool, Fault> {
        if self.pool.is_none() {
            let mut pool = Pool::spawn(self.pace.workers);
            if let Some(origin) = &self.origin {
                let progress = pool.progress(origin).await;
                self.origin.take_if(|_| matches!(progress, Err(Fault::Refused(_))));
                self.adopt(&progress?);
            }
            self.pool = Some(pool);
        }
        Ok(self.pool.as_mut().expect("it was just made"))
    }

    fn adopt(&mut self, progress: &Progress) {
        (self.generation, self.until) = (progress.generation, progress.generation);
        self.generations = progress.settings.generations;
    }

    async fn obey(&mut self, order: Order) -> Result<(), Fault> {
        match order {
            Order::Start(settings) => {
                let start = Request::Start(settings);
                self.origin = Some(start.clone());
                let pool = self.pool.get_or_insert_with(|| Pool::spawn(self.pace.workers));
                let progress = pool.progress(&start).await?;
                self.adopt(&progress);
                self.running = true;
            }
            Order::Open(_, json) => {
                let progress = self.pool().await?.progress(&Request::Resume(json)).await?;
                self.adopt(&progress);
                self.running = false;
                self.on_event.emit(Event::Opened(progress.settings));
            }
            Order::Run if self.origin.is_none() => return Ok(()),
            Order::Run => {
                self.pool().await?;
                self.running = self.generation < self.generations;
            }
            Order::Pause => self.running = false,
            Order::Step => {
                self.pool().await?;
                let next = self.generations.min(self.generation + 1);
                while self.generation < next {
                    self.generation = self.pool().await?.advance(next).await?;
                }
            }
            Order::Download => {
                // Without workers, the last checkpoint is still worth having.
                let kept = if self.pool.is_some() { self.keep().await } else { Ok(()) };
                if let Some(Request::Resume(json)) = &self.origin {
                    files::download("training.json", "application/json", json);
                }
                return kept;
            }
            Order::Pace(pace) => {
                (self.pace, self.until, self.due_at) = (pace, self.generation, 0);
                self.pool.iter_mut().for_each(|pool| pool.resize(pace.workers));
                return Ok(());
            }
        }
        self.keep().await?;
        self.report().await
    }

    /// A moment of training, or of waiting for the next batch.
    async fn work(&mut self) -> Result<(), Fault> {
        if self.generation >= self.until {
            let (batch, gap) = self.pace.speed.batch();
            let early = self.due_at.saturating_sub(now());
            if (1..=u64::from(gap)).contains(&early) {
                TimeoutFuture::new(early.min(50) as u32).await;
                return Ok(());
            }
            self.until = self.generation.saturating_add(batch).min(self.generations);
            self.due_at = now() + u64::from(gap);
        }
        let until = self.until;
        self.generation = self.pool().await?.advance(until).await?;
        self.running = self.generation < self.generations;
        if !self.running || now().abs_diff(self.kept_at) >= CHECKPOINT_GAP {
            self.keep().await?;
        }
        if self.generation == until || now().abs_diff(self.reported_at) >= REPORT_GAP {
            self.report().await?;
        }
        Ok(())
    }

    async fn keep(&mut self) -> Result<(), Fault> {
        let json = self.pool().await?.save().await?;
        self.stored = json.len() <= MOST_STORED && kept::save_text(KEY, &json);
        (self.origin, self.kept_at) = (Some(Request::Resume(json)), now());
        Ok(())
    }

    async fn report(&mut self) -> Result<(), Fault> {
        let progress = self.pool().await?.progress(&Request::Report).await?.into();
        self.reported_at = now();
        self.on_event.emit(Event::Status(Status {
            progress,
            running: self.running,
            stored: self.stored,
        }));
        Ok(())
    }
}
