//! The search tuner. It settles the rooms in order, each against the heroes who reach it, steps
//! back when a room cannot be settled, and checks the whole on fresh plays.

mod crowd;
mod draft;
mod meter;
mod retreat;
mod settle;

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use dungeon::{Dungeon, Room, Tenths};
use game::{Stream, fork};

use self::crowd::{Crowd, FEWEST};
use self::draft::Drafter;
use self::meter::Meter;
use super::arena::{Arena, WORK};
use super::job::Method;
use super::sample::Sample;
use super::{Ending, Mark, Progress, Settings, Shortfall, Tuned};

/// The default limit on tries, for each room.
const TRIES_IN_A_ROOM: u64 = 50_000;
/// No goal is taken as nearer to zero than this, which sampling could not tell apart.
const FINEST_GOAL: f64 = 0.002;
const MOST_HEROES: u64 = 8_192;
const MOST_SWEEPS: u32 = 10;
/// It gives up after this many sweeps in a row that take less than a tenth off the best miss.
const PATIENCE: u32 = 3;
/// It never gives up early on a miss within this many times what the goal allows.
const NEAR: f64 = 4.0;
/// A room's shapes and steps back in the first sweep. Later sweeps get more.
const SHAPES: u32 = 18;
const RETREATS: u32 = 6;
/// The fewest and the most plays for a check, and for the final score.
const CHECK_PLAYS: [u64; 2] = [200, 20_000];
const SCORE_PLAYS: [u64; 2] = [600, 40_000];

/// A search in progress.
pub(super) struct Search {
    meter: Rc<Meter>,
    running: Pin<Box<dyn Future<Output = Tuned>>>,
    result: Option<Tuned>,
}

impl Search {
    pub fn new(dungeon: Dungeon, settings: &Settings) -> Self {
        let most_steps = settings.steps.unwrap_or(TRIES_IN_A_ROOM * dungeon.rooms.len() as u64);
        let meter = Rc::new(Meter::new(Progress::at_start(dungeon.clone(), most_steps)));
        let running = Box::pin(Searcher::new(dungeon, settings, meter.clone()).run());
        Self { meter, running, result: None }
    }
}

impl Method for Search {
    fn step(&mut self, steps: u64, work: u64) {
        let meter = &self.meter;
        let work = meter.work.get().saturating_add(work.max(1));
        meter.pause_at.set((meter.tries.get().saturating_add(steps), work));
        if self.result.is_none()
            && let Poll::Ready(tuned) =
                self.running.as_mut().poll(&mut Context::from_waker(Waker::noop()))
        {
            self.result = Some(tuned);
        }
    }

    fn stop(&mut self) {
        self.meter.end(Ending::Stopped);
    }

    fn progress(&self) -> Progress {
        let (steps, plays) = (self.meter.tries.get(), self.meter.plays());
        Progress { steps, plays, ..self.meter.progress.borrow().clone() }
    }

    fn result(&self) -> Option<&Tuned> {
        self.result.as_ref()
    }
}

/// Whether a check clears the goal by a margin.
fn passes(check: &Sample, allowance: f64) -> bool {
    2.0 * check.error() - check.score() <= 0.7 * allowance
}

struct Searcher {
    dungeon: Dungeon,
    start: Vec<Room>,
    full_health: Vec<[Tenths; 2]>,
    /// Each room's latest miss, and the lowest and highest that any try gave it.
    misses: Vec<f64>,
    reach: Vec<[f64; 2]>,
    /// The sum of squared misses that the goal allows.
    allowance: f64,
    /// The miss that is near enough for one room, and about the standard error that it is read to.
    tolerance: f64,
    /// The number of the sweep, from 1.
    effort: u32,
    /// The work at which the room in hand has had its share, so that a sweep reaches every room.
    deadline: u64,
    seed: u64,
    whim: Stream,
    crowd: Crowd,
    arena: Arena,
    meter: Rc<Meter>,
}

impl Searcher {
    fn new(dungeon: Dungeon, settings: &Settings, meter: Rc<Meter>) -> Self {
        let (rooms, allowance) = (dungeon.rooms.len(), FINEST_GOAL.max(-settings.goal));
        let arena = Arena::new(dungeon.clone(), settings);
        let heroes = (WORK / 50 / arena.work_in_a_play()).clamp(FEWEST as u64, MOST_HEROES);
        Self {
            start: dungeon.rooms.clone(),
            full_health: dungeon.full_health(),
            misses: vec![0.0; rooms],
            reach: vec![[f64::INFINITY, f64::NEG_INFINITY]; rooms],
            allowance,
            tolerance: (allowance / 5.5 / rooms as f64).max(0.25 / heroes as f64).sqrt(),
            effort: 1,
            deadline: 0,
            seed: settings.seed,
            whim: Stream::new(settings.seed, "search"),
            crowd: Crowd::new(rooms, settings.players.clone(), heroes as usize, meter.clone()),
            arena,
            meter,
            dungeon,
        }
    }

