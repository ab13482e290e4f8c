//! From a network's outputs to units on the path.

use serde::{Deserialize, Serialize};

use crate::{Group, Rules, Situation, Spawn, Ticks, UnitKind, Wave};

/// A wave is spread over no more than this, unless the least spacing makes it.
const LONGEST_ENTRY: Ticks = Ticks::from_seconds(30);

/// The order and spacing of a wave, each from 0 to [`Timing::STEPS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Timing {
    /// From cheapest first, through evenly mixed, to dearest first.
    order: u8,
    /// From the least spacing of the rules to the most.
    spacing: u8,
}

impl Timing {
    const STEPS: u32 = 20;

    fn gap(self, rules: &Rules, units: u32) -> u32 {
        let [Ticks(least), Ticks(most)] = rules.spacing;
        // Squared, because a tick matters more to a tight file than to a loose one.
        let gap = least + (most - least) * u32::from(self.spacing).pow(2) / Self::STEPS.pow(2);
        gap.min(LONGEST_ENTRY.0 / units.max(1)).max(least)
    }

    /// So many of each unit, in single file.
    pub fn arrange(self, rules: &Rules, counts: [u32; 6]) -> Wave {
        // Each kind is spread over a stretch of 1,000, and `order` slides the stretches apart.
        let slide = (i32::from(self.order) * 2 - Self::STEPS as i32) * 1000 / Self::STEPS as i32;
        let (mut spawns, mut start) = (Vec::new(), 10_000);
        for unit in rules.dearest_first() {
            let count = counts[unit as usize];
            for n in 0..count {
                spawns.push(Spawn { at: Ticks(start as u32 + (1000 * n + 500) / count), unit });
            }
            start += if count > 0 { slide } else { 0 };
        }
        let gap = self.gap(rules, spawns.len() as u32);
        Wave::new(spawns).spaced(gap)
    }
}

/// What an evolved director asks for. Without a timing, it is the paper's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recipe {
    pub priorities: [f64; 6],
    pub timing: Option<Timing>,
    /// Whether to keep each unit to half of the level's points, where the budget can be spent so.
    pub varied: bool,
}

impl Recipe {
    /// From six priorities, an order and a spacing, each from 0 to 1.
    pub fn new(outputs: [f32; 8], varied: bool) -> Self {
        let step = |output: f32| (output * Timing::STEPS as f32 + 0.5) as u8;
        let timing = Some(Timing { order: step(outputs[6]), spacing: step(outputs[7]) });
        Self { priorities: std::array::from_fn(|unit| outputs[unit].into()), timing, varied }
    }

    /// How many of each unit it buys singly with `budget`.
    pub fn units(&self, situation: &Situation, budget: u32) -> [u32; 6] {
        let (rules, unlocked) = (situation.rules, situation.unlocked());
        let most = if self.varied { situation.varied() } else { unlocked };
        let counts = Wave::allocate_within(rules, budget, self.priorities, most);
        let left = budget - rules.points(counts);
        let rest = Wave::allocate_within(rules, left, self.priorities, unlocked);
        std::array::from_fn(|unit| counts[unit] + rest[unit])
    }

    /// The designer's sub-waves for as long as one can be paid for, and then single units.
    pub fn wave(&self, situation: &Situation) -> Wave {
        let rules = situation.rules;
        let mut offers: Vec<Offer> = Vec::new();
        for groups in &rules.subwaves {
            if groups.iter().all(|group| rules.is_unlocked(group.unit, situation.wave)) {
                offers.push(Offer::new(rules, groups, self.priorities));
            }
        }
        let pause = self.timing.map_or(rules.usual_gap().0, |timing| timing.gap(rules, 1));
        let (mut spawns, mut left, mut start) = (Vec::new(), situation.budget, 0);
        while let Some(offer) = (offers.iter_mut().filter(|offer| offer.points <= left))
            .reduce(|best, offer| if offer.claim() > best.claim() { offer } else { best })
        {
            (offer.bought, left) = (offer.bought + 1, left - offer.points);
            let mut last = start;
            for &Group { unit, count, at, gap } in offer.groups {
                for n in 0..count {
                    let at = start + at.0 + n * gap.0;
                    spawns.push(Spawn { at: Ticks(at), unit });
                    last = last.max(at);
                }
            }
            start = last + pause;
        }
        for spawn in Wave::timed(rules, self.units(situation, left), self.timing).spawns() {
            spawns.push(Spawn { at: Ticks(start + spawn.at.0), ..*spawn });
        }
        Wave::new(spawns)
    }
}

/// A sub-wave that the wave may use.
struct Offer<'a> {
    groups: &'a [Group],
    points: u32,
    /// The mean priority of its points.
    priority: f64,
    bought: u32,
}

impl<'a> Offer<'a> {
    fn new(rules: &Rules, groups: &'a [Group], priorities: [f64; 6]) -> Self {
        let price = |unit: UnitKind| rules.units[unit].points;
        let (mut points, mut wanted) = (0, 0.0);
        for group in groups {
            points += group.count * price(group.unit);
            wanted += f64::from(group.count * price(group.unit)) * priorities[group.unit as usize];
        }
        Self { groups, points, priority: wanted / f64::from(points), bought: 0 }
    }

    /// Serving the highest claim each time shares the points in proportion to priority.
    fn claim(&self) -> f64 {
        self.priority / f64::from((2 * self.bought + 1) * self.points)
    }
}
