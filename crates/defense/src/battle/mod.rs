//! One wave on its way past the towers.
//!
//! A tick has four parts: units move, and those at the exit leave; new units enter; burns hurt;
//! towers fire, oldest first. Nothing is stepped that has no reason to change. A unit's position
//! and shield are formulas of the time, and each unit and tower knows the next tick that can matter
//! to it, so the clock jumps from one such tick to the next.

mod fire;
mod result;
mod walker;

use std::collections::VecDeque;

use game::{Checksum, Sink, Stream};

use self::fire::{Flame, Trigger};
pub use self::result::WaveResult;
pub use self::walker::UnitView;
use self::walker::Walker;
use crate::{Event, Layout, Rules, Spawn, Ticks, UnitKind, Wave, limits};

const NEVER: u32 = u32::MAX;

/// What a battle reads and where it reports.
struct Scene<'a, S: ?Sized> {
    rules: &'a Rules,
    layout: &'a Layout,
    events: &'a mut S,
}

/// The simulator. Keep one for many waves, and it stops allocating.
#[derive(Clone, Debug)]
pub struct Battle {
    now: u32,
    /// The units still to enter, the next one last.
    waiting: Vec<Spawn>,
    /// The units on the path, in no order.
    walkers: Vec<Walker>,
    /// Where in `walkers` each unit is, by its number, or [`NEVER`] once it is gone.
    slots: Vec<u32>,
    /// The numbers of the units on the path that guard others.
    guards: Vec<u32>,
    /// No unit changes pace before this tick.
    next_turn: u32,
    /// One for each tower of the layout.
    triggers: Vec<Trigger>,
    /// Soonest first.
    flames: VecDeque<Flame>,
    /// The units under one shot.
    struck: Vec<u32>,
    luck: Stream,
    result: WaveResult,
    work: u64,
    /// The work after which the wave is called off.
    allowance: u64,
}

impl Default for Battle {
    fn default() -> Self {
        Self {
            now: 0,
            waiting: Vec::new(),
            walkers: Vec::new(),
            slots: Vec::new(),
            guards: Vec::new(),
            next_turn: NEVER,
            triggers: Vec::new(),
            flames: VecDeque::new(),
            struck: Vec::new(),
            luck: Stream::new(0, "shots"),
            result: WaveResult::default(),
            work: 0,
            allowance: limits::WAVE_WORK,
        }
    }
}

impl Battle {
    /// Plays a whole wave against towers that do not change.
    pub fn run(&mut self, rules: &Rules, layout: &Layout, wave: &Wave, seed: u64) -> WaveResult {
        self.start(layout, wave, seed);
        self.finish(rules, layout)
    }

    /// [`Battle::run`], but called off after `allowance` work.
    pub(crate) fn try_out(
        &mut self,
        rules: &Rules,
        layout: &Layout,
        wave: &Wave,
        seed: u64,
        allowance: u64,
    ) -> WaveResult {
        self.start(layout, wave, seed);
        self.allowance = allowance;
        self.finish(rules, layout)
    }

    /// The same result as [`Battle::run`], by looking at every unit and tower on every tick. It is
    /// the yardstick for that one's results and speed.
    pub fn run_every_tick(
        &mut self,
        rules: &Rules,
        layout: &Layout,
        wave: &Wave,
        seed: u64,
    ) -> WaveResult {
        self.start(layout, wave, seed);
        while !self.is_over() {
            self.next_turn = 0;
            self.walkers.iter_mut().for_each(|walker| walker.turn = 0);
            self.triggers.iter_mut().for_each(Trigger::rouse);
            self.advance(rules, layout, Ticks(1), NEVER, &mut ());
        }
        self.result()
    }

    pub(crate) fn start(&mut self, layout: &Layout, wave: &Wave, seed: u64) {
        (self.now, self.work, self.next_turn) = (0, 0, NEVER);
        self.allowance = limits::WAVE_WORK;
        self.waiting.clear();
        self.waiting.extend(wave.spawns().iter().rev());
        self.walkers.clear();
        self.slots.clear();
        self.guards.clear();
        self.flames.clear();
        self.triggers.clear();
        self.triggers.extend(layout.towers().iter().map(Trigger::new));
        self.luck = Stream::new(seed, "shots");
        self.result = WaveResult { length: layout.track().length(), ..WaveResult::default() };
    }

    pub(crate) fn finish(&mut self, rules: &Rules, layout: &Layout) -> WaveResult {
        self.advance(rules, layout, Ticks(NEVER), NEVER, &mut ());
        self.result()
    }

