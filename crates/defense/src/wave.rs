use crate::{Rules, Ticks, Timing, UnitKind};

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

    /// So many of each unit in the paper's order: dearest first, one second apart if
    /// [`Rules::spacing`] allows.
    pub fn from_counts(rules: &Rules, counts: [u32; 6]) -> Self {
        let mut spawns = Vec::new();
        for unit in rules.dearest_first() {
            (0..counts[unit as usize]).for_each(|_| spawns.push(Spawn { at: Ticks(0), unit }));
        }
        Self(spawns).spaced(rules.usual_gap().0)
    }

    /// So many of each unit, with this timing or else the paper's.
    pub fn timed(rules: &Rules, counts: [u32; 6], timing: Option<Timing>) -> Self {
        timing.map_or_else(|| Self::from_counts(rules, counts), |t| t.arrange(rules, counts))
    }

    /// The same order, with `gap` ticks from each unit to the next.
    pub(crate) fn spaced(mut self, gap: u32) -> Self {
        (0..).zip(&mut self.0).for_each(|(n, spawn)| spawn.at = Ticks(n * gap));
        self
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
        Self::allocate_within(rules, budget, priorities, [u32::MAX; 6])
    }

    /// [`Wave::allocate`], with no more of each unit than `most`.
    pub(crate) fn allocate_within(
        rules: &Rules,
        budget: u32,
        priorities: [f64; 6],
        most: [u32; 6],
    ) -> [u32; 6] {
        if budget == 0 {
            return [0; 6];
        }
        // Whole weights keep the shares exact, so they can never add up to more than the budget.
        let allowed = most.map(|most| u64::from(most > 0));
        let mut weights: [u64; 6] = std::array::from_fn(|i| {
            allowed[i] * (priorities[i].clamp(0.0, 1.0) * 2f64.powi(40)) as u64
        });
        if weights == [0; 6] {
            weights = allowed;
        }
        let total = weights.iter().sum::<u64>().max(1);
        let prices = UnitKind::ALL.map(|kind| rules.units[kind].points);
        let mut counts: [u32; 6] = std::array::from_fn(|i| {
            ((u64::from(budget) * weights[i] / total) as u32 / prices[i]).min(most[i])
        });
        let mut left = budget - rules.points(counts);
        let mut order = [0, 1, 2, 3, 4, 5];
        order.sort_by_key(|&i| std::cmp::Reverse(weights[i]));
        for i in order {
            let more = (left / prices[i]).min(most[i] - counts[i]);
            counts[i] += more;
            left -= more * prices[i];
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
