//! One action's events, arranged as beats that the scene plays one after another.

use dungeon::{Action, Attack, Event, Fight, Hero, Item, Move, Run, Tenths, Weapon};
use game::Game;

use super::story;

/// More attackers than this strike in a single beat.
const ATTACKS_APART: usize = 4;

/// What stands on the stage at one instant.
#[derive(Clone, PartialEq)]
pub struct Tableau {
    pub room: usize,
    pub turn: u32,
    pub hero: Hero,
    pub health: Vec<u32>,
    /// In each room that was entered.
    pub deaths: Vec<u32>,
}

impl Tableau {
    /// Before a weapon is chosen, the hero waits in the first room.
    fn of(run: &Run) -> Self {
        let waiting = || Fight::new(Hero::new(&run.dungeon().hero, Weapon::Longsword), run.room());
        let fight = run.fight().cloned().unwrap_or_else(waiting);
        Self {
            room: run.room_index(),
            turn: fight.turn,
            hero: fight.hero,
            health: (0..run.room().monsters.len()).map(|index| fight.health(index)).collect(),
            deaths: run.outcome().deaths,
        }
    }

    fn show(&mut self, event: &Event) {
        match *event {
            Event::Drank { left, .. } | Event::Attacked { left, .. } => self.hero.health = left,
            Event::Struck { monster, left, .. } => self.health[monster] = left,
            Event::Slain { experience, .. } => self.hero.experience += experience,
            Event::Levelled { health, strength } => {
                self.hero.max_health.0 += Tenths::whole(health).0;
                self.hero.strength += strength;
            }
            Event::Died => self.deaths[self.room] += 1,
            Event::Dropped { .. } | Event::Cleared { .. } | Event::Entered { .. } => {}
        }
    }
}

/// Events of one kind, gathered so that a blow which slays thirty is told as one.
#[derive(PartialEq)]
pub enum Cue {
    Drink(Tenths),
    Strike { weapon: Weapon, monsters: Vec<usize>, damage: u32 },
    Slay { monsters: Vec<usize>, experience: u32, drops: Vec<(usize, Item)> },
    Level { levels: u32, health: u32, strength: u32 },
    Attack(Vec<(usize, Attack)>),
    Die,
    Clear,
}

impl Cue {
    pub fn milliseconds(&self) -> u32 {
        match self {
            Self::Drink(_) | Self::Strike { .. } | Self::Attack(_) => 460,
            Self::Slay { drops, .. } if drops.is_empty() => 500,
            Self::Slay { .. } | Self::Level { .. } | Self::Clear => 850,
            Self::Die => 1000,
        }
    }
}

#[derive(PartialEq)]
pub struct Beat {
    pub cue: Cue,
    /// The stage once the cue has happened.
    pub tableau: Tableau,
}

fn beats(mut tableau: Tableau, events: &[Event]) -> Vec<Beat> {
    let phase = |event: &Event| match event {
        Event::Drank { .. } | Event::Struck { .. } => 0,
        Event::Slain { .. } | Event::Dropped { .. } => 1,
        Event::Levelled { .. } => 2,
        _ => 3,
    };
    let together = events.iter().filter(|event| matches!(event, Event::Attacked { .. })).count()
        > ATTACKS_APART;
    let mut beats: Vec<Beat> = Vec::new();
    for event in (0..4).flat_map(|now| events.iter().filter(move |event| phase(event) == now)) {
        tableau.show(event);
        let new = gather(beats.last_mut().map(|beat| &mut beat.cue), *event, together);
        match (new, beats.last_mut()) {
            (Some(cue), _) => beats.push(Beat { cue, tableau: tableau.clone() }),
            (None, Some(beat)) => beat.tableau.show(event),
            (None, None) => {}
        }
    }
    beats
}

/// Adds an event to the last cue, or returns the cue that it begins.
fn gather(last: Option<&mut Cue>, event: Event, together: bool) -> Option<Cue> {
    match (event, last) {
        (Event::Struck { monster, .. }, Some(Cue::Strike { monsters, .. })) => {
            monsters.push(monster)
        }
        (
            Event::Slain { monster, experience: more },
            Some(Cue::Slay { monsters, experience, .. }),
        ) => {
            monsters.push(monster);
            *experience += more;
        }
        (Event::Dropped { monster, item }, Some(Cue::Slay { drops, .. })) => {
            drops.push((monster, item))
        }
        (
            Event::Levelled { health: h, strength: s },
            Some(Cue::Level { levels, health, strength }),
        ) => {
            (*levels, *health, *strength) = (*levels + 1, *health + h, *strength + s);
        }
        (Event::Attacked { monster, attack, .. }, Some(Cue::Attack(attacks))) if together => {
            attacks.push((monster, attack))
        }
        _ => return begin(event),
    }
    None
}

fn begin(event: Event) -> Option<Cue> {
    Some(match event {
        Event::Drank { healed, .. } => Cue::Drink(healed),
        Event::Struck { weapon, monster, damage, .. } => {
            Cue::Strike { weapon, monsters: vec![monster], damage }
        }
        Event::Slain { monster, experience } => {
            Cue::Slay { monsters: vec![monster], experience, drops: Vec::new() }
        }
        Event::Levelled { health, strength } => Cue::Level { levels: 1, health, strength },
        Event::Attacked { monster, attack, .. } => Cue::Attack(vec![(monster, attack)]),
        Event::Died => Cue::Die,
        Event::Cleared { .. } => Cue::Clear,
        Event::Dropped { .. } | Event::Entered { .. } => return None,
    })
}

/// The weapon that an action puts in the hero's hand.
pub fn wielded(action: Action) -> Option<Weapon> {
    match action {
        Action::Choose(weapon) => Some(weapon),
        Action::Turn(Move::Longsword(_)) => Some(Weapon::Longsword),
        Action::Turn(Move::Greatsword) => Some(Weapon::Greatsword),
        Action::Turn(Move::Drink) => None,
    }
}

/// A run just after an action, with what it takes to show how it got there.
#[derive(PartialEq)]
pub struct Moment {
    pub run: Run,
    /// How many actions have been taken.
    pub number: usize,
    pub weapon: Option<Weapon>,
    pub beats: Vec<Beat>,
    /// The stage after the last beat.
    pub rest: Tableau,
    /// The last action in words.
    pub story: String,
}

impl Moment {
    pub fn still(run: Run, number: usize, weapon: Option<Weapon>) -> Self {
        Self {
            rest: Tableau::of(&run),
            run,
            number,
            weapon,
            beats: Vec::new(),
            story: String::new(),
        }
    }

    /// The moment after `action`, which led to `run` and emitted `events`.
    pub fn then(&self, action: Action, run: Run, events: &[Event]) -> Self {
        let mut next = Self::still(run, self.number + 1, wielded(action).or(self.weapon));
        next.beats = beats(self.rest.clone(), events);
        let entered = matches!(events.last(), Some(Event::Entered { .. }));
        next.story = story::tell(&next, entered);
        next
    }

    /// How long its beats take.
    pub fn milliseconds(&self) -> u32 {
        self.beats.iter().map(|beat| beat.cue.milliseconds()).sum()
    }
}
