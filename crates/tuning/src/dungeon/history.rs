use learn::cacla::Lesson;
use serde::{Deserialize, Serialize};

/// The most points that a history keeps, however long the run.
const POINTS: usize = 256;

/// What the paper charts in its Figures 3 to 8, and the size of the noise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Signals {
    /// The paper's reward: the score of the step's play.
    pub reward: f64,
    /// The critic's Q(s, a) or V(s).
    pub value: f64,
    pub td_error: f64,
    pub variance: f64,
    pub sigma: f64,
}

impl Signals {
    pub(super) fn new(reward: f64, lesson: &Lesson, sigma: f64) -> Self {
        let Lesson { value, td_error, variance, .. } = *lesson;
        Self { reward, value, td_error, variance, sigma }
    }

    pub(super) fn add(&mut self, other: &Self, share: f64) {
        self.reward += share * other.reward;
        self.value += share * other.value;
        self.td_error += share * other.td_error;
        self.variance += share * other.variance;
        self.sigma += share * other.sigma;
    }
}

/// The mean signals of the steps after the previous point, up to `step`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub step: u64,
    pub signals: Signals,
}

/// A whole run at a resolution that halves whenever it fills up.
pub(super) struct History {
    pub points: Vec<Point>,
    /// The steps in a point.
    stride: u64,
    open: Point,
}

impl History {
    pub fn new() -> Self {
        Self { points: Vec::new(), stride: 1, open: Point::default() }
    }

    pub fn record(&mut self, signals: &Signals) {
        self.open.step += 1;
        self.open.signals.add(signals, 1.0 / self.stride as f64);
        if !self.open.step.is_multiple_of(self.stride) {
            return;
        }
        self.points.push(self.open);
        self.open.signals = Signals::default();
        if self.points.len() == POINTS {
            let merge = |pair: &[Point; 2]| {
                let mut signals = Signals::default();
                pair.iter().for_each(|point| signals.add(&point.signals, 0.5));
                Point { step: pair[1].step, signals }
            };
            self.points = self.points.as_chunks().0.iter().map(merge).collect();
            self.stride *= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_is_kept_as_a_few_exact_means() {
        let mut history = History::new();
        for step in 1..=1_000_000 {
            history.record(&Signals { reward: f64::from(step), ..Signals::default() });
            assert!(history.points.len() < POINTS);
        }
        assert_eq!(history.points.last().unwrap().step, 244 * 4096);
        assert!(history.points.iter().all(|p| p.signals.reward == p.step as f64 - 2047.5));
    }
}
