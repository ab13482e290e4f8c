use std::collections::BTreeMap;
use std::ops::Range;

use game::fork;
use serde::{Deserialize, Serialize};

use crate::{Dice, Dungeon, Fight, Hero, greedy};

/// The greedy player's deaths in each room of the run of `seed`. A room is fought only when its
/// deaths are asked for.
#[inline]
pub fn play(dungeon: &Dungeon, seed: u64) -> impl Iterator<Item = u32> {
    let mut dice = Dice::new(seed);
    let mut hero = Hero::new(&dungeon.hero, greedy::weapon(seed));
    dungeon.rooms.iter().map(move |room| {
        let mut fight = Fight::new(hero, room);
        while !fight.is_won() {
            fight.take_turn(greedy::choose(&fight), &dungeon.hero, room, &mut dice, &mut ());
        }
        hero = fight.hero;
        fight.deaths
    })
}

/// Plays the numbered runs of the batch of `seed`. A batch cut into ranges gives the same plays.
pub fn simulate(dungeon: &Dungeon, seed: u64, plays: Range<u64>) -> Tally {
    let mut tally = Tally::new(dungeon.rooms.len());
    for number in plays {
        tally.add(play(dungeon, fork(seed, "play", number)));
    }
    tally
}

/// How often each number of deaths came up in each room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    plays: u64,
    rooms: Vec<BTreeMap<u32, u64>>,
}

impl Tally {
    pub fn new(rooms: usize) -> Self {
        Self { plays: 0, rooms: vec![BTreeMap::new(); rooms] }
    }

    /// Counts one play.
    #[inline]
    pub fn add(&mut self, deaths: impl IntoIterator<Item = u32>) {
        self.plays += 1;
        for (room, deaths) in self.rooms.iter_mut().zip(deaths) {
            *room.entry(deaths).or_default() += 1;
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.plays += other.plays;
        for (room, other) in self.rooms.iter_mut().zip(&other.rooms) {
            for (&deaths, count) in other {
                *room.entry(deaths).or_default() += count;
            }
        }
    }

    pub fn plays(&self) -> u64 {
        self.plays
    }

    /// Each number of deaths that came up in a room, in rising order, with its share of the plays.
    pub fn spread(&self, room: usize) -> impl Iterator<Item = (u32, f64)> {
        self.rooms[room].iter().map(|(&deaths, &count)| (deaths, count as f64 / self.plays as f64))
    }

    /// Zero for every room while there are no plays.
    pub fn mean_deaths(&self) -> Vec<f64> {
        let total =
            |room: &BTreeMap<u32, u64>| room.iter().map(|(&d, &n)| u64::from(d) * n).sum::<u64>();
        self.rooms.iter().map(|room| total(room) as f64 / self.plays.max(1) as f64).collect()
    }
}
