//! The heroes who walk into each room. A room depends on nothing else, so it is judged alone.

use std::rc::Rc;

use dungeon::limits::MONSTERS_IN_A_ROOM;
use dungeon::{Dice, Dungeon, Event, Fight, Hero, Mix, Room, Weapon};
use game::{Sink, Stream, fork};
use rustc_hash::FxHashMap;

use super::meter::Meter;

/// The fewest heroes that a room is judged on.
pub(super) const FEWEST: usize = 8;
/// Added to the sum of squares, for the rare results that a small crowd has not yet shown.
const UNSEEN: f64 = 6.0;

/// How a room fared against part of the crowd.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    /// Mean deaths less the target.
    pub miss: f64,
    /// The variance of the deaths from hero to hero.
    pub spread: f64,
    fights: u32,
    attacks: [u32; MONSTERS_IN_A_ROOM],
    specials: [u32; MONSTERS_IN_A_ROOM],
    slain: bool,
    /// Whether the last fight went on after a kill, so that its luck may have changed its deaths.
    chancy: bool,
}

impl Reading {
    /// About how many turns a monster lives to attack on.
    pub fn life(&self, monster: usize) -> u32 {
        self.attacks[monster] / self.fights.max(1)
    }

    /// Whether a fair share of heroes meet its special attack.
    pub fn shows_special(&self, monster: usize) -> bool {
        3 * self.specials[monster] >= self.fights
    }
}

impl Sink<Event> for Reading {
    #[inline]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Slain { .. } => self.slain = true,
            Event::Attacked { monster, attack, .. } => {
                self.attacks[monster] = self.attacks[monster].saturating_add(1);
                self.specials[monster] +=
                    u32::from(attack.special && self.specials[monster] < 1 << 20);
                self.chancy |= self.slain;
            }
            _ => {}
        }
    }
}

/// How one hero came out of a room.
struct Fought {
    hero: Hero,
    /// Its member of the mix.
    member: u8,
    deaths: u32,
    work: u64,
}

/// The heroes at one door, in the crowd's order.
#[derive(Default)]
struct Queue {
    /// Each hero's index in `kinds`.
    heroes: Vec<u32>,
    /// The different heroes, each with its member of the mix.
    kinds: Vec<(Hero, u8)>,
    known: FxHashMap<(Hero, u8), u32>,
}

impl Queue {
    fn push(&mut self, kind: (Hero, u8)) {
        let index = self.known.entry(kind).or_insert_with(|| {
            self.kinds.push(kind);
            self.kinds.len() as u32 - 1
        });
        self.heroes.push(*index);
    }

    fn clear(&mut self) {
        self.heroes.clear();
        self.kinds.clear();
        self.known.clear();
    }
}

/// Numbered heroes, each with its own luck in each room, so that every try meets the same ones.
/// A hero is walked to a door only when a reading needs it.
pub(super) struct Crowd {
    players: Mix,
    seed: u64,
    most: usize,
    doors: Vec<Queue>,
    meter: Rc<Meter>,
}

impl Crowd {
    pub fn new(rooms: usize, players: Mix, most: usize, meter: Rc<Meter>) -> Self {
        let doors = (0..rooms).map(|_| Queue::default()).collect();
        Self { players, seed: 0, most, doors, meter }
    }

    /// Replaces every hero and its luck.
    pub fn renew(&mut self, seed: u64) {
        self.seed = seed;
        self.forget(0);
    }

    /// Forgets who reaches this room and those after it.
    pub fn forget(&mut self, room: usize) {
        let used = self.doors[room..].iter_mut().take_while(|door| !door.heroes.is_empty());
        used.for_each(Queue::clear);
    }

