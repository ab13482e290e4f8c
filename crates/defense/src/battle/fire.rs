//! Aiming, shots and damage. Much of it is always inlined, because calls are dear in WebAssembly.

use game::Sink;

use super::walker::Walker;
use super::{Battle, NEVER, Scene};
use crate::track::within;
use crate::{Cell, DamageType, Event, Gun, Layout, Milli, Rules, Ticks, Tower};

/// When a tower can fire.
#[derive(Clone, Debug)]
pub(super) struct Trigger {
    pub cell: Cell,
    /// In thousandths of a tick, so that a boost is exact over many shots.
    pub ready: u32,
    armed: bool,
    /// It cannot fire before this tick: it is reloading, or nothing can be in range.
    pub wake: u32,
}

impl Trigger {
    pub fn new(tower: &Tower) -> Self {
        let armed = tower.gun.is_some() && !tower.spans.is_empty();
        Self { cell: tower.cell, ready: 0, armed, wake: NEVER }
    }

    /// Makes it look for a target as soon as it has reloaded.
    pub fn rouse(&mut self) {
        if self.armed {
            self.wake = self.ready.div_ceil(1000);
        }
    }

    /// Makes sure that it is awake by the time that `walker` can be in range.
    #[inline]
    pub fn expect(&mut self, tower: &Tower, walker: &Walker, now: u32) {
        let (along, loaded) = (walker.along(now), self.ready.div_ceil(1000));
        if self.armed
            && self.wake > loaded
            && let Some(span) = tower.spans.iter().find(|span| along <= span.to)
        {
            let arrival = now + span.from.saturating_sub(along).div_ceil(walker.speed);
            self.wake = self.wake.min(arrival.max(loaded));
        }
    }

    fn reload(&mut self, cooldown: Ticks, boost: Milli, now: u32) {
        let from = if self.ready.div_ceil(1000) == now { self.ready } else { now * 1000 };
        self.ready = from + cooldown.0 * 1_000_000 / (1000 + boost.0);
        self.rouse();
    }
}

/// What is left of one burn.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flame {
    /// The tick of its next part.
    pub at: u32,
    unit: u32,
    damage: u32,
    damage_type: DamageType,
    parts: u32,
}

impl Battle {
    pub(super) fn burn<S: Sink<Event> + ?Sized>(&mut self, scene: &mut Scene<S>) {
        let now = self.now;
        while let Some(flame) = self.flames.pop_front_if(|flame| flame.at <= now) {
            let part = flame.damage / flame.parts;
            if self.hurt(scene, flame.unit, part, flame.damage_type, true) && flame.parts > 1 {
                let (damage, parts) = (flame.damage - part, flame.parts - 1);
                self.flames.push_back(Flame {
                    at: now + Ticks::PER_SECOND,
                    damage,
                    parts,
                    ..flame
                });
            }
        }
    }

    pub(super) fn fire<S: Sink<Event> + ?Sized>(&mut self, scene: &mut Scene<S>) {
        let now = self.now;
        for (index, tower) in scene.layout.towers().iter().enumerate() {
            if self.triggers[index].wake > now {
                continue;
            }
            let Some(gun) = &tower.gun else { continue };
            self.work += self.walkers.len() as u64;
            let target = self.aim(tower);
            let trigger = &mut self.triggers[index];
            if let Some((unit, along)) = target {
                trigger.reload(gun.cooldown, tower.boost, now);
                self.shoot(scene, tower, gun, unit, along);
            } else {
                trigger.wake = NEVER;
                self.walkers.iter().for_each(|walker| trigger.expect(tower, walker, now));
            }
        }
    }

    /// The unit in range that is nearest the exit, and where it is. Of two, the first to enter.
    #[inline]
    fn aim(&self, tower: &Tower) -> Option<(u32, u32)> {
        tower.spans.iter().rev().find_map(|span| {
            let rank = |walker: &Walker| {
                let along = walker.along(self.now);
                let in_range = along.wrapping_sub(span.from) <= span.to - span.from;
                if in_range { u64::from(along) << 32 | u64::from(!walker.id) } else { 0 }
            };
            let best = self.walkers.iter().map(rank).fold(0, u64::max);
            (best > 0).then_some((!(best as u32), (best >> 32) as u32))
        })
    }

