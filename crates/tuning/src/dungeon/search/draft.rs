//! Ways to change one room's stats, and how far a change is from a room that is good to play.

use dungeon::{Bounds, Dungeon, Monster, Room, Stat, Tenths};
use game::Stream;

use super::crowd::Reading;

pub(super) const ATTACKS: [Stat; 2] = [Stat::Damage, Stat::SpecialDamage];
pub(super) const DROPS: [Stat; 3] = [Stat::PotionDrop, Stat::LongswordDrop, Stat::GreatswordDrop];

/// The attacks that are scaled together. More of any of them means more deaths, by and large.
#[derive(Clone, Copy)]
pub(super) struct Lever {
    stats: &'static [Stat],
    /// One monster, or all.
    monster: Option<usize>,
}

impl Lever {
    pub const ALL: Self = Self { stats: &ATTACKS, monster: None };

    pub fn any(room: &Room, whim: &mut Stream) -> Self {
        let stats =
            [&ATTACKS[..], &ATTACKS[..], &ATTACKS[..1], &ATTACKS[1..]][whim.below(4) as usize];
        Self { stats, monster: some_monster(room, whim).filter(|_| whim.coin()) }
    }
}

fn some_monster(room: &Room, whim: &mut Stream) -> Option<usize> {
    (whim.below(3) > 0).then(|| whim.below(room.monsters.len() as u32) as usize)
}

fn chosen(room: &mut Room, one: Option<usize>) -> impl Iterator<Item = (usize, &mut Monster)> {
    room.monsters
        .iter_mut()
        .enumerate()
        .filter(move |(index, _)| one.is_none_or(|one| one == *index))
}

/// Makes versions of one room that keep to the file's bounds, locks and rule.
pub(super) struct Drafter {
    bounds: Bounds,
    /// The room that changes are measured from.
    pub origin: Room,
    /// The least and the most full health of a hero here. No attack needs to pass the most.
    health: [Tenths; 2],
}

impl Drafter {
    /// The origin has the attacks of `start` and today's drops, which later rooms may rely on.
    pub fn new(dungeon: &Dungeon, index: usize, start: &Room, health: [Tenths; 2]) -> Self {
        let mut origin = start.clone();
        for (monster, today) in origin.monsters.iter_mut().zip(&dungeon.rooms[index].monsters) {
            monster.potion_drop = today.potion_drop;
            monster.longsword_drop = today.longsword_drop;
            monster.greatsword_drop = today.greatsword_drop;
        }
        Self { bounds: dungeon.bounds.clone(), origin, health }
    }

    /// An attack on a scale where equal steps are equal ratios, and zero can still grow.
    fn level(&self, stat: Stat, monster: &Monster) -> f64 {
        libm::log(stat.of(monster).min(self.health[1].points()) + self.floor())
    }

    fn floor(&self) -> f64 {
        self.health[0].points() / 20.0
    }

    fn raise(&self, stat: Stat, monster: &mut Monster, by: f64) {
        let value = libm::exp(self.level(stat, monster) + by) - self.floor();
        stat.tune(monster, value.min(self.health[1].points()), &self.bounds);
    }

    /// `shape` with the lever's attacks multiplied by about e^`by`.
    pub fn pulled(&self, shape: &Room, lever: Lever, by: f64) -> Room {
        let mut room = shape.clone();
        for (_, monster) in chosen(&mut room, lever.monster) {
            lever.stats.iter().for_each(|&stat| self.raise(stat, monster, by));
        }
        if self.bounds.forbid_kills_from_full_health {
            room.soften(self.health[0], &self.bounds);
        }
        room
    }

    /// `room` with each special that seldom comes brought within its monster's life.
    pub fn timely(&self, room: &Room, reading: &Reading) -> Room {
        let mut room = room.clone();
        for (index, monster) in chosen(&mut room, None).filter(|m| !reading.shows_special(m.0)) {
            let every = monster.special_every.min(reading.life(index).max(2));
            Stat::SpecialEvery.tune(monster, every.into(), &self.bounds);
        }
        room
    }

    /// `room` with a few stats changed at random; the further, the nearer `daring` is to 1.
    pub fn varied(&self, room: &Room, reading: &Reading, daring: f64, whim: &mut Stream) -> Room {
        let mut room = room.clone();
        // A lone monster's drops come too late to matter in its own room.
        let kinds = if room.monsters.len() > 1 { 9 } else { 6 };
        for _ in 0..whim.between(1, 3) {
            let (one, kind) = (some_monster(&room, whim), whim.below(kinds) as usize);
            let (draw, bold) = (whim.unit(), whim.unit() < daring / 2.0);
            let step = (2.0 * draw - 1.0) * if bold { 3.0 } else { 0.3 + daring };
            for (index, monster) in chosen(&mut room, one) {
                match kind {
                    0 | 1 => self.raise(Stat::Damage, monster, step),
                    2 | 3 => self.raise(Stat::SpecialDamage, monster, step),
                    4 | 5 => {
                        let life = f64::from(reading.life(index).max(2));
                        let every = if bold {
                            // From every turn to never.
                            libm::pow(3.0 * life + 3.0, draw)
                        } else {
                            let now = f64::from(monster.special_every).min(life);
                            (now * libm::exp(step) + step.signum() / 2.0).clamp(2.0, life)
                        };
                        Stat::SpecialEvery.tune(monster, every, &self.bounds);
                    }
                    _ => {
                        let drop = DROPS[kind - 6];
                        drop.tune(monster, drop.of(monster) + step / 2.0, &self.bounds);
                    }
                }
            }
        }
        room
    }

    /// The mean over the monsters of their changes from the origin and their needless extremes.
    pub fn oddness(&self, room: &Room) -> f64 {
        let oddness = |(monster, origin): (&Monster, &Monster)| {
            let square = |change: f64| change * change;
            let attacks =
                ATTACKS.map(|stat| square(self.level(stat, monster) - self.level(stat, origin)));
            let drops = DROPS.map(|stat| square(stat.of(monster) - stat.of(origin)));
            let period =
                libm::log(f64::from(monster.special_every) / f64::from(origin.special_every));
            let faults = [
                monster.special_damage <= monster.damage,
                monster.special_every == 1,
                monster.damage >= self.health[0],
            ];
            (attacks[0] + attacks[1] + square(period)) / 2.0
                + 2.0 * drops.iter().sum::<f64>()
                + 2.0 * faults.iter().filter(|&&fault| fault).count() as f64
        };
        let monsters = room.monsters.iter().zip(&self.origin.monsters);
        monsters.map(oddness).sum::<f64>() / room.monsters.len() as f64
    }
}

/// What only play shows: specials that seldom come, and deaths that hang on luck.
pub(super) fn dullness(room: &Room, reading: &Reading) -> f64 {
    let unseen = (0..room.monsters.len()).filter(|&monster| !reading.shows_special(monster));
    2.0 * unseen.count() as f64 / room.monsters.len() as f64
        + (4.0 * reading.spread / (1.0 + room.target_deaths)).min(4.0)
}