    async fn run(mut self) -> Tuned {
        let mut best = (self.dungeon.clone(), self.check().await);
        self.announce(&best.1);
        let mut idle = 0;
        while !passes(&best.1, self.allowance) && !self.meter.is_ended() {
            self.sweep().await;
            let sample = self.check().await;
            idle = if sample.score() > 0.9 * best.1.score() { 0 } else { idle + 1 };
            if sample.score() > best.1.score() {
                self.announce(&sample);
                best = (self.dungeon.clone(), sample);
            }
            if self.meter.work.get() > WORK / 3 {
                self.meter.end(Ending::OutOfSteps);
            }
            let is_near = -best.1.score() <= NEAR * self.allowance;
            if (idle >= PATIENCE && !is_near) || self.effort == MOST_SWEEPS {
                break;
            }
            self.effort += 1;
        }
        self.dungeon = best.0;
        self.report().await
    }

    async fn sweep(&mut self) {
        self.crowd.renew(fork(self.seed, "crowd", self.effort.into()));
        let retreats = RETREATS * self.effort;
        // Each room adds to what steps back may go through, which keeps a sweep linear in the rooms.
        let mut credit = 0;
        for index in 0..self.dungeon.rooms.len() {
            if self.meter.is_ended() {
                return;
            }
            self.deadline = self.meter.work.get() + WORK / 5 / self.start.len() as u64;
            self.settle(index, SHAPES * self.effort).await;
            credit += 3 * retreats as usize;
            for _ in 0..retreats {
                let is_near = self.misses[index].abs() <= 2.0 * self.tolerance;
                if index == 0 || is_near || credit == 0 || self.is_spent() {
                    break;
                }
                credit = credit.saturating_sub(self.retreat(index, credit).await);
            }
            let deaths = self.misses[index] + self.start[index].target_deaths;
            self.meter.progress.borrow_mut().mean_deaths[index] = deaths;
        }
    }

    fn is_spent(&self) -> bool {
        self.meter.is_ended() || self.meter.work.get() > self.deadline
    }

    fn drafter(&self, index: usize) -> Drafter {
        Drafter::new(&self.dungeon, index, &self.start[index], self.full_health[index])
    }

    fn place(&mut self, index: usize, room: Room) {
        if self.dungeon.rooms[index] != room {
            self.meter.progress.borrow_mut().dungeon.rooms[index].clone_from(&room);
            self.dungeon.rooms[index] = room;
            self.crowd.forget(index + 1);
        }
    }

    /// Plays the whole dungeon until it is clear whether it meets the goal. No sweep has seen this
    /// luck, and all checks share it, so that the noise of one far-off room cannot choose the best.
    async fn check(&mut self) -> Sample {
        self.arena.restart(fork(self.seed, "check", 0));
        let allowance = self.allowance;
        let is_enough = |sample: &Sample| {
            let is_far = sample.score() + 5.0 * sample.error() < -20.0 * allowance;
            let is_clear = is_far || passes(sample, allowance);
            sample.is_fine(CHECK_PLAYS[0], if is_clear { f64::INFINITY } else { allowance / 10.0 })
        };
        self.sample(CHECK_PLAYS[1], is_enough).await
    }

    async fn sample(&mut self, most: u64, is_enough: impl Fn(&Sample) -> bool) -> Sample {
        self.arena.dungeon.clone_from(&self.dungeon);
        let (mut sample, work) = (self.arena.sample(), self.arena.work_in_a_play());
        let most = most.min(WORK / 10 / work).max(FEWEST as u64);
        while sample.plays() < most {
            self.arena.play(&mut sample);
            self.meter.spend(self.start.len() as u64, work / 4).await;
            if sample.plays().is_multiple_of(50) && is_enough(&sample) {
                break;
            }
        }
        sample
    }

    fn announce(&self, best: &Sample) {
        let mark = Mark { plays: self.meter.plays(), score: best.score() };
        let mut progress = self.meter.progress.borrow_mut();
        progress.bests.push(mark);
        progress.mean_deaths = best.mean_deaths().collect();
    }

    /// Scores the chosen dungeon on plays that had no part in choosing it.
    async fn report(mut self) -> Tuned {
        self.arena.restart(fork(self.seed, "score", 0));
        // The nearer a score is to the goal, the more finely it is measured.
        let allowance = self.allowance;
        let fine = |sample: &Sample| (allowance / 12.0).max((allowance + sample.score()) / 4.5);
        let is_enough = |sample: &Sample| sample.is_fine(SCORE_PLAYS[0], fine(sample));
        let sample = self.sample(SCORE_PLAYS[1], is_enough).await;
        let ending = match self.meter.ending.get() {
            _ if -sample.score() <= self.allowance => Ending::Reached,
            Some(ending) => ending,
            None => Ending::OutOfReach,
        };
        let mut tuned =
            Tuned::new(self.dungeon, &sample, ending, self.meter.tries.get(), self.meter.plays());
        if ending == Ending::OutOfReach {
            tuned.shortfalls = Shortfall::all(&tuned, &self.reach, self.allowance);
        }
        let mut progress = self.meter.progress.borrow_mut();
        progress.dungeon.clone_from(&tuned.dungeon);
        progress.mean_deaths.clone_from(&tuned.mean_deaths);
        tuned
    }
}
