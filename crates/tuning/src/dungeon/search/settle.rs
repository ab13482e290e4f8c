//! Brings one room to its target, for the heroes who reach it.

use dungeon::Room;

use super::Searcher;
use super::crowd::Reading;
use super::draft::{Drafter, Lever, dullness};

/// The most tries along one lever.
const PULLS: u32 = 9;
/// How many times wider the tolerance is while a shape is sought.
const ROUGH: f64 = 2.5;
/// The shapes tried after the first on target, for one that is better to play.
const POLISH: u32 = 5;
/// What a unit of oddness costs, in squared tolerances.
const TASTE: f64 = 0.2;

/// The best version of a room so far.
struct Best {
    room: Room,
    reading: Reading,
    cost: f64,
}

impl Searcher {
    /// Unless the room is near enough as it stands, finds a shape for it by rough readings, which
    /// are cheap, and then trims that by fine ones.
    pub(super) async fn settle(&mut self, index: usize, shapes: u32) {
        let Some(reading) = self.astray(index).await else { return };
        let fine = self.tolerance;
        self.tolerance = ROUGH * fine;
        self.explore(index, reading, shapes, POLISH).await;
        self.tolerance = fine;
        if self.misses[index].abs() <= 2.0 * ROUGH * fine
            && let Some(reading) = self.astray(index).await
        {
            self.explore(index, reading, shapes, 0).await;
        }
    }

    /// Reads the room as it stands. `None` if it is near enough to be left alone.
    async fn astray(&mut self, index: usize) -> Option<Reading> {
        let reading = self.read(index, &self.dungeon.rooms[index].clone(), |_| f64::INFINITY).await;
        self.misses[index] = reading.miss;
        (reading.miss.abs() > 1.5 * self.tolerance).then_some(reading)
    }

    /// Tries up to `shapes` shapes, but only `polish` more once one is on target.
    async fn explore(&mut self, index: usize, reading: Reading, shapes: u32, mut polish: u32) {
        let drafter = self.drafter(index);
        let room = self.dungeon.rooms[index].clone();
        let mut best = Best { cost: self.cost(&drafter, &room, &reading), room, reading };
        for tried in 0..shapes {
            let is_met = best.reading.miss.abs() <= self.tolerance;
            if self.is_spent() || (is_met && polish == 0) {
                break;
            }
            polish -= u32::from(is_met);
            let (shape, lever) = if tried == 0 {
                (drafter.timely(&best.room, &best.reading), Lever::ALL)
            } else {
                let afresh = self.whim.below(4) < if is_met { 2 } else { 1 };
                let origin = afresh.then(|| drafter.timely(&drafter.origin, &best.reading));
                let from = origin.as_ref().unwrap_or(&best.room);
                let daring = if is_met { 0.1 } else { (f64::from(tried) / 12.0).min(1.0) };
                let shape = drafter.varied(from, &best.reading, daring, &mut self.whim);
                (shape, Lever::any(from, &mut self.whim))
            };
            self.slide(index, &drafter, &shape, lever, &mut best).await;
        }
        self.misses[index] = best.reading.miss;
        self.place(index, best.room);
    }

    /// Pulls a lever further and further until the target is passed, and then halves the gap.
    async fn slide(
        &mut self,
        index: usize,
        drafter: &Drafter,
        shape: &Room,
        lever: Lever,
        best: &mut Best,
    ) {
        let (mut by, mut stride) = (0.0, 0.0);
        let mut ends: [Option<(f64, Room, f64)>; 2] = [None, None];
        for _ in 0..PULLS {
            let room = drafter.pulled(shape, lever, by);
            let known = ends.iter().flatten().find(|end| end.1 == room).map(|end| end.2);
            let miss = match known.or((room == best.room).then_some(best.reading.miss)) {
                Some(miss) => Some(miss),
                None => self.attempt(index, drafter, &room, best).await,
            };
            let Some(miss) = miss.filter(|miss| miss.abs() > self.tolerance) else { return };
            let target = room.target_deaths + 0.5;
            ends[usize::from(miss > 0.0)] = Some((by, room, miss));
            by = if let [Some(easy), Some(hard)] = &ends {
                f64::midpoint(easy.0, hard.0)
            } else {
                stride =
                    libm::log((target + miss) / target).abs().clamp(0.06, 1.0).max(2.0 * stride);
                by - stride * miss.signum()
            };
        }
    }

    /// Tries a room, keeps it if it is the best, and gives its miss. `None` if it is not worth a try.
    async fn attempt(
        &mut self,
        index: usize,
        drafter: &Drafter,
        room: &Room,
        best: &mut Best,
    ) -> Option<f64> {
        let allowed = best.cost - TASTE * drafter.oddness(room);
        if allowed <= 1.0 || !self.meter.take_try().await {
            return None;
        }
        let tolerance = self.tolerance;
        let mark = |reading: &Reading| match allowed - TASTE * dullness(room, reading) {
            allowed @ 1.0.. => allowed.sqrt() * tolerance,
            _ => f64::NEG_INFINITY,
        };
        let reading = self.read(index, room, mark).await;
        let (miss, cost) = (reading.miss, self.cost(drafter, room, &reading));
        if cost < best.cost {
            *best = Best { room: room.clone(), reading, cost };
        }
        Some(miss)
    }

    /// Reads a room as finely as its miss calls for, or until that is clearly above `mark`.
    pub(super) async fn read(
        &mut self,
        index: usize,
        room: &Room,
        mark: impl Fn(&Reading) -> f64,
    ) -> Reading {
        let effort = f64::from(self.effort);
        let finest = self.tolerance * (0.7 + 0.6 / effort);
        let is_enough = |reading: &Reading, error: f64| {
            let miss = reading.miss.abs();
            miss - error > mark(reading) || error <= finest.max(miss / (3.0 * effort))
        };
        let reading = self.crowd.read(&self.dungeon, index, room, is_enough).await;
        let [lowest, highest] = &mut self.reach[index];
        (*lowest, *highest) = (lowest.min(reading.miss), highest.max(reading.miss));
        reading
    }

    /// A miss in squared tolerances. All misses within the tolerance are as good as one another.
    pub(super) fn loss(&self, miss: f64) -> f64 {
        (miss * miss / (self.tolerance * self.tolerance)).max(1.0)
    }

    fn cost(&self, drafter: &Drafter, room: &Room, reading: &Reading) -> f64 {
        self.loss(reading.miss) + TASTE * (drafter.oddness(room) + dullness(room, reading))
    }
}