    /// Lets `time` pass, or less if the wave ends or `lives` units have got through.
    pub(crate) fn advance<S: Sink<Event> + ?Sized>(
        &mut self,
        rules: &Rules,
        layout: &Layout,
        time: Ticks,
        lives: u32,
        events: &mut S,
    ) {
        let scene = &mut Scene { rules, layout, events };
        let until = self.now.saturating_add(time.0);
        while !self.is_over() && self.result.leaked < lives {
            let entry = self.waiting.last().map_or(NEVER, |spawn| spawn.at.0 + 1);
            let flame = self.flames.front().map_or(NEVER, |flame| flame.at);
            let soonest = entry.min(flame).min(self.next_turn).min(limits::WAVE_TIME.0);
            let next = self.triggers.iter().fold(soonest, |next, t| next.min(t.wake));
            let next = next.max(self.now + 1);
            self.now = next.min(until);
            if next > until {
                return;
            }
            self.work += 1 + self.triggers.len() as u64;
            if self.next_turn <= self.now {
                self.turn(scene);
            }
            while let Some(spawn) = self.waiting.pop_if(|spawn| spawn.at.0 < next) {
                self.enter(scene, spawn.unit, 0);
            }
            self.burn(scene);
            self.fire(scene);
            if self.now >= limits::WAVE_TIME.0 || self.work > self.allowance {
                self.call_off();
            }
        }
    }

    /// Takes in a change to the towers in the middle of a wave.
    pub(crate) fn refit(&mut self, rules: &Rules, layout: &Layout) {
        let before = std::mem::take(&mut self.triggers);
        self.triggers.extend(layout.towers().iter().map(|tower| {
            let mut trigger = Trigger::new(tower);
            trigger.ready = before.iter().find(|t| t.cell == tower.cell).map_or(0, |t| t.ready);
            trigger.rouse();
            trigger
        }));
        self.walkers.iter_mut().for_each(|walker| walker.turn = 0);
        self.turn(&mut Scene { rules, layout, events: &mut () });
    }

    /// Gives a new pace to each unit that is due one, and lets out those at the exit.
    fn turn<S: Sink<Event> + ?Sized>(&mut self, scene: &mut Scene<S>) {
        self.work += self.walkers.len() as u64;
        self.next_turn = NEVER;
        for slot in (0..self.walkers.len()).rev() {
            let walker = &mut self.walkers[slot];
            if walker.turn <= self.now {
                if walker.along(self.now) >= self.result.length {
                    scene.events.emit(Event::Leaked { unit: walker.id, kind: walker.kind });
                    self.result.leaked += 1;
                    self.remove(slot);
                    continue;
                }
                walker.set_pace(scene.layout, self.now);
            }
            self.next_turn = self.next_turn.min(walker.turn);
        }
    }

    fn enter<S: Sink<Event> + ?Sized>(&mut self, scene: &mut Scene<S>, kind: UnitKind, along: u32) {
        let (unit, stats) = (self.slots.len() as u32, &scene.rules.units[kind]);
        let mut walker = Walker::new(unit, kind, stats, along);
        walker.set_pace(scene.layout, self.now);
        self.next_turn = self.next_turn.min(walker.turn);
        for (trigger, tower) in self.triggers.iter_mut().zip(scene.layout.towers()) {
            trigger.expect(tower, &walker, self.now);
        }
        self.work += self.triggers.len() as u64;
        self.guards.extend(stats.guard.map(|_| unit));
        self.slots.push(self.walkers.len() as u32);
        self.walkers.push(walker);
        self.result.units += 1;
        scene.events.emit(Event::Entered { unit, kind, along });
    }

    fn remove(&mut self, slot: usize) {
        let gone = self.walkers.swap_remove(slot);
        if let Some(moved) = self.walkers.get(slot) {
            self.slots[moved.id as usize] = slot as u32;
        }
        self.slots[gone.id as usize] = NEVER;
        self.guards.retain(|&guard| guard != gone.id);
        self.result.travelled += u64::from(gone.along(self.now).min(self.result.length));
    }

    /// Ends a wave that has passed its limits. Its units stop where they are and take no lives.
    fn call_off(&mut self) {
        self.waiting.clear();
        (0..self.walkers.len()).rev().for_each(|slot| self.remove(slot));
    }

    pub(crate) fn is_over(&self) -> bool {
        self.walkers.is_empty() && self.waiting.is_empty()
    }

    pub(crate) fn result(&self) -> WaveResult {
        WaveResult { time: Ticks(self.now), ..self.result }
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn units(&self, rules: &Rules, layout: &Layout) -> Vec<UnitView> {
        let view = |walker: &Walker| {
            let guarded = self.guard(rules, layout, walker).0.0 > 0;
            walker.view(rules, self.now, guarded)
        };
        let mut units: Vec<UnitView> = self.walkers.iter().map(view).collect();
        units.sort_unstable_by_key(|unit| unit.id);
        units
    }

    pub(crate) fn checksum(&self) -> u32 {
        // A sum, because the order of `walkers` is no part of the game.
        let each = |w: &Walker| Checksum::new().with([w.id, w.along(self.now), w.health]).value();
        let walkers = self.walkers.iter().map(each).fold(0, u32::wrapping_add);
        let result = self.result;
        Checksum::new().with([self.now, result.units, result.travelled as u32, walkers]).value()
    }
}
