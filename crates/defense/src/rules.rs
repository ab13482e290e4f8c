use game::number::{pair, whole};
use serde::{Deserialize, Serialize};

use crate::{
    DamageType, Group, Milli, PerDifficulty, PerTower, PerUnit, Ticks, TowerKind, UnitKind, limits,
};

/// The numbers that hold on every level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(deserialize_with = "whole")]
    pub lives: u32,
    /// The share of damage that armour of the same type stops.
    pub armour: Milli,
    /// How much shield comes back each second, once a unit has gone `shield_delay` unhit.
    pub shield_regain: Milli,
    pub shield_delay: Ticks,
    /// What an upgrade multiplies a tower's damage by.
    pub upgrade_damage: Milli,
    /// The share of a tower's price and upgrade that selling returns.
    pub refund: Milli,
    /// What each wave's points are multiplied by.
    pub budget: PerDifficulty<Milli>,
    /// What budget, health and shields are multiplied by with each wave past the last scripted.
    pub endless_growth: Milli,
    /// The least and the most time between two units of an evolved wave.
    #[serde(default = "usual_spacing", deserialize_with = "pair")]
    #[serde(skip_serializing_if = "is_usual_spacing")]
    pub spacing: [Ticks; 2],
    /// If there are any, evolved directors build their waves of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subwaves: Vec<Vec<Group>>,
    pub units: PerUnit<UnitStats>,
    pub towers: PerTower<TowerStats>,
}

fn usual_spacing() -> [Ticks; 2] {
    [Ticks(2), Ticks::from_seconds(2)]
}

fn is_usual_spacing(spacing: &[Ticks; 2]) -> bool {
    *spacing == usual_spacing()
}

fn first_wave() -> u32 {
    1
}

fn is_first_wave(wave: &u32) -> bool {
    *wave == first_wave()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnitStats {
    #[serde(deserialize_with = "whole")]
    pub points: u32,
    pub health: Milli,
    pub shield: Milli,
    /// Cells a second.
    pub speed: Milli,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armour: Option<DamageType>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guard: Option<Guard>,
    /// The unit that takes its place when it is killed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub releases: Option<UnitKind>,
    /// A unit that flies cannot be slowed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub flies: bool,
    /// The first wave of each level, counting from 1, in which a director may send it.
    #[serde(default = "first_wave", deserialize_with = "whole")]
    #[serde(skip_serializing_if = "is_first_wave")]
    pub unlock: u32,
}

/// Units of other kinds within `radius` cells take `share` less damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guard {
    pub radius: Milli,
    pub share: Milli,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerStats {
    #[serde(deserialize_with = "whole")]
    pub cost: u32,
    /// The price of its one upgrade.
    #[serde(deserialize_with = "whole")]
    pub upgrade: u32,
    /// Cells, from the middle of its own.
    pub range: Milli,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gun: Option<Gun>,
    /// The share of their speed that units in range lose.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slow: Option<Aura>,
    /// How much faster other towers in range fire.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boost: Option<Aura>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gun {
    #[serde(deserialize_with = "pair")]
    pub damage: [Milli; 2],
    #[serde(rename = "type")]
    pub damage_type: DamageType,
    pub cooldown: Ticks,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub critical: Option<Critical>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stun: Option<Stun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub burn: Option<Burn>,
    /// Every unit within this many cells of the target is hit as well.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub splash: Option<Milli>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Critical {
    pub chance: Milli,
    pub times: Milli,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stun {
    pub chance: Milli,
    pub seconds: Ticks,
}

/// More damage after a hit, in equal parts once a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burn {
    pub damage: Milli,
    #[serde(deserialize_with = "whole")]
    pub seconds: u32,
}

/// The strength of a slow or a boost. Where several overlap, only the strongest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    pub share: Milli,
    pub upgraded: Milli,
}

impl Aura {
    pub fn strength(self, upgraded: bool) -> Milli {
        if upgraded { self.upgraded } else { self.share }
    }
}

