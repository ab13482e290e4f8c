/// One output of a linear model: weights · input + bias.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Linear {
    pub weights: Vec<f64>,
    bias: f64,
}

impl Linear {
    pub fn new(inputs: usize) -> Self {
        Self { weights: vec![0.0; inputs], bias: 0.0 }
    }

    #[inline]
    pub fn at(&self, input: &[f64]) -> f64 {
        dot(&self.weights, input) + self.bias
    }

    /// Adds `amount` times the output's gradient at `input`.
    #[inline]
    pub fn nudge(&mut self, input: &[f64], amount: f64) {
        for (weight, x) in self.weights.iter_mut().zip(input) {
            *weight += amount * x;
        }
        self.bias += amount;
    }
}

/// Sums in four lanes, in a fixed order: it vectorises, and rounds alike on every platform.
#[inline]
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    debug_assert_eq!(a.len(), b.len());
    let ((a_fours, a_rest), (b_fours, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut lanes = [0.0; 4];
    for (a, b) in a_fours.iter().zip(b_fours) {
        for lane in 0..4 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    let sum = (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
    a_rest.iter().zip(b_rest).fold(sum, |sum, (a, b)| sum + a * b)
}
