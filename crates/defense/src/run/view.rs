//! What a screen or a simulated builder may ask of a run.

use game::Problem;

use super::{Phase, Run};
use crate::{Action, Defense, Difficulty, Ground, Layout, Level, Mode, Rules, Ticks, UnitView};

/// All that a player is told about a wave before it comes. It never depends on the director.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Counts from 1.
    pub wave: u32,
    /// How many the level has, or `None` in endless play.
    pub waves: Option<u32>,
    /// The points that its units may cost.
    pub budget: u32,
    /// The credits paid after it.
    pub income: u32,
}

impl Run {
    pub fn content(&self) -> &Defense {
        &self.content
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        self.outcome.difficulty
    }

    /// Counts from 0.
    pub fn level_index(&self) -> u32 {
        self.level
    }

    pub fn level(&self) -> &Level {
        &self.content.levels[self.level as usize]
    }

    pub fn is_last_level(&self) -> bool {
        self.level as usize + 1 == self.content.levels.len()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn credits(&self) -> u32 {
        self.credits
    }

    pub fn lives(&self) -> u32 {
        match self.phase {
            Phase::Fighting => self.lives - self.battle.result().leaked,
            _ => self.lives,
        }
    }

    /// The wave that is on the path, or else the next one. Once a level has ended, its last.
    pub fn preview(&self) -> Preview {
        let (level, difficulty) = (self.level(), self.difficulty().unwrap_or(Difficulty::Normal));
        Preview {
            wave: self.wave + 1,
            waves: (self.content.mode == Mode::Campaign).then_some(level.waves.len() as u32),
            budget: level.budget(self.rules(), difficulty, self.wave),
            income: level.script(self.wave).income,
        }
    }

    /// The time since the last launch.
    pub fn clock(&self) -> Ticks {
        self.battle.result().time
    }

    /// The units on the path, in order of entry.
    pub fn units(&self) -> Vec<UnitView> {
        self.battle.units(self.rules(), &self.layout)
    }

    /// The credits that an action takes.
    pub fn price(&self, action: Action) -> u32 {
        let towers = &self.rules().towers;
        match action {
            Action::Build(_, kind) => towers[kind].cost,
            Action::Upgrade(cell) => self.layout.tower(cell).map_or(0, |t| towers[t.kind].upgrade),
            _ => 0,
        }
    }

    /// Whether an action would be carried out, and if not, why, in words for the player.
    pub fn allows(&self, action: Action) -> Result<(), Problem> {
        if let Some(reason) = self.untimely(action).or_else(|| self.misplaced(action)) {
            return Err(Problem::new(reason));
        }
        match self.price(action).saturating_sub(self.credits) {
            0 => Ok(()),
            1 => Err(Problem::new("you need 1 more credit")),
            short => Err(Problem::new(format!("you need {short} more credits"))),
        }
    }

    fn untimely(&self, action: Action) -> Option<&'static str> {
        use Phase::{Building, Choosing, Fighting, Lost, Over, Won};
        Some(match (self.phase, action) {
            (Over, _) => "the run is over",
            (Choosing, Action::Choose(_)) => return None,
            (Choosing, _) => "choose a difficulty first",
            (_, Action::Choose(_)) => "the difficulty is already set",
            (Building, Action::End) if self.content.mode == Mode::Endless => return None,
            (Won | Lost, Action::Next | Action::End) | (Lost, Action::Retry) => return None,
            (Won, _) => "the level is won",
            (Lost, _) => "the level is lost",
            (_, Action::Next | Action::Retry | Action::End) => "the level is not over",
            (Building, Action::Wait(_)) => "no wave is on its way",
            (Fighting, Action::Launch) => "a wave is already on its way",
            (_, Action::Wait(Ticks(0))) => "a wait must last at least one tick",
            _ => return None,
        })
    }

    fn misplaced(&self, action: Action) -> Option<&'static str> {
        match action {
            Action::Build(cell, _) => match self.layout.track().ground(cell) {
                None => Some("that is off the board"),
                Some(Ground::Path) => Some("towers cannot stand on the path"),
                Some(Ground::Rock) => Some("towers cannot stand on rock"),
                Some(Ground::Open) => self.layout.tower(cell).map(|_| "a tower is already there"),
            },
            Action::Upgrade(cell) | Action::Sell(cell) => match self.layout.tower(cell) {
                None => Some("no tower is there"),
                Some(tower) => (tower.upgraded && action == Action::Upgrade(cell))
                    .then_some("that tower is already upgraded"),
            },
            _ => None,
        }
    }
}