impl Gun {
    /// Mean damage a second to one unarmoured unit that stays in range, with criticals and burns.
    pub fn damage_per_second(&self) -> f64 {
        let roll = (self.damage[0].value() + self.damage[1].value()) / 2.0;
        let extra = self.critical.map_or(0.0, |c| c.chance.value() * (c.times.value() - 1.0));
        let burn = self.burn.map_or(0.0, |burn| burn.damage.value());
        (roll * (1.0 + extra) + burn) / self.cooldown.seconds()
    }
}

impl Rules {
    /// One wave of endless growth. Numbers alone would never get past enough cannons.
    pub(crate) fn toughen(&mut self) {
        let grow = |amount: Milli| Milli(self.endless_growth.of(amount.0).min(limits::HEALTH.0));
        for kind in UnitKind::ALL {
            let unit = &mut self.units[kind];
            (unit.health, unit.shield) = (grow(unit.health), grow(unit.shield));
        }
    }

    /// Whether a unit may be sent in a wave, counting from 0.
    pub fn is_unlocked(&self, unit: UnitKind, wave: u32) -> bool {
        self.units[unit].unlock <= wave.saturating_add(1)
    }

    /// The price of so many of each unit.
    pub fn points(&self, counts: [u32; 6]) -> u32 {
        UnitKind::ALL.iter().map(|&unit| counts[unit as usize] * self.units[unit].points).sum()
    }

    pub(crate) fn dearest_first(&self) -> [UnitKind; 6] {
        let mut kinds = UnitKind::ALL;
        kinds.sort_by_key(|&kind| std::cmp::Reverse(self.units[kind].points));
        kinds
    }

    /// The paper's one second between units, or the nearest that `spacing` allows.
    pub(crate) fn usual_gap(&self) -> Ticks {
        Ticks::from_seconds(1).max(self.spacing[0]).min(self.spacing[1])
    }

    /// A tower's gun, with its upgrade counted in.
    pub fn gun(&self, kind: TowerKind, upgraded: bool) -> Option<Gun> {
        let gun = self.towers[kind].gun?;
        let times = if upgraded { self.upgrade_damage } else { Milli::ONE };
        let scale = |damage: Milli| Milli(times.of(damage.0));
        let burn = gun.burn.map(|burn| Burn { damage: scale(burn.damage), ..burn });
        Some(Gun { damage: gun.damage.map(scale), burn, ..gun })
    }

    /// See [`Gun::damage_per_second`]. It is zero for a tower with no gun.
    pub fn damage_per_second(&self, kind: TowerKind, upgraded: bool) -> f64 {
        self.gun(kind, upgraded).map_or(0.0, |gun| gun.damage_per_second())
    }

    /// All that was paid for a tower.
    pub fn worth(&self, kind: TowerKind, upgraded: bool) -> u32 {
        self.towers[kind].cost + if upgraded { self.towers[kind].upgrade } else { 0 }
    }

    pub fn sale_price(&self, kind: TowerKind, upgraded: bool) -> u32 {
        self.refund.of(self.worth(kind, upgraded))
    }

    /// Whether the unit's armour blunts the tower's gun, or it flies over the tower's slow.
    pub fn resists(&self, unit: UnitKind, tower: TowerKind) -> bool {
        let (unit, tower) = (&self.units[unit], &self.towers[tower]);
        tower.gun.is_some_and(|gun| Some(gun.damage_type) == unit.armour)
            || (unit.flies && tower.slow.is_some())
    }

    /// The towers that get past an armoured unit's armour. It is empty for a unit with none.
    pub fn weaknesses(&self, unit: UnitKind) -> Vec<TowerKind> {
        let armoured = self.units[unit].armour.is_some();
        let pierces = |&tower: &TowerKind| {
            armoured && self.towers[tower].gun.is_some() && !self.resists(unit, tower)
        };
        TowerKind::ALL.into_iter().filter(pierces).collect()
    }
}
