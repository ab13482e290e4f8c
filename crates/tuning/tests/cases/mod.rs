//! Random dungeons whose targets can be met, and groups of players to fit. The tests and the
//! `search_figures` example share them.

pub mod groups;

use dungeon::{Bounds, Chance, Dungeon, HeroRules, Mix, Monster, Room, Shipped, Stat, Tenths};
use game::Stream;

/// The score on plays that no tuner saw.
pub fn fresh_score(dungeon: &Dungeon, players: &Mix, plays: u64) -> f64 {
    dungeon.score(players.simulate(dungeon, 987_654_321, 0..plays).mean_deaths())
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

fn hero(draw: &mut Stream) -> HeroRules {
    let mut range = |most| {
        let low = draw.between(0, most);
        [low, low + draw.between(0, most)]
    };
    let (health_per_level, strength_per_level) = (range(4), range(2));
    let health = draw.between(12, 80);
    HeroRules {
        health,
        strength: draw.between(2, 8),
        longsword: draw.between(4, 12),
        greatsword: draw.between(1, 7),
        potions: draw.between(0, 5),
        potion_heal: draw.between(health / 5, health * 2 / 3),
        xp_per_level: draw.between(50, 300),
        health_per_level,
        strength_per_level,
    }
}

fn bounds(draw: &mut Stream, health: u32) -> Bounds {
    let usual = Shipped::Untuned.dungeon().bounds;
    if draw.coin() {
        return usual;
    }
    let drop = [Chance::NEVER, Chance::nearest(f64::from(draw.between(3, 10)) / 10.0)];
    Bounds {
        damage: [Tenths(draw.between(0, health)), Tenths(health * draw.between(4, 15))],
        special_damage: [Tenths(draw.between(0, 2 * health)), Tenths(health * draw.between(8, 40))],
        special_every: [draw.between(1, 3), draw.between(5, 20)],
        potion_drop: drop,
        longsword_drop: drop,
        greatsword_drop: drop,
        ..usual
    }
}

/// A random dungeon's own mean deaths become the targets, and then every monster's stats are reset
/// to the untuned sample's. Half of the dungeons draw stats from the whole of their bounds, and
/// half from the gentle end, where deaths are more often fractions.
pub fn solvable(seed: u64, rooms: u32, players: &Mix) -> Dungeon {
    let draw = &mut Stream::new(seed, "case");
    let untuned = Shipped::Untuned.dungeon();
    let plain = untuned.rooms[0].monsters[0].clone();
    let hero = hero(draw);
    let (bounds, gentle) = (bounds(draw, hero.health), draw.coin());
    let room = |number| {
        let count = draw.between(1, 4);
        let monster = |_| {
            let mut monster = Monster { health: draw.between(10, 240 / count), ..plain.clone() };
            for stat in Stat::ALL {
                let ([low, high], share) = (stat.bounds(&bounds), draw.unit());
                let share = if gentle { share * share / 2.0 } else { share };
                stat.set(&mut monster, low + share * (high - low), &bounds);
            }
            monster
        };
        let monsters = (0..count).map(monster).collect();
        Room { name: format!("Room {number}"), target_deaths: 0.0, monsters }
    };
    let rooms = (1..=rooms).map(room).collect();
    let mut dungeon = Dungeon { hero, bounds, rooms, ..untuned };
    let deaths = players.simulate(&dungeon, seed, 0..10_000).mean_deaths();
    dungeon.rooms.iter_mut().zip(deaths).for_each(|(room, deaths)| room.target_deaths = deaths);
    dungeon.monsters_mut().for_each(|m| *m = Monster { health: m.health, ..plain.clone() });
    dungeon
}
