use game::number::whole;
use serde::{Deserialize, Serialize};

use crate::{Rules, Spawn, Ticks, UnitKind, Wave};

/// A scripted wave. Its points are every director's budget for this wave, before difficulty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    /// Credits paid when the wave is over.
    #[serde(deserialize_with = "whole")]
    pub income: u32,
    pub groups: Vec<Group>,
}

/// `count` units, the first `at` so long after the launch and the others `gap` apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub unit: UnitKind,
    #[serde(deserialize_with = "whole")]
    pub count: u32,
    #[serde(default)]
    pub at: Ticks,
    #[serde(default = "one_second")]
    pub gap: Ticks,
}

fn one_second() -> Ticks {
    Ticks::from_seconds(1)
}

impl Group {
    pub(crate) fn points(groups: &[Self], rules: &Rules) -> u32 {
        groups.iter().map(|group| group.count * rules.units[group.unit].points).sum()
    }
}

impl Script {
    pub fn points(&self, rules: &Rules) -> u32 {
        Group::points(&self.groups, rules)
    }

    /// This wave with each group grown or shrunk in proportion, to spend `budget`.
    ///
    /// A group that grows enters in the same time, closer together, so combinations still meet.
    /// Points that no group can use buy the cheapest unit.
    pub fn scaled(&self, rules: &Rules, budget: u32) -> Wave {
        self.scaled_for(rules, budget, u32::MAX)
    }

    /// [`Script::scaled`], with the points of units that are locked in `wave` going to the others.
    pub(crate) fn scaled_for(&self, rules: &Rules, budget: u32, wave: u32) -> Wave {
        let (mut groups, price) = (self.groups.clone(), |unit: UnitKind| rules.units[unit].points);
        groups.retain(|group| rules.is_unlocked(group.unit, wave));
        let points = Group::points(&groups, rules);
        let mut counts: Vec<u32> = groups.iter().map(|g| g.count * budget / points).collect();
        let spent: u32 = groups.iter().zip(&counts).map(|(g, n)| n * price(g.unit)).sum();
        let mut left = budget - spent;
        // The next unit goes to the group that is the most points short of its share.
        let short = |index: usize, count: u32| {
            let group = &groups[index];
            (i64::from(group.count * budget) - i64::from(count * points))
                * i64::from(price(group.unit))
        };
        while let Some(index) = (0..counts.len())
            .filter(|&index| price(groups[index].unit) <= left)
            .min_by_key(|&index| -short(index, counts[index]))
        {
            counts[index] += 1;
            left -= price(groups[index].unit);
        }
        let mut spawns = Vec::new();
        for (group, count) in groups.iter().zip(counts) {
            let at = |n| group.at.0 + n * group.gap.0 * group.count / count.max(group.count);
            spawns.extend((0..count).map(|n| Spawn { at: Ticks(at(n)), unit: group.unit }));
        }
        let unlocked = UnitKind::ALL.into_iter().filter(|&unit| rules.is_unlocked(unit, wave));
        let unit = unlocked.min_by_key(|&unit| price(unit)).expect("some unit is never locked");
        let last = spawns.iter().map(|spawn| spawn.at.0).max().unwrap_or(0);
        let gap = Ticks::PER_SECOND / 2;
        spawns.extend((1..=left / price(unit)).map(|n| Spawn { at: Ticks(last + n * gap), unit }));
        Wave::new(spawns)
    }
}
