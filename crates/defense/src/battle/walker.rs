use crate::{Layout, Milli, Rules, Ticks, UnitKind, UnitStats};

/// A unit on the path, as the screen sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnitView {
    pub id: u32,
    pub kind: UnitKind,
    /// Steps from the entrance.
    pub along: u32,
    /// The steps it takes in the next tick, for drawing between ticks.
    pub pace: u32,
    pub health: Milli,
    pub shield: Milli,
    pub slowed: bool,
    pub stunned: bool,
    pub burning: bool,
    pub guarded: bool,
}

/// A unit on the path. It keeps one pace from tick `since` until tick `turn`.
#[derive(Clone, Debug)]
pub(super) struct Walker {
    pub id: u32,
    pub kind: UnitKind,
    flies: bool,
    /// Steps each tick when nothing holds it back.
    pub speed: u32,
    pace: u32,
    since: u32,
    /// Where it was at `since`.
    start: u32,
    pub turn: u32,
    pub stunned_until: u32,
    pub burning_until: u32,
    pub health: u32,
    /// What it was just after the last hit.
    shield: u32,
    last_hit: u32,
}

impl Walker {
    pub fn new(id: u32, kind: UnitKind, stats: &UnitStats, along: u32) -> Self {
        Self {
            id,
            kind,
            flies: stats.flies,
            speed: stats.speed.0,
            pace: 0,
            since: 0,
            start: along,
            turn: 0,
            stunned_until: 0,
            burning_until: 0,
            health: stats.health.0,
            shield: stats.shield.0,
            last_hit: 0,
        }
    }

    #[inline]
    pub fn along(&self, now: u32) -> u32 {
        self.start + self.pace * (now - self.since)
    }

    /// Works out its pace from here, and the tick at which that stops being right.
    pub fn set_pace(&mut self, layout: &Layout, now: u32) {
        (self.start, self.since) = (self.along(now), now);
        if now < self.stunned_until {
            (self.pace, self.turn) = (0, self.stunned_until);
            return;
        }
        let end;
        (self.pace, end) = if self.flies {
            (self.speed, layout.track().length())
        } else {
            let zone = layout.zone(self.start);
            (zone.slow.rest().of(self.speed), zone.end)
        };
        self.turn = now + (end - self.start).div_ceil(self.pace);
    }

    #[inline]
    fn shield(&self, rules: &Rules, now: u32) -> u32 {
        let rested = (now - self.last_hit).saturating_sub(rules.shield_delay.0);
        let regained = u64::from(rested) * u64::from(rules.shield_regain.0);
        let shield = u64::from(self.shield) + regained / u64::from(Ticks::PER_SECOND);
        shield.min(rules.units[self.kind].shield.0.into()) as u32
    }

    /// Takes damage, on the shield first.
    #[inline]
    pub fn suffer(&mut self, rules: &Rules, damage: u32, now: u32) {
        let shield = self.shield(rules, now);
        self.health = self.health.saturating_sub(damage.saturating_sub(shield));
        (self.shield, self.last_hit) = (shield.saturating_sub(damage), now);
    }

    pub fn view(&self, rules: &Rules, now: u32, guarded: bool) -> UnitView {
        UnitView {
            id: self.id,
            kind: self.kind,
            along: self.along(now),
            pace: self.pace,
            health: Milli(self.health),
            shield: Milli(self.shield(rules, now)),
            slowed: (1..self.speed).contains(&self.pace),
            stunned: now < self.stunned_until,
            burning: now < self.burning_until,
            guarded,
        }
    }
}
