//! A whole game: levels, money and lives around the battles.

mod view;

use std::sync::Arc;

use game::{Checksum, Game, Problem, Sink, fork};

pub use self::view::Preview;
use crate::{
    Action, Attempt, Battle, Defense, Ending, Event, Layout, Milli, Mode, Outcome, Rules,
    Situation, Ticks, Track, WaveRecord, limits,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for [`Action::Choose`].
    Choosing,
    /// Between waves. No time passes until [`Action::Launch`].
    Building,
    /// A wave is on the path, and moves with [`Action::Wait`]. Building goes on.
    Fighting,
    /// The level is won, and [`Action::Next`] leads to another.
    Won,
    /// The level is lost: [`Action::Retry`], or [`Action::Next`] to skip it.
    Lost,
    Over,
}

/// A tower defense in progress.
#[derive(Clone, Debug)]
pub struct Run {
    content: Arc<Defense>,
    /// The content's rules, with the units as tough as endless play has made them.
    rules: Rules,
    seed: u64,
    phase: Phase,
    level: u32,
    /// The wave that is on the path or comes next, from 0.
    wave: u32,
    /// As they were at the launch, while a wave is on the path.
    lives: u32,
    credits: u32,
    layout: Layout,
    battle: Battle,
    /// The wave on the path, as far as it is known at the launch.
    record: WaveRecord,
    outcome: Outcome,
    /// All the work so far but that of the wave on the path.
    work: u64,
}

impl Game for Run {
    const NAME: &'static str = "defense";
    const RULES: u32 = 1;

    type Content = Defense;
    type Action = Action;
    type Event = Event;
    type Outcome = Outcome;

    fn start(content: Arc<Defense>, seed: u64) -> Self {
        let mut run = Self {
            rules: content.rules.clone(),
            seed,
            phase: Phase::Choosing,
            level: 0,
            wave: 0,
            lives: content.rules.lives,
            credits: content.levels[0].credits,
            layout: Layout::new(Track::new(&content.levels[0].map)),
            battle: Battle::default(),
            record: WaveRecord::default(),
            outcome: Outcome { difficulty: content.difficulty, attempts: Vec::new() },
            work: 0,
            content,
        };
        if run.outcome.difficulty.is_some() {
            run.open(0);
        }
        run
    }

    fn act(&mut self, action: &Action, events: &mut impl Sink<Event>) -> Result<(), Problem> {
        self.allows(*action)?;
        self.perform(*action, events);
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    fn outcome(&self) -> Outcome {
        self.outcome.clone()
    }

    fn checksum(&self) -> u32 {
        let difficulty = self.outcome.difficulty.map_or(0, |d| d as u32 + 1);
        let attempts = self.outcome.attempts.len() as u32;
        let towers = self.layout.towers().iter();
        Checksum::new()
            .with([self.seed as u32, (self.seed >> 32) as u32, difficulty, attempts])
            .with([self.phase as u32, self.level, self.wave, self.lives, self.credits])
            .with(towers.flat_map(|t| [t.cell.x, t.cell.y, t.kind as u32, t.upgraded.into()]))
            .with([self.battle.checksum()])
            .value()
    }

    fn merge(first: &Action, second: &Action) -> Option<Action> {
        match (first, second) {
            (Action::Wait(a), Action::Wait(b)) => {
                Some(Action::Wait(Ticks(a.0.saturating_add(b.0))))
            }
            _ => None,
        }
    }
}

impl Run {
    /// Carries out an action that is allowed. It is not generic, so it is compiled once, here.
    fn perform(&mut self, action: Action, events: &mut dyn Sink<Event>) {
        let rules = &self.rules;
        match action {
            Action::Choose(difficulty) => {
                self.outcome.difficulty = Some(difficulty);
                self.open(0);
            }
            Action::Build(cell, kind) => {
                self.credits -= self.price(action);
                self.layout.build(rules, cell, kind);
                self.refit(Event::Built { cell, kind }, events);
            }
            Action::Upgrade(cell) => {
                self.credits -= self.price(action);
                self.layout.upgrade(rules, cell);
                self.refit(Event::Upgraded { cell }, events);
            }
            Action::Sell(cell) => {
                let sold = self.layout.tower(cell);
                let refund = sold.map_or(0, |tower| rules.sale_price(tower.kind, tower.upgraded));
                self.credits += refund;
                self.layout.remove(rules, cell);
                self.refit(Event::Sold { cell, refund }, events);
            }
            Action::Launch => self.launch(events),
            Action::Wait(time) => self.wait(time, events),
            Action::Retry => self.open(self.level),
            Action::Next if self.is_last_level() => self.phase = Phase::Over,
            Action::Next => self.open(self.level + 1),
            Action::End => self.phase = Phase::Over,
        }
        if self.work > limits::RUN_WORK || self.outcome.waves() >= limits::RUN_WAVES {
            self.phase = Phase::Over;
        }
    }

