//! The paper's simulated player. It is a poor one: it drinks when a potion cannot save it.

use game::Stream;

use crate::{Fight, Move, Weapon};

/// It drinks strictly below this share of its maximum health, in percent.
const DRINKS_BELOW: u64 = 45;

/// The weapon that a simulated player starts the run of `seed` with: the toss of a coin.
#[inline]
pub fn weapon(seed: u64) -> Weapon {
    if Stream::new(seed, "weapon").coin() { Weapon::Greatsword } else { Weapon::Longsword }
}

/// Its move in a fight that is not yet won.
#[inline]
pub fn choose(fight: &Fight) -> Move {
    let hero = &fight.hero;
    if hero.potions > 0
        && u64::from(hero.health.0) * 100 < u64::from(hero.max_health.0) * DRINKS_BELOW
    {
        return Move::Drink;
    }
    let mut living = fight.living();
    let first = living.next().unwrap_or(0);
    let several = living.next().is_some();
    if hero.greatsword && (several || !hero.longsword) {
        Move::Greatsword
    } else {
        Move::Longsword(first as u8)
    }
}
