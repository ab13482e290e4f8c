//! How many people a study needs.

use statrs::distribution::{ChiSquared, Continuous, ContinuousCDF, Normal};

use super::statistics::{LEVEL, students};
use crate::{Design, Results};

/// What a researcher expects of a study, in scale points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    pub design: Design,
    /// The standard deviation of scores in an arm.
    pub sd: f64,
    /// Between one person's scores in two arms. It matters only within participants.
    pub correlation: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// To find a true difference of this `size` with one of so many `tests`. Holm's correction is
    /// taken at its strictest, which is when no other test finds anything.
    Difference { size: f64, tests: u32 },
    /// To show equivalence when the arms are truly the same.
    Equivalence { margin: f64 },
}

impl Forecast {
    /// The chance of achieving the aim with at least two `people` in each arm.
    ///
    /// ```
    /// # use study::{Design, analysis::{Aim, Forecast}};
    /// let forecast = Forecast { design: Design::Between, sd: 1.0, correlation: 0.0 };
    /// let medium = Aim::Difference { size: 0.5, tests: 1 };
    /// assert_eq!((forecast.power(medium, 11) * 100.0).round(), 20.0);
    /// assert_eq!(forecast.people(medium, 0.8), Some(64));
    /// ```
    pub fn power(&self, aim: Aim, people: u32) -> f64 {
        let n = f64::from(people);
        let (df, variance) = match self.design {
            Design::Between => (2.0 * n - 2.0, 2.0),
            Design::Within => (n - 1.0, 2.0 * (1.0 - self.correlation)),
        };
        let error = self.sd * (variance / n).sqrt();
        let normal = Normal::standard();
        match aim {
            Aim::Difference { size, tests } => {
                let bar = students(df).inverse_cdf(1.0 - LEVEL / 2.0 / f64::from(tests));
                let shift = size / error;
                over_spreads(df, |s| normal.sf(bar * s - shift) + normal.cdf(-bar * s - shift))
            }
            Aim::Equivalence { margin } => {
                let bar = students(df).inverse_cdf(1.0 - LEVEL);
                over_spreads(df, |s| (2.0 * normal.cdf(margin / error - bar * s) - 1.0).max(0.0))
            }
        }
    }

    /// The fewest people in each arm who give this `power`, unless no study could hold them.
    pub fn people(&self, aim: Aim, power: f64) -> Option<u32> {
        let sizes: Vec<u32> = (2..=Results::MOST_RECORDS as u32).collect();
        sizes.get(sizes.partition_point(|&people| self.power(aim, people) < power)).copied()
    }
}

/// The mean of `chance(s)`, where `s` is a sample's standard deviation over the true one.
fn over_spreads(df: f64, chance: impl Fn(f64) -> f64) -> f64 {
    const SLICES: u32 = 1_000;
    let squares = ChiSquared::new(df).expect("the degrees of freedom are positive");
    let reach = 6.0 / df.sqrt();
    let low = (1.0 - reach).max(0.0);
    let width = (1.0 + reach - low) / f64::from(SLICES);
    let slices = (0..SLICES).map(|slice| low + (f64::from(slice) + 0.5) * width);
    slices.map(|s| chance(s) * squares.ln_pdf(df * s * s).exp() * 2.0 * df * s * width).sum()
}
