use std::sync::Arc;

use crate::{Cell, Ground, Gun, Milli, Rules, Span, TowerKind, Track};

/// A tower on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tower {
    pub cell: Cell,
    pub kind: TowerKind,
    pub upgraded: bool,
    /// Its gun, with any upgrade counted in.
    pub gun: Option<Gun>,
    /// How much faster it fires, thanks to a tower nearby.
    pub boost: Milli,
    /// The stretches of the path in its range.
    pub spans: Vec<Span>,
}

impl Tower {
    /// [`Gun::damage_per_second`], with its boost.
    pub fn damage_per_second(&self) -> f64 {
        self.gun.map_or(0.0, |gun| gun.damage_per_second() * (1.0 + self.boost.value()))
    }
}

/// A stretch of the path with one speed. It starts where the one before it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zone {
    /// The first step past it.
    pub end: u32,
    pub slow: Milli,
}

/// Towers on a track, with all that follows from where they stand. Money is no concern of its.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    track: Arc<Track>,
    towers: Vec<Tower>,
    zones: Vec<Zone>,
}

impl Layout {
    pub fn new(track: Arc<Track>) -> Self {
        let zones = vec![Zone { end: track.length(), slow: Milli(0) }];
        Self { track, towers: Vec::new(), zones }
    }

    #[inline]
    pub fn track(&self) -> &Arc<Track> {
        &self.track
    }

    /// Oldest first, which is the order they fire in within a tick.
    #[inline]
    pub fn towers(&self) -> &[Tower] {
        &self.towers
    }

    pub fn tower(&self, cell: Cell) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.cell == cell)
    }

    /// Whether a tower can stand here.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.track.ground(cell) == Some(Ground::Open) && self.tower(cell).is_none()
    }

    /// The towers of each kind, an upgraded one counted twice: the paper's six inputs.
    pub fn counts(&self) -> [u32; 6] {
        let mut counts = [0; 6];
        for tower in &self.towers {
            counts[tower.kind as usize] += 1 + u32::from(tower.upgraded);
        }
        counts
    }

    /// Adds a tower, and says whether the cell was free for it.
    pub fn build(&mut self, rules: &Rules, cell: Cell, kind: TowerKind) -> bool {
        let free = self.is_free(cell);
        if free {
            let spans = self.track.spans(cell, rules.towers[kind].range);
            let gun = rules.gun(kind, false);
            self.towers.push(Tower { cell, kind, upgraded: false, gun, boost: Milli(0), spans });
            self.spread_auras(rules);
        }
        free
    }

    pub fn upgrade(&mut self, rules: &Rules, cell: Cell) {
        for tower in self.towers.iter_mut().filter(|tower| tower.cell == cell) {
            (tower.upgraded, tower.gun) = (true, rules.gun(tower.kind, true));
        }
        self.spread_auras(rules);
    }

    pub fn remove(&mut self, rules: &Rules, cell: Cell) {
        self.towers.retain(|tower| tower.cell != cell);
        self.spread_auras(rules);
    }

    /// The zone that holds a spot short of the exit.
    #[inline]
    pub(crate) fn zone(&self, along: u32) -> Zone {
        self.zones[self.zones.partition_point(|zone| zone.end <= along)]
    }

    fn spread_auras(&mut self, rules: &Rules) {
        let (mut boosts, mut slows) = (Vec::new(), Vec::new());
        for tower in &self.towers {
            let stats = &rules.towers[tower.kind];
            if let Some(boost) = stats.boost {
                boosts.push((tower.cell, stats.range, boost.strength(tower.upgraded)));
            }
            if let Some(slow) = stats.slow {
                slows.extend(tower.spans.iter().map(|&span| (span, slow.strength(tower.upgraded))));
            }
        }
        for tower in &mut self.towers {
            let near = boosts
                .iter()
                .filter(|(cell, range, _)| *cell != tower.cell && cell.reaches(tower.cell, *range));
            tower.boost = near.map(|boost| boost.2).max().unwrap_or_default();
        }
        self.zones = zones(&slows, self.track.length());
    }
}

/// Cuts the path wherever the strongest slow changes.
fn zones(slows: &[(Span, Milli)], length: u32) -> Vec<Zone> {
    let mut edges: Vec<(u32, bool, Milli)> = slows
        .iter()
        .flat_map(|&(span, slow)| [(span.from, true, slow), (span.to + 1, false, slow)])
        .filter(|edge| edge.0 < length)
        .chain([(length, true, Milli(0))])
        .collect();
    edges.sort_unstable();
    let (mut zones, mut active) = (Vec::<Zone>::new(), Vec::new());
    for (end, starts, strength) in edges {
        let slow = active.last().copied().unwrap_or_default();
        match zones.last_mut() {
            Some(last) if last.slow == slow || last.end == end => last.end = end,
            _ => zones.push(Zone { end, slow }),
        }
        let index = active.partition_point(|&other| other < strength);
        if starts {
            active.insert(index, strength);
        } else {
            active.remove(index);
        }
    }
    zones
}
