//! The step back: changes who walks into a room whose own stats cannot meet its target.

use dungeon::Stat;

use super::Searcher;
use super::draft::{DROPS, Lever};

/// The shapes that each room on the way gets, to meet its target again.
const SHAPES: u32 = 9;

#[derive(Clone, Copy)]
enum Change {
    /// One drop of one monster.
    Dial,
    /// One kind of drop, or both weapons, in every room on the way.
    Supply,
    /// Other attacks in the room before, which leave the hero with other health and potions.
    Shake,
}

impl Searcher {
    /// Changes an earlier room and settles all from there to room `index`. It keeps the result only
    /// if those rooms together are nearer their targets. Returns how many it went through.
    pub(super) async fn retreat(&mut self, index: usize, most_rooms: usize) -> usize {
        let change = [Change::Dial, Change::Supply, Change::Shake][self.whim.below(3) as usize];
        // A weapon is kept for good, so the room that matters may be the very first.
        let back = match (change, self.whim.below(4)) {
            (Change::Supply, 0 | 1) => index,
            (Change::Dial, 0) => 1 + self.whim.below(index as u32) as usize,
            (_, 3) => 2,
            _ => 1,
        };
        let first = index - back.min(index).min(most_rooms);
        let (rooms, misses) =
            (self.dungeon.rooms[first..=index].to_vec(), self.misses[first..=index].to_vec());
        let before: f64 = misses.iter().map(|&miss| self.loss(miss)).sum();
        match change {
            Change::Dial => self.dial(first, index).await,
            Change::Supply => self.supply(first, index),
            Change::Shake => self.shake(first).await,
        }
        if self.dungeon.rooms[first..=index] == rooms {
            return 1;
        }
        let mut after = 0.0;
        for room in first..=index {
            self.settle(room, SHAPES).await;
            after += self.loss(self.misses[room]);
            if after >= before - 0.1 * self.loss(misses[index - first]) {
                (first..).zip(rooms).for_each(|(index, room)| self.place(index, room));
                self.misses[first..=index].copy_from_slice(&misses);
                break;
            }
        }
        index - first + 1
    }

    /// Mean deaths are linear in any one drop's chance, so two readings give the chance to use.
    async fn dial(&mut self, earlier: usize, index: usize) {
        let mut room = self.dungeon.rooms[earlier].clone();
        let monster = self.whim.below(room.monsters.len() as u32) as usize;
        let drop = DROPS[(self.whim.below(4) as usize).saturating_sub(1)];
        let (now, [low, high]) =
            (drop.of(&room.monsters[monster]), drop.bounds(&self.dungeon.bounds));
        let far = if self.whim.unit() * (high - low) < now - low { low } else { high };
        drop.tune(&mut room.monsters[monster], far, &self.dungeon.bounds);
        self.place(earlier, room.clone());
        let here = self.misses[index];
        let there =
            self.read(index, &self.dungeon.rooms[index].clone(), |_| f64::INFINITY).await.miss;
        let helps = here * (here - there) > 0.0;
        let share = if helps { (here / (here - there)).min(1.0) } else { self.whim.unit() };
        drop.tune(&mut room.monsters[monster], now + share * (far - now), &self.dungeon.bounds);
        self.place(earlier, room);
    }

    /// Mostly gives less when the room is too easy and more when it is too hard. Not always: a
    /// potion costs a turn, and a player may choose the worse of two weapons.
    fn supply(&mut self, first: usize, index: usize) {
        let drops: &[Stat] =
            [&DROPS[..1], &DROPS[1..2], &DROPS[2..], &DROPS[1..]][self.whim.below(4) as usize];
        let more = (self.misses[index] > 0.0) != (self.whim.below(4) == 0);
        let share = (2.0 * self.whim.unit() + 0.3).min(1.0);
        for earlier in first..index {
            let mut room = self.dungeon.rooms[earlier].clone();
            for monster in &mut room.monsters {
                for drop in drops {
                    let (now, end) =
                        (drop.of(monster), drop.bounds(&self.dungeon.bounds)[usize::from(more)]);
                    drop.tune(monster, now + share * (end - now), &self.dungeon.bounds);
                }
            }
            self.place(earlier, room);
        }
    }

    async fn shake(&mut self, earlier: usize) {
        let (drafter, room) = (self.drafter(earlier), self.dungeon.rooms[earlier].clone());
        let reading = self.read(earlier, &room, |_| f64::NEG_INFINITY).await;
        let shape = drafter.varied(&room, &reading, 1.0, &mut self.whim);
        self.place(earlier, drafter.pulled(&shape, Lever::ALL, 0.0));
    }
}
