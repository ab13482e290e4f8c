use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{Cell, Layout, Map, Rules, TowerKind, Track};

/// The boards that a director trains on: `samples/defense/lanes.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lanes {
    pub map: Map,
    /// Where towers go, in the order that they are filled.
    sites: Vec<Cell>,
    first: [Lane; Self::COUNT],
    harder: [Lane; Self::COUNT],
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lane {
    pub name: String,
    /// The points that a wave may spend here.
    pub budget: u32,
    /// The counts that a director sees. Each two are built as one upgraded tower.
    towers: BTreeMap<TowerKind, u32>,
}

impl Lanes {
    pub const COUNT: usize = 10;

    pub fn shipped() -> Self {
        serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/lanes.json")))
            .expect("the shipped lanes are tested")
    }

    /// The lanes that training begins on, or the harder ones that it ends on.
    pub fn stage(&self, harder: bool) -> &[Lane; Self::COUNT] {
        if harder { &self.harder } else { &self.first }
    }

    /// Builds a lane's towers, the kinds taking turns at the sites.
    pub fn layout(&self, rules: &Rules, lane: &Lane) -> Layout {
        self.build(rules, TowerKind::ALL.map(|kind| lane.towers.get(&kind).copied().unwrap_or(0)))
    }

    /// The same for any counts, until the sites run out.
    pub fn build(&self, rules: &Rules, counts: [u32; 6]) -> Layout {
        let mut towers = Vec::new();
        for (kind, count) in TowerKind::ALL.into_iter().zip(counts) {
            towers.extend((0..count).step_by(2).map(|turn| (turn, kind, turn + 1 < count)));
        }
        towers.sort_unstable();
        let mut layout = Layout::new(Track::new(&self.map));
        for (&cell, (_, kind, upgraded)) in self.sites.iter().zip(towers) {
            layout.build(rules, cell, kind);
            if upgraded {
                layout.upgrade(rules, cell);
            }
        }
        layout
    }
}

#[test]
fn every_lane_is_built_whole_and_each_harder_one_costs_more() {
    let (lanes, rules) = (Lanes::shipped(), crate::Shipped::Scripted.defense().rules);
    let worth = |lane: &Lane| {
        let layout = lanes.layout(&rules, lane);
        let counts = TowerKind::ALL.map(|kind| lane.towers.get(&kind).copied().unwrap_or(0));
        assert_eq!(layout.counts(), counts, "{}", lane.name);
        layout.towers().iter().map(|tower| rules.worth(tower.kind, tower.upgraded)).sum::<u32>()
    };
    assert!(
        lanes.first.iter().zip(&lanes.harder).all(|(first, harder)| worth(first) < worth(harder))
    );
}