    fn shoot<S: Sink<Event> + ?Sized>(
        &mut self,
        scene: &mut Scene<S>,
        tower: &Tower,
        gun: &Gun,
        unit: u32,
        along: u32,
    ) {
        let roll = self.luck.between(gun.damage[0].0, gun.damage[1].0);
        let lucky = gun.critical.filter(|critical| self.luck.below(1000) < critical.chance.0);
        let damage = lucky.map_or(roll, |critical| critical.times.of(roll));
        let (cell, kind, critical) = (tower.cell, tower.kind, lucky.is_some());
        scene.events.emit(Event::Fired { cell, kind, unit, along, critical });
        let Some(radius) = gun.splash else { return self.strike(scene, gun, unit, damage) };

        let track = scene.layout.track();
        let (centre, now) = (track.point(along), self.now);
        let mut struck = std::mem::take(&mut self.struck);
        struck.clear();
        let near = |walker: &&Walker| within(centre, track.point(walker.along(now)), radius);
        struck.extend(self.walkers.iter().filter(near).map(|walker| walker.id));
        struck.sort_unstable();
        for &unit in &struck {
            self.strike(scene, gun, unit, damage);
        }
        self.struck = struck;
    }

    #[inline(always)]
    fn strike<S: Sink<Event> + ?Sized>(
        &mut self,
        scene: &mut Scene<S>,
        gun: &Gun,
        unit: u32,
        damage: u32,
    ) {
        if !self.hurt(scene, unit, damage, gun.damage_type, false) {
            return;
        }
        let (walker, now) = (&mut self.walkers[self.slots[unit as usize] as usize], self.now);
        if let Some(stun) = gun.stun.filter(|stun| self.luck.below(1000) < stun.chance.0) {
            walker.stunned_until = walker.stunned_until.max(now + stun.seconds.0);
            walker.set_pace(scene.layout, now);
            self.next_turn = self.next_turn.min(walker.turn);
            scene.events.emit(Event::Stunned { unit, along: walker.along(now) });
        }
        if let Some(burn) = gun.burn {
            let until = now + Ticks::from_seconds(burn.seconds).0;
            walker.burning_until = walker.burning_until.max(until);
            // A burn takes memory as well as time, so it counts for more.
            self.work += 16;
            self.flames.push_back(Flame {
                at: now + Ticks::PER_SECOND,
                unit,
                damage: burn.damage.0,
                damage_type: gun.damage_type,
                parts: burn.seconds,
            });
        }
    }

    /// Damages a unit, and says whether it is still on the path.
    #[inline(always)]
    fn hurt<S: Sink<Event> + ?Sized>(
        &mut self,
        scene: &mut Scene<S>,
        unit: u32,
        full: u32,
        damage_type: DamageType,
        burn: bool,
    ) -> bool {
        let (slot, rules) = (self.slots[unit as usize] as usize, scene.rules);
        let Some(walker) = self.walkers.get(slot).filter(|_| self.work <= self.allowance) else {
            return false;
        };
        let (kind, along) = (walker.kind, walker.along(self.now));
        let (guard, looks) = self.guard(rules, scene.layout, walker);
        self.work += 4 + looks;
        let mut damage = guard.rest().of(full);
        if rules.units[kind].armour == Some(damage_type) {
            damage = rules.armour.rest().of(damage);
        }
        let resisted = damage < full;
        scene.events.emit(Event::Hit { unit, along, damage: Milli(damage), resisted, burn });
        self.walkers[slot].suffer(rules, damage, self.now);
        if self.walkers[slot].health > 0 {
            return true;
        }
        self.remove(slot);
        scene.events.emit(Event::Killed { unit, kind, along });
        if let Some(released) = rules.units[kind].releases {
            self.enter(scene, released, along);
        }
        false
    }

    /// The share of damage that the strongest guard near `walker` stops, and the work of finding it.
    #[inline(always)]
    pub(super) fn guard(&self, rules: &Rules, layout: &Layout, walker: &Walker) -> (Milli, u64) {
        let point = |walker: &Walker| layout.track().point(walker.along(self.now));
        let mut strongest = Milli(0);
        for &id in &self.guards {
            let other = &self.walkers[self.slots[id as usize] as usize];
            if let Some(guard) = rules.units[other.kind].guard
                && guard.share > strongest
                && other.kind != walker.kind
                && within(point(walker), point(other), guard.radius)
            {
                strongest = guard.share;
            }
        }
        (strongest, self.guards.len() as u64)
    }
}
