use crate::{Rules, Ticks, UnitKind};

/// One unit, and how long after the launch it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    pub at: Ticks,
    pub unit: UnitKind,
}

/// The units of one wave, in order of entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Wave(Vec<Spawn>);

impl Wave {
    pub fn new(mut spawns: Vec<Spawn>) -> Self {
        spawns.sort_by_key(|spawn| spawn.at);
        Self(spawns)
    }

    /// So many of each unit in the paper's order: dearest first, one second apart.
    pub fn from_counts(rules: &Rules, counts: [u32; 6]) -> Self {
        let mut kinds = UnitKind::ALL;
        kinds.sort_by_key(|&kind| std::cmp::Reverse(rules.units[kind].points));
        let units = kinds.iter().flat_map(|&kind| (0..counts[kind as usize]).map(move |_| kind));
        Self((0..).zip(units).map(|(n, unit)| Spawn { at: Ticks::from_seconds(n), unit }).collect())
    }

    pub fn from_priorities(rules: &Rules, budget: u32, priorities: [f64; 6]) -> Self {
        Self::from_counts(rules, Self::allocate(rules, budget, priorities))
    }

    /// How many of each unit the paper's director buys.
    ///
    /// Points are shared in proportion to priority. What is left goes to the highest priority that
    /// can use it, then the next, with ties in table order. A priority is held to 0–1, and NaN is 0.
    /// If all are 0 they count as equal. A budget below the cheapest unit buys nothing.
    pub fn allocate(rules: &Rules, budget: u32, priorities: [f64; 6]) -> [u32; 6] {
        // Whole weights keep the shares exact, so they can never add up to more than the budget.
        let mut weights = priorities.map(|p| (p.clamp(0.0, 1.0) * 2f64.powi(40)) as u64);
        if weights == [0; 6] {
            weights = [1; 6];
        }
        let total: u64 = weights.iter().sum();
        let prices = UnitKind::ALL.map(|kind| rules.units[kind].points);
        let mut counts: [u32; 6] =
            std::array::from_fn(|i| (u64::from(budget) * weights[i] / total) as u32 / prices[i]);
        let mut left = budget - (0..6).map(|i| counts[i] * prices[i]).sum::<u32>();
        let mut order = [0, 1, 2, 3, 4, 5];
        order.sort_by_key(|&i| std::cmp::Reverse(weights[i]));
        for i in order {
            counts[i] += left / prices[i];
            left %= prices[i];
        }
        counts
    }

    pub fn spawns(&self) -> &[Spawn] {
        &self.0
    }

    /// How many of each unit it holds, in table order.
    pub fn counts(&self) -> [u32; 6] {
        let mut counts = [0; 6];
        self.0.iter().for_each(|spawn| counts[spawn.unit as usize] += 1);
        counts
    }

    pub fn points(&self, rules: &Rules) -> u32 {
        self.0.iter().map(|spawn| rules.units[spawn.unit].points).sum()
    }
}
