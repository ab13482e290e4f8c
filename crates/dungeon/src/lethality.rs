//! Kills from full health, which leave a player nothing to decide, and how a tuner avoids them.

use game::Problem;

use crate::{Bounds, Dungeon, Monster, Room, Stat, Tenths};

impl Room {
    /// The most that one turn can deal: every monster's stronger attack at once.
    pub fn worst_turn(&self) -> Tenths {
        Tenths(self.monsters.iter().map(|m| m.damage.max(m.special_damage).0).sum())
    }

    /// Weakens the unlocked attacks in proportion, within `bounds`, until the worst turn is below
    /// `health`. Returns whether it is.
    pub fn soften(&mut self, health: Tenths, bounds: &Bounds) -> bool {
        if self.worst_turn() < health {
            return true;
        }
        const WHOLE: u64 = 1 << 30;
        let attacks = |monster: &Monster| [monster.damage, monster.special_damage];
        let before: Vec<_> = self.monsters.iter().map(attacks).collect();
        let mut is_safe_at = |share: u64| {
            for (monster, before) in self.monsters.iter_mut().zip(&before) {
                for (stat, before) in [Stat::Damage, Stat::SpecialDamage].into_iter().zip(before) {
                    let weaker = Tenths((u64::from(before.0) * share / WHOLE) as u32);
                    stat.tune(monster, weaker.points(), bounds);
                }
            }
            self.worst_turn() < health
        };
        let (mut safe, mut lethal) = (0, WHOLE);
        while lethal - safe > 1 {
            let middle = safe.midpoint(lethal);
            *if is_safe_at(middle) { &mut safe } else { &mut lethal } = middle;
        }
        is_safe_at(safe)
    }
}

impl Dungeon {
    /// For each room, the least maximum health that a hero can enter with, and the most that a
    /// hero can leave with.
    pub fn full_health(&self) -> Vec<[Tenths; 2]> {
        let hero = &self.hero;
        let with = |experience: u32, gain: u32| {
            Tenths::whole(hero.health + experience / hero.xp_per_level * gain)
        };
        let mut experience = 0;
        let range = |room: &Room| {
            let least = with(experience, hero.health_per_level[0]);
            experience += room.monsters.iter().map(|monster| monster.health).sum::<u32>();
            [least, with(experience, hero.health_per_level[1])]
        };
        self.rooms.iter().map(range).collect()
    }

    /// The indices of the rooms whose worst turn could kill a hero at full health.
    pub fn lethal_rooms(&self) -> Vec<usize> {
        let rooms = self.rooms.iter().zip(self.full_health()).enumerate();
        rooms
            .filter(|(_, (room, [least, _]))| room.worst_turn() >= *least)
            .map(|(i, _)| i)
            .collect()
    }

    /// Softens every room if the bounds forbid kills from full health. It fails for the first room
    /// in which locks and bounds do not allow that.
    pub fn forbid_kills(&mut self) -> Result<(), Problem> {
        if !self.bounds.forbid_kills_from_full_health {
            return Ok(());
        }
        for (index, [least, _]) in self.full_health().into_iter().enumerate() {
            let room = &mut self.rooms[index];
            if !room.soften(least, &self.bounds) {
                let message = format!(
                    "kills from full health are forbidden, but locks and bounds keep a turn in {} \
                     at {} damage or more, and the hero may have {least} health",
                    room.name,
                    room.worst_turn(),
                );
                return Err(Problem::new(message).in_item("rooms", index));
            }
        }
        Ok(())
    }
}
