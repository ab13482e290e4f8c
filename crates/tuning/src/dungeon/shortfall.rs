//! Why a room's target was out of the search's reach.

use dungeon::{Dungeon, Monster, Stat};
use serde::{Deserialize, Serialize};

use super::Tuned;

/// A room that misses its target in the nearest dungeon found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shortfall {
    /// Counts from 1.
    pub room: usize,
    pub target: f64,
    /// Its mean deaths.
    pub nearest: f64,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Every attack may kill, but the fight has too few turns.
    ShortFight,
    Bounds,
    Locks,
    /// Kills from full health are forbidden.
    Rule,
    /// Tries fell on both sides of the target, and none on it.
    Gap,
}

impl Shortfall {
    /// The rooms that take a real part of the `allowance` of squared misses. `reach` holds the lowest
    /// and highest miss that any try gave each room.
    pub(super) fn all(tuned: &Tuned, reach: &[[f64; 2]], allowance: f64) -> Vec<Self> {
        let dungeon = &tuned.dungeon;
        let misses = dungeon.rooms.iter().zip(&tuned.mean_deaths);
        let misses: Vec<f64> = misses.map(|(room, deaths)| deaths - room.target_deaths).collect();
        let worst = misses.iter().fold(0.0, |worst: f64, miss| worst.max(miss * miss));
        let full_health = dungeon.full_health();
        let shortfall = |index: usize| {
            let (room, miss, [lowest, highest]) =
                (&dungeon.rooms[index], misses[index], reach[index]);
            let locks_attack =
                |monster: &Monster| monster.locked.iter().any(|&s| s <= Stat::SpecialEvery);
            let is_deadly = |m: &Monster| m.damage.min(m.special_damage) >= full_health[index][1];
            let [usual, special] = [dungeon.bounds.damage[1], dungeon.bounds.special_damage[1]];
            // A try on a few heroes strays, so only one clearly beyond the target counts as past it.
            let cause = if lowest < -0.25 && highest > 0.25 {
                Cause::Gap
            } else if miss < 0.0 && room.monsters.iter().all(is_deadly) {
                Cause::ShortFight
            } else if room.monsters.iter().any(locks_attack) {
                Cause::Locks
            } else if miss < 0.0 && dungeon.bounds.forbid_kills_from_full_health {
                Cause::Rule
            } else if miss < 0.0 && usual.min(special) >= full_health[index][0] {
                Cause::ShortFight
            } else {
                Cause::Bounds
            };
            Self {
                room: index + 1,
                target: room.target_deaths,
                nearest: tuned.mean_deaths[index],
                cause,
            }
        };
        let matters = |&index: &usize| misses[index] * misses[index] >= worst.min(allowance / 2.0);
        (0..misses.len()).filter(matters).map(shortfall).collect()
    }

    /// Which room, the nearest found, why, and what would help.
    pub fn explain(&self, dungeon: &Dungeon) -> String {
        let Self { room, target, nearest, cause } = *self;
        let why = match cause {
            Cause::ShortFight => {
                "The fight is too short, as a hero dies at most once a turn. Give its monsters more health."
            }
            Cause::Bounds if nearest < target => {
                "Its monsters cannot hit hard enough within the bounds. Raise the highest damage."
            }
            Cause::Bounds => {
                "Its monsters cannot hit softly enough within the bounds. Lower the lowest damage, \
                 or the monsters' health."
            }
            Cause::Locks => "Locked stats hold its attacks in place. Unlock some.",
            Cause::Rule => {
                "Kills from full health are forbidden, so each death takes two turns or more. Give \
                 its monsters more health, or allow such kills."
            }
            Cause::Gap => {
                "Deaths there move in steps, and nothing found lands on the target without spoiling \
                 an earlier room. Move the target a little."
            }
        };
        let name = &dungeon.rooms[room - 1].name;
        format!("Room {room}, {name}: the nearest found to {target} deaths is {nearest:.2}. {why}")
    }
}
