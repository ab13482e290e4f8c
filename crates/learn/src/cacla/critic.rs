use super::linear::Linear;

/// A TD error beyond this has left any scale that a reward could give it.
const RUNAWAY: f64 = 1e15;

/// A linear value function, learnt by TD(0). Its features make it V(s) or Q(s, a).
#[derive(Clone, Debug, PartialEq)]
pub struct Critic {
    value: Linear,
    rate: f64,
    discount: f64,
    variance_rate: f64,
    variance: f64,
}

/// What a critic made of one transition.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    /// What it had expected.
    pub value: f64,
    /// δ = reward + γ · next value − value.
    pub td_error: f64,
    /// The running mean of δ², which starts at 1.
    pub variance: f64,
    /// How many updates the actor is due: ⌈δ ÷ √variance⌉ if δ is positive, or else none.
    pub repeats: f64,
}

/// The values have grown without bound, so nothing more can be learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diverged;

impl Critic {
    pub fn new(inputs: usize, rate: f64, discount: f64, variance_rate: f64) -> Self {
        Self { value: Linear::new(inputs), rate, discount, variance_rate, variance: 1.0 }
    }

    /// Learns from one transition. After an error the critic is as it was.
    pub fn learn(&mut self, from: &[f64], reward: f64, to: &[f64]) -> Result<Lesson, Diverged> {
        let value = self.value.at(from);
        let td_error = reward + self.discount * self.value.at(to) - value;
        if !(-RUNAWAY..=RUNAWAY).contains(&td_error) {
            return Err(Diverged);
        }
        self.value.nudge(from, self.rate * td_error);
        self.variance += self.variance_rate * (td_error * td_error - self.variance);
        let spread = self.variance.sqrt().max(f64::EPSILON);
        let repeats = (td_error.max(0.0) / spread).ceil();
        Ok(Lesson { value, td_error, variance: self.variance, repeats })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_reward_is_worth_its_discounted_sum() {
        let mut critic = Critic::new(1, 0.1, 0.9, 0.01);
        let last = (0..2_000).map(|_| critic.learn(&[1.0], -2.0, &[1.0]).unwrap()).last().unwrap();
        assert!((last.value + 20.0).abs() < 1e-6);
        assert!(last.variance < 1e-6);
    }

    #[test]
    fn only_good_surprises_are_repeated_and_large_ones_more() {
        let repeats =
            |reward| Critic::new(0, 0.1, 0.9, 0.001).learn(&[], reward, &[]).unwrap().repeats;
        assert_eq!([-5.0, 0.0, 0.1, 2.5].map(repeats), [0.0, 0.0, 1.0, 3.0]);
    }

    #[test]
    fn runaway_values_are_reported() {
        let mut critic = Critic::new(1, 5.0, 0.0, 0.01);
        assert!((0..100).any(|_| critic.learn(&[1.0], 1.0, &[1.0]) == Err(Diverged)));
        assert_eq!(Critic::new(0, 0.1, 0.0, 0.01).learn(&[], f64::NAN, &[]), Err(Diverged));
    }
}