    fn open(&mut self, index: u32) {
        let level = &self.content.levels[index as usize];
        (self.phase, self.level, self.wave) = (Phase::Building, index, 0);
        (self.lives, self.credits) = (self.content.rules.lives, level.credits);
        self.layout = Layout::new(Track::new(&level.map));
        self.outcome.attempts.push(Attempt { level: index, waves: Vec::new(), ending: None });
    }

    fn refit(&mut self, event: Event, events: &mut dyn Sink<Event>) {
        let towers = self.layout.towers();
        let spans: usize = towers.iter().map(|tower| tower.spans.len()).sum();
        self.work += (2000 + towers.len().pow(2) + 50 * spans) as u64;
        if self.phase == Phase::Fighting {
            self.work += 4 * u64::from(self.battle.result().units);
            self.battle.refit(&self.rules, &self.layout);
        }
        events.emit(event);
    }

    fn launch(&mut self, events: &mut dyn Sink<Event>) {
        let (budget, layout) = (self.preview().budget, &self.layout);
        let (number, mut sent) = (self.outcome.waves() as u64, [0; 6]);
        for earlier in &self.outcome.attempts.last().expect("a level is open").waves {
            (0..6).for_each(|unit| sent[unit] += earlier.sent[unit]);
        }
        let (wave, trials) = self.content.director.choose(&Situation {
            rules: &self.rules,
            layout,
            budget,
            script: self.level().script(self.wave),
            lives: self.lives,
            wave: self.wave,
            sent,
            seed: fork(self.seed, "director", number),
        });
        let (saw, sent) = (layout.counts(), wave.counts());
        self.record = WaveRecord { budget, saw, sent, ..WaveRecord::default() };
        self.battle.start(layout, &wave, fork(self.seed, "wave", number));
        self.work += trials + 100 * wave.spawns().len() as u64;
        self.phase = Phase::Fighting;
        events.emit(Event::Launched);
    }

    fn wait(&mut self, time: Ticks, events: &mut dyn Sink<Event>) {
        let rules = &self.rules;
        self.battle.advance(rules, &self.layout, time, self.lives, events);
        let so_far = self.battle.result();
        if so_far.leaked < self.lives && !self.battle.is_over() {
            return;
        }
        let completion = self.battle.finish(rules, &self.layout).completion();
        let completion = Milli((completion * 1000.0).round() as u32);
        let lives_lost = so_far.leaked.min(self.lives);
        self.lives -= lives_lost;
        self.work += self.battle.work();
        let preview = self.preview();
        let ending = match self.lives {
            0 => Some(Ending::Lost),
            _ => (Some(preview.wave) == preview.waves).then_some(Ending::Won),
        };
        let attempt = self.outcome.attempts.last_mut().expect("a level is open");
        attempt.waves.push(WaveRecord {
            lives_lost,
            completion,
            seconds: so_far.time,
            ..self.record
        });
        attempt.ending = ending;
        let income = if ending.is_none() { preview.income } else { 0 };
        self.credits += income;
        self.wave += u32::from(ending.is_none());
        if self.wave as usize >= self.level().waves.len() {
            self.rules.toughen();
        }
        events.emit(Event::WaveEnded { lives_lost, income });
        self.phase = match ending {
            None => Phase::Building,
            Some(Ending::Won) => {
                events.emit(Event::LevelWon);
                if self.is_last_level() { Phase::Over } else { Phase::Won }
            }
            Some(Ending::Lost) => {
                events.emit(Event::LevelLost);
                if self.content.mode == Mode::Endless { Phase::Over } else { Phase::Lost }
            }
        };
    }
}