    /// Tries `room` in the place of room `index`, on more and more heroes, until `is_enough` accepts
    /// the reading and its standard error.
    pub async fn read(
        &mut self,
        dungeon: &Dungeon,
        index: usize,
        room: &Room,
        is_enough: impl Fn(&Reading, f64) -> bool,
    ) -> Reading {
        let mut reading = Reading::default();
        // The deaths of each kind of hero whose fight left nothing to chance.
        let mut certain: Vec<Option<u32>> = Vec::new();
        // Even and odd heroes are dealt opposite weapons in equal numbers, so the gap between their
        // means is no error.
        let (mut sums, mut squares, mut due) = ([0.0; 2], 0.0, FEWEST);
        for number in 0.. {
            if self.doors[index].heroes.len() == number {
                self.admit(dungeon, index, number).await;
            }
            let kind = self.doors[index].heroes[number] as usize;
            if kind == certain.len() {
                certain.push(None);
            }
            let deaths = if let Some(deaths) = certain[kind] {
                deaths
            } else {
                (reading.slain, reading.chancy) = (false, false);
                let fight = self.fight(dungeon, index, room, number, &mut reading);
                let slips = self.players.members()[usize::from(fight.member)].0.slips > 0;
                certain[kind] = (!reading.chancy && !slips).then_some(fight.deaths);
                reading.fights += 1;
                self.meter.spend(1, fight.work).await;
                fight.deaths
            };
            sums[number % 2] += f64::from(deaths);
            squares += f64::from(deaths) * f64::from(deaths);
            if number + 1 == due {
                let (heroes, [even, odd]) = (due as f64, sums);
                let mean = (even + odd) / heroes;
                reading.miss = mean - room.target_deaths;
                reading.spread = squares / heroes - mean * mean;
                let scatter = squares - 2.0 * (even * even + odd * odd) / heroes;
                if due >= self.most || is_enough(&reading, (scatter + UNSEEN).sqrt() / heroes) {
                    break;
                }
                due += (due / 2).next_multiple_of(FEWEST);
            }
        }
        reading
    }

    /// Walks the hero of this number to the door of room `index`.
    async fn admit(&mut self, dungeon: &Dungeon, index: usize, number: usize) {
        if self.doors[0].heroes.len() == number {
            let newcomer = self.newcomer(dungeon, number);
            self.doors[0].push(newcomer);
        }
        let reached =
            (0..=index).rfind(|&room| self.doors[room].heroes.len() > number).unwrap_or(0);
        for room in reached..index {
            let fight = self.fight(dungeon, room, &dungeon.rooms[room], number, &mut ());
            self.doors[room + 1].push((fight.hero, fight.member));
            self.meter.spend(1, fight.work).await;
        }
    }

    /// Players and weapons are dealt evenly, not drawn, so that even a few heroes are a fair sample.
    fn newcomer(&self, dungeon: &Dungeon, number: usize) -> (Hero, u8) {
        const GOLDEN: u32 = 0x9e37_79b9;
        let scale = |fraction: u32, to: u32| ((u64::from(fraction) * u64::from(to)) >> 32) as u32;
        let (number, offset) = (number as u32, self.seed as u32);
        let share =
            scale((number / 2).wrapping_mul(GOLDEN).wrapping_add(offset), self.players.shares());
        let member = self.players.holder(share);
        let long = scale(number.reverse_bits().wrapping_add(offset), 100)
            < self.players.members()[member].0.longsword;
        let weapon = if long { Weapon::Longsword } else { Weapon::Greatsword };
        (Hero::new(&dungeon.hero, weapon), member as u8)
    }

    fn fight(
        &self,
        dungeon: &Dungeon,
        index: usize,
        room: &Room,
        number: usize,
        events: &mut impl Sink<Event>,
    ) -> Fought {
        let door = &self.doors[index];
        let (hero, member) = door.kinds[door.heroes[number] as usize];
        let player = &self.players.members()[usize::from(member)].0;
        let seed = fork(self.seed, "fight", (index as u64) << 32 | number as u64);
        let luck = (&mut Dice::new(seed), &mut Stream::new(seed, "slips"));
        let mut fight = Fight::new(hero, room);
        player.finish(&mut fight, &dungeon.hero, room, luck, events);
        let work = 10 + u64::from(fight.turn) * room.monsters.len() as u64 * player.effort();
        Fought { hero: fight.hero, member, deaths: fight.deaths, work }
    }
}
