use std::sync::Arc;

use game::{Checksum, Game, Problem, Sink};
use serde::{Deserialize, Serialize};

use crate::{Action, Dice, Dungeon, Event, Fight, Hero, Move, Room};

/// What is measured of one run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    /// Deaths in each room that was entered.
    pub deaths: Vec<u32>,
    /// How many of those rooms were cleared.
    pub cleared: u32,
    pub turns: u32,
}

/// One player's way through a dungeon, an action at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    dungeon: Arc<Dungeon>,
    dice: Dice,
    fight: Option<Fight>,
    outcome: Outcome,
}

impl Run {
    pub fn dungeon(&self) -> &Arc<Dungeon> {
        &self.dungeon
    }

    /// The fight under way, or the last one once the run is over. `None` until a weapon is chosen.
    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    /// The index of the room that [`Run::fight`] is in.
    pub fn room_index(&self) -> usize {
        self.outcome.deaths.len().saturating_sub(1)
    }

    pub fn room(&self) -> &Room {
        &self.dungeon.rooms[self.room_index()]
    }

    fn enter(&mut self, hero: Hero, events: &mut impl Sink<Event>) {
        self.outcome.deaths.push(0);
        self.fight = Some(Fight::new(hero, self.room()));
        events.emit(Event::Entered { room: self.room_index() });
    }

    fn take_turn(&mut self, choice: Move, events: &mut impl Sink<Event>) -> Result<(), Problem> {
        let room = self.room_index();
        let fight =
            self.fight.as_mut().ok_or_else(|| Problem::new("a weapon must be chosen first"))?;
        fight.allows(choice)?;
        fight.take_turn(
            choice,
            &self.dungeon.hero,
            &self.dungeon.rooms[room],
            &mut self.dice,
            events,
        );
        self.outcome.deaths[room] = fight.deaths;
        self.outcome.turns += 1;
        if fight.is_won() {
            let hero = fight.hero;
            self.outcome.cleared += 1;
            events.emit(Event::Cleared { room, deaths: fight.deaths });
            if !self.is_over() {
                self.enter(hero, events);
            }
        }
        Ok(())
    }
}

impl Game for Run {
    const NAME: &'static str = "dungeon";
    const RULES: u32 = 1;

    type Content = Dungeon;
    type Action = Action;
    type Event = Event;
    type Outcome = Outcome;

    fn start(dungeon: Arc<Dungeon>, seed: u64) -> Self {
        Self { dungeon, dice: Dice::new(seed), fight: None, outcome: Outcome::default() }
    }

    fn act(&mut self, action: &Action, events: &mut impl Sink<Event>) -> Result<(), Problem> {
        match *action {
            Action::Turn(choice) => self.take_turn(choice, events),
            Action::Choose(_) if self.fight.is_some() => {
                Err(Problem::new("a weapon is already chosen"))
            }
            Action::Choose(weapon) => {
                self.enter(Hero::new(&self.dungeon.hero, weapon), events);
                Ok(())
            }
        }
    }

    fn is_over(&self) -> bool {
        self.outcome.cleared as usize == self.dungeon.rooms.len()
    }

    fn outcome(&self) -> Outcome {
        self.outcome.clone()
    }

    fn checksum(&self) -> u32 {
        let sum =
            Checksum::new().with(self.outcome.deaths.iter().copied()).with([self.outcome.turns]);
        let Some(fight @ Fight { hero, .. }) = &self.fight else { return sum.value() };
        sum.with([hero.health.0, hero.max_health.0, hero.strength, hero.potions, hero.experience])
            .with([hero.longsword.into(), hero.greatsword.into(), fight.turn])
            .with((0..self.room().monsters.len()).map(|monster| fight.health(monster)))
            .value()
    }
}
