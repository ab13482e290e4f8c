//! What a dungeon file may hold. Within these limits every run ends and no sum overflows.

use std::ops::RangeInclusive;

use game::{Problem, check_count, check_distinct, check_each, check_name, check_range};

use crate::{Bounds, Dungeon, HeroRules, Monster, Room, Stat, Tenths};

pub const ROOMS: usize = 200;
pub const MONSTERS_IN_A_ROOM: usize = 32;
pub const MONSTERS: usize = 2_000;
/// Any health, damage, strength or healing.
pub const POINTS: u32 = 100_000;
pub const POTIONS: u32 = 99;
pub const GAIN_PER_LEVEL: u32 = 1_000;
pub const LEVELS: u64 = 10_000;
pub const SPECIAL_EVERY: u32 = 10_000;
pub const TARGET_DEATHS: f64 = 1_000.0;
/// Turns in the longest run that a dungeon allows a player who attacks at least once in a life.
pub const TURNS: u64 = 1_000_000;

pub(crate) fn check(dungeon: &Dungeon) -> Result<(), Problem> {
    check_name("name", &dungeon.name)?;
    check_hero(&dungeon.hero).map_err(|p| p.inside("hero"))?;
    check_bounds(&dungeon.bounds).map_err(|p| p.inside("bounds"))?;
    check_count("rooms", dungeon.rooms.len(), "rooms", 1..=ROOMS)?;
    check_each("rooms", &dungeon.rooms, check_room)?;
    check_count("rooms", dungeon.monsters().count(), "monsters in all", 1..=MONSTERS)?;
    check_length(dungeon)
}

fn check_pair(
    field: &str,
    [low, high]: [f64; 2],
    range: RangeInclusive<f64>,
) -> Result<(), Problem> {
    check_range(field, low, range.clone())?;
    check_range(field, high, range)?;
    if low > high {
        return Err(Problem::at(field, format!("must give the lowest first, not [{low}, {high}]")));
    }
    Ok(())
}

fn check_hero(hero: &HeroRules) -> Result<(), Problem> {
    check_range("health", hero.health, 1..=POINTS)?;
    check_range("strength", hero.strength, 0..=POINTS)?;
    for (field, weapon) in [("longsword", hero.longsword), ("greatsword", hero.greatsword)] {
        check_range(field, weapon, 0..=POINTS)?;
        if hero.strength + weapon == 0 {
            return Err(Problem::at(field, "and strength are both 0, so a fight could never end"));
        }
    }
    check_range("potions", hero.potions, 0..=POTIONS)?;
    check_range("potion_heal", hero.potion_heal, 0..=POINTS)?;
    check_range("xp_per_level", hero.xp_per_level, 1..=1_000_000_000)?;
    let gains = 0.0..=f64::from(GAIN_PER_LEVEL);
    check_pair("health_per_level", hero.health_per_level.map(f64::from), gains.clone())?;
    check_pair("strength_per_level", hero.strength_per_level.map(f64::from), gains)
}

/// The values that a file may give a stat. A dungeon's `[bounds]` narrow them for tuners only.
pub fn range(stat: Stat) -> RangeInclusive<f64> {
    match stat {
        Stat::Damage | Stat::SpecialDamage => 0.0..=Tenths::whole(POINTS).points(),
        Stat::SpecialEvery => 1.0..=f64::from(SPECIAL_EVERY),
        Stat::PotionDrop | Stat::LongswordDrop | Stat::GreatswordDrop => 0.0..=1.0,
    }
}

fn check_bounds(bounds: &Bounds) -> Result<(), Problem> {
    Stat::ALL.iter().try_for_each(|&stat| check_pair(stat.key(), stat.bounds(bounds), range(stat)))
}

fn check_room(room: &Room) -> Result<(), Problem> {
    check_name("name", &room.name)?;
    check_range("target_deaths", room.target_deaths, 0.0..=TARGET_DEATHS)?;
    check_count("monsters", room.monsters.len(), "monsters", 1..=MONSTERS_IN_A_ROOM)?;
    check_each("monsters", &room.monsters, check_monster)
}

fn check_monster(monster: &Monster) -> Result<(), Problem> {
    check_name("name", &monster.name)?;
    check_range("health", monster.health, 1..=POINTS)?;
    check_distinct("locked", monster.locked.iter().map(|stat| stat.key()))?;
    Stat::ALL.iter().try_for_each(|&stat| check_range(stat.key(), stat.of(monster), range(stat)))
}

/// None of this depends on a tunable stat, so tuning cannot turn a valid dungeon into an invalid one.
fn check_length(dungeon: &Dungeon) -> Result<(), Problem> {
    let hero = &dungeon.hero;
    let experience: u64 = dungeon.monsters().map(|monster| u64::from(monster.health)).sum();
    let levels = experience / u64::from(hero.xp_per_level);
    if levels > LEVELS {
        let message = format!("would give {levels} levels in one run; the limit is {LEVELS}");
        return Err(Problem::at("hero.xp_per_level", message));
    }
    let weakest = hero.strength + hero.longsword.min(hero.greatsword);
    let blows: u64 =
        dungeon.monsters().map(|monster| u64::from(monster.health.div_ceil(weakest))).sum();
    let turns = blows * u64::from(hero.potions + 1);
    if turns > TURNS {
        let message = format!(
            "is too low for the monsters' health: a run could take {turns} turns, and the limit is {TURNS}"
        );
        return Err(Problem::at("hero.strength", message));
    }
    Ok(())
}
