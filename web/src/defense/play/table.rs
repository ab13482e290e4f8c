//! A run with what the player has in hand, and all that they can tell it to do.

use defense::{Action, Cell, Event, Phase, Run, Ticks, TowerKind, UnitKind};
use game::{Game, Recorder};
use study::Progress;

use super::words;
use crate::defense::art::{Board, Clock, Marks, View};

const TOP_SPEED: u32 = 8;
/// The seconds between saves while a wave runs.
const SAVE_EVERY: f64 = 2.0;
/// Below this many lives, each one lost is read out.
const FEW_LIVES: u32 = 5;

/// What the card is about.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Focus {
    #[default]
    Nothing,
    /// A tower that is about to be placed.
    Hand(TowerKind),
    Built(Cell),
    Unit(UnitKind),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Act(Action),
    /// Takes something up, or puts it down if it is already held.
    Toggle(Focus),
    /// Moves the cursor and no more, as a mouse does.
    Hover(Option<Cell>),
    /// Moves the cursor and says what is under it, as a first tap or an arrow key does.
    Point(Cell),
    /// Builds on a cell, or selects what is there.
    Press(Cell),
    Pause(bool),
    Faster,
}

pub struct Table {
    recorder: Recorder<Run>,
    clock: Clock,
    pub speed: u32,
    pub paused: bool,
    pub focus: Focus,
    pub cursor: Option<Cell>,
    /// Why the last command was refused.
    pub refusal: Option<String>,
    /// How the last wave went, until the next one.
    pub report: Option<String>,
    /// The latest unit of this wave that the player had not met before.
    pub newcomer: Option<UnitKind>,
    met: [bool; 6],
    /// For screen readers.
    pub announcement: String,
    /// Those that the board has yet to show.
    events: Vec<Event>,
    /// The seconds since the run was last saved.
    unsaved: f64,
}

impl Table {
    /// A run that is resumed in the middle of a wave waits for the player.
    pub fn new(recorder: Recorder<Run>) -> Self {
        let attempts = recorder.game().outcome().attempts;
        let waves = || attempts.iter().flat_map(|attempt| &attempt.waves);
        Self {
            newcomer: None,
            met: std::array::from_fn(|kind| waves().any(|wave| wave.sent[kind] > 0)),
            paused: recorder.game().phase() == Phase::Fighting,
            recorder,
            clock: Clock::default(),
            speed: 1,
            focus: Focus::Nothing,
            cursor: None,
            refusal: None,
            report: None,
            announcement: String::new(),
            events: Vec::new(),
            unsaved: 0.0,
        }
    }

    pub fn run(&self) -> &Run {
        self.recorder.game()
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.run().phase(), Phase::Building | Phase::Fighting)
    }

    /// The run, if it is time to save it.
    pub fn progress(&mut self) -> Option<Progress> {
        (self.unsaved >= SAVE_EVERY).then(|| {
            self.unsaved = 0.0;
            Progress::of(&self.recorder)
        })
    }

    /// Returns the action that it led to, if any was carried out.
    pub fn obey(&mut self, command: Command) -> Option<Action> {
        if !matches!(command, Command::Hover(_)) {
            self.refusal = None;
        }
        match command {
            Command::Act(action) => return self.act(action),
            Command::Toggle(focus) => {
                self.focus = if self.focus == focus { Focus::Nothing } else { focus };
                self.announcement = words::focus(self.run(), self.focus);
            }
            Command::Hover(cell) => self.cursor = cell,
            Command::Point(cell) => self.point(cell),
            Command::Press(cell) => match (self.focus, self.run().layout().tower(cell)) {
                (Focus::Hand(kind), None) => {
                    self.cursor = Some(cell);
                    return self.act(Action::Build(cell, kind));
                }
                _ => {
                    self.focus = Focus::Nothing;
                    self.point(cell);
                }
            },
            Command::Pause(paused) if self.run().phase() == Phase::Fighting => {
                (self.paused, self.unsaved) = (paused, SAVE_EVERY);
                self.announcement = match paused {
                    true => format!("Paused. {}", words::battle(self.run())),
                    false => "Resumed.".to_owned(),
                };
            }
            Command::Pause(_) => {}
            Command::Faster => {
                self.speed = if self.speed == TOP_SPEED { 1 } else { self.speed * 2 };
                self.announcement = format!("Speed {} times.", self.speed);
            }
        }
        None
    }

    fn point(&mut self, cell: Cell) {
        self.cursor = Some(cell);
        if !matches!(self.focus, Focus::Hand(_)) {
            let built = self.run().layout().tower(cell);
            self.focus = built.map_or(Focus::Nothing, |_| Focus::Built(cell));
        }
        self.announcement = words::cell(self.run(), cell, self.focus);
    }

    fn act(&mut self, action: Action) -> Option<Action> {
        if let Err(problem) = self.recorder.act(action, &mut self.events) {
            self.announcement = words::sentence(&problem.to_string());
            self.refusal = Some(self.announcement.clone());
            return None;
        }
        match action {
            Action::Sell(_) => self.focus = Focus::Nothing,
            Action::Launch => (self.paused, self.report, self.newcomer) = Default::default(),
            Action::Retry | Action::Next => {
                (self.focus, self.cursor, self.report) = Default::default();
            }
            _ => {}
        }
        self.unsaved = SAVE_EVERY;
        self.announcement = words::deed(self.run(), action);
        Some(action)
    }

    /// Lets real time pass and draws the board. Returns whether anything around it has changed.
    pub fn frame(&mut self, board: &mut Board, seconds: f64) -> bool {
        let shown = |table: &Self| (table.run().phase(), table.run().lives(), table.newcomer);
        let before = shown(self);
        if before.0 == Phase::Fighting && !self.paused {
            self.unsaved += seconds;
            let ticks = self.clock.advance(seconds * f64::from(self.speed));
            if ticks > Ticks(0) {
                let waited = self.recorder.act(Action::Wait(ticks), &mut self.events);
                debug_assert!(waited.is_ok(), "time can always pass during a wave");
            }
        }
        let run = self.recorder.game();
        if (1..before.1.min(FEW_LIVES)).contains(&run.lives()) {
            self.announcement = format!("{} left.", words::lives(run.lives()));
        }
        for event in &self.events {
            if let Event::Entered { kind, .. } = *event
                && !std::mem::replace(&mut self.met[kind as usize], true)
            {
                self.announcement = words::newcomer(run.rules(), kind);
                (self.newcomer, self.refusal) = (Some(kind), None);
            }
            if let Event::WaveEnded { lives_lost, income } = *event {
                let report = words::report(lives_lost, income);
                self.announcement = format!("{report} {}", words::standing(run));
                (self.report, self.refusal, self.unsaved) = (Some(report), None, SAVE_EVERY);
            }
        }
        let view = View::of(run);
        board.show(&view, &self.events);
        self.events.clear();
        board.draw(&view, self.clock.between(), self.marks());
        before != shown(self)
    }

    fn marks(&self) -> Marks {
        let mut marks = Marks { cursor: self.cursor, ..Marks::default() };
        match (self.focus, self.cursor) {
            _ if !self.is_playing() => return Marks::default(),
            (Focus::Built(cell), _) => marks.chosen = Some(cell),
            (Focus::Hand(kind), Some(cell)) => {
                marks.ghost = Some((kind, self.run().allows(Action::Build(cell, kind)).is_ok()));
            }
            _ => {}
        }
        marks
    }
}
