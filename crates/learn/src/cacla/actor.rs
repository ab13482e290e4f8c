use game::Stream;

use super::linear::{Linear, dot};
use crate::fill_gaussian;

/// A linear policy, μ(s) = θ·s + b. It starts at zero.
#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    outputs: Vec<Linear>,
}

impl Actor {
    pub fn new(inputs: usize, outputs: usize) -> Self {
        Self { outputs: vec![Linear::new(inputs); outputs] }
    }

    pub fn weight(&self, output: usize, input: usize) -> f64 {
        self.outputs[output].weights[input]
    }

    /// Draws `action` from N(μ(state), σ²).
    pub fn explore(&self, state: &[f64], sigma: f64, stream: &mut Stream, action: &mut [f64]) {
        fill_gaussian(action, stream);
        for (action, output) in action.iter_mut().zip(&self.outputs) {
            *action = output.at(state) + sigma * *action;
        }
    }

    /// Van Hasselt and Wiering's update, θ += rate · (a − μ) · ∇μ, made `repeats` times over.
    ///
    /// Each repeat closes the same share of what is left of the gap, so all are made at once. No
    /// rate or number of repeats takes μ past the action.
    pub fn imitate(&mut self, state: &[f64], action: &[f64], rate: f64, repeats: f64) {
        if repeats > 0.0 {
            let reach = dot(state, state) + 1.0;
            let left = libm::pow((1.0 - rate * reach).max(0.0), repeats);
            self.approach(state, action, (1.0 - left) / reach);
        }
    }

    /// Liu and Chen's update, θ += rate · repeats · ∇ log π. It grows as 1/σ² and can overshoot.
    pub fn ascend(&mut self, state: &[f64], action: &[f64], sigma: f64, rate: f64, repeats: f64) {
        if repeats > 0.0 {
            self.approach(state, action, rate * repeats / (sigma * sigma));
        }
    }

    fn approach(&mut self, state: &[f64], action: &[f64], step: f64) {
        for (output, action) in self.outputs.iter_mut().zip(action) {
            output.nudge(state, step * (action - output.at(state)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STATE: [f64; 5] = [0.5, -1.0, 0.25, 0.0, 1.0];

    #[test]
    fn repeats_at_once_equal_repeats_one_by_one() {
        let (mut at_once, mut one_by_one) = (Actor::new(5, 1), Actor::new(5, 1));
        at_once.imitate(&STATE, &[3.0], 0.1, 4.0);
        (0..4).for_each(|_| one_by_one.approach(&STATE, &[3.0], 0.1));
        assert!((at_once.weight(0, 1) - one_by_one.weight(0, 1)).abs() < 1e-12);
    }

    #[test]
    fn imitation_never_overshoots() {
        let mut actor = Actor::new(5, 1);
        actor.imitate(&STATE, &[3.0], 50.0, 1e9);
        assert!((actor.outputs[0].at(&STATE) - 3.0).abs() < 1e-12);
    }

    #[test]
    fn the_policy_gradient_divides_by_the_variance_of_the_noise() {
        let mut actor = Actor::new(5, 1);
        actor.ascend(&STATE, &[3.0], 0.5, 0.01, 2.0);
        assert!((actor.weight(0, 0) - 0.01 * 2.0 * 3.0 / 0.25 * 0.5).abs() < 1e-12);
    }
}
