//! The tests themselves, on plain numbers. Where one is undefined it gives `None`, never NaN.

use statrs::distribution::{ContinuousCDF, Normal, StudentsT};

/// The level of every test.
pub const LEVEL: f64 = 0.05;
/// Scores are ratios of small whole numbers, so a variance below this is rounding error.
const NO_VARIANCE: f64 = 1e-18;

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

pub fn variance(values: &[f64]) -> Option<f64> {
    let mean = mean(values).filter(|_| values.len() > 1)?;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    Some(Some(squares / (values.len() - 1) as f64).filter(|&v| v > NO_VARIANCE).unwrap_or(0.0))
}

pub fn students(df: f64) -> StudentsT {
    StudentsT::new(0.0, 1.0, df).expect("the degrees of freedom are positive")
}

/// A mean or a difference of means, with its standard error.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub value: f64,
    pub error: f64,
    pub df: f64,
}

impl Estimate {
    pub fn of_mean(values: &[f64]) -> Option<Self> {
        let (n, variance) = (values.len() as f64, variance(values).filter(|&v| v > 0.0)?);
        Some(Self { value: mean(values)?, error: (variance / n).sqrt(), df: n - 1.0 })
    }

    /// The first mean minus the second, with the Welch–Satterthwaite degrees of freedom.
    pub fn welch(first: &[f64], second: &[f64]) -> Option<Self> {
        let (n, m) = (first.len() as f64, second.len() as f64);
        let (a, b) = (variance(first)? / n, variance(second)? / m);
        let value = mean(first)? - mean(second)?;
        (a + b > 0.0).then(|| Self {
            value,
            error: (a + b).sqrt(),
            df: (a + b).powi(2) / (a * a / (n - 1.0) + b * b / (m - 1.0)),
        })
    }

    /// The first mean minus the second, if both arms have the same spread.
    pub fn pooled(first: &[f64], second: &[f64]) -> Option<Self> {
        let (n, m) = (first.len() as f64, second.len() as f64);
        let error = pooled_sd(first, second)? * (1.0 / n + 1.0 / m).sqrt();
        Some(Self { value: mean(first)? - mean(second)?, error, df: n + m - 2.0 })
    }

    pub fn t(self) -> f64 {
        self.value / self.error
    }

    /// Two-sided, against zero.
    pub fn p(self) -> f64 {
        2.0 * students(self.df).sf(self.t().abs())
    }

    /// The larger of the two one-sided p-values against `±margin`.
    pub fn tost_p(self, margin: f64) -> f64 {
        students(self.df).sf((margin - self.value.abs()) / self.error)
    }

    pub fn interval(self, confidence: f64) -> [f64; 2] {
        let reach = students(self.df).inverse_cdf(0.5 + confidence / 2.0) * self.error;
        [self.value - reach, self.value + reach]
    }
}

fn pooled_sd(first: &[f64], second: &[f64]) -> Option<f64> {
    let (n, m) = (first.len() as f64 - 1.0, second.len() as f64 - 1.0);
    let pooled = (n * variance(first)? + m * variance(second)?) / (n + m);
    (pooled > 0.0).then(|| pooled.sqrt())
}

/// The difference in pooled standard deviations, with the usual correction for small samples.
pub fn hedges_g(first: &[f64], second: &[f64]) -> Option<f64> {
    let df = (first.len() + second.len()) as f64 - 2.0;
    Some(
        (mean(first)? - mean(second)?) / pooled_sd(first, second)? * (1.0 - 3.0 / (4.0 * df - 1.0)),
    )
}

/// From one column of ratings for each item.
pub fn cronbach_alpha(items: &[Vec<f64>]) -> Option<f64> {
    let k = items.len() as f64;
    let totals: Vec<f64> =
        (0..items.first()?.len()).map(|row| items.iter().map(|item| item[row]).sum()).collect();
    let whole = variance(&totals).filter(|&whole| whole > 0.0 && k > 1.0)?;
    let apart: f64 = items.iter().filter_map(|item| variance(item)).sum();
    Some(k / (k - 1.0) * (1.0 - apart / whole))
}

/// Holm's adjusted p-values, in the order given.
pub fn holm(p: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..p.len()).collect();
    order.sort_by(|&a, &b| p[a].total_cmp(&p[b]));
    let (mut adjusted, mut highest) = (vec![0.0; p.len()], 0.0_f64);
    for (rank, index) in order.into_iter().enumerate() {
        highest = highest.max(p[index] * (p.len() - rank) as f64);
        adjusted[index] = highest.min(1.0);
    }
    adjusted
}

/// The sum of the mid-ranks of the marked values, and the sum of t³ − t over each tie of t values.
fn ranks(values: impl Iterator<Item = (f64, bool)>) -> (f64, f64) {
    let mut values: Vec<(i64, bool)> =
        values.map(|(value, marked)| (exact(value), marked)).collect();
    values.sort_unstable();
    let (mut below, mut sum, mut ties) = (0.0, 0.0, 0.0);
    for tie in values.chunk_by(|a, b| a.0 == b.0) {
        let size = tie.len() as f64;
        sum += tie.iter().filter(|value| value.1).count() as f64 * (below + (size + 1.0) / 2.0);
        ties += size.powi(3) - size;
        below += size;
    }
    (sum, ties)
}

/// Makes 1.2 − 1.0 tie with 2.2 − 2.0.
fn exact(value: f64) -> i64 {
    (value * 1e9).round() as i64
}

/// Two-sided, by the normal approximation with a correction for continuity.
fn rank_p(excess: f64, variance: f64) -> Option<f64> {
    let z = (excess.abs() - 0.5).max(0.0) / variance.sqrt();
    (variance > 1e-9).then(|| 2.0 * Normal::standard().sf(z))
}

pub fn mann_whitney_p(first: &[f64], second: &[f64]) -> Option<f64> {
    let (n, m) = (first.len() as f64, second.len() as f64);
    let (sum, ties) =
        ranks(first.iter().map(|&value| (value, true)).chain(second.iter().map(|&v| (v, false))));
    let all = n + m;
    rank_p(sum - n * (all + 1.0) / 2.0, n * m / 12.0 * (all + 1.0 - ties / (all * (all - 1.0))))
}

/// The signed-rank test. Differences of zero are dropped.
pub fn wilcoxon_p(differences: &[f64]) -> Option<f64> {
    let changed = differences.iter().filter(|&&difference| exact(difference) != 0);
    let n = changed.clone().count() as f64;
    let (sum, ties) = ranks(changed.map(|difference| (difference.abs(), *difference > 0.0)));
    rank_p(sum - n * (n + 1.0) / 4.0, (n * (n + 1.0) * (2.0 * n + 1.0) - ties / 2.0) / 24.0)
}

/// An exact two-sided test: the chance of any of the `counts` that is no likelier than `seen`.
pub fn exact_p(
    seen: u64,
    counts: impl Iterator<Item = u64>,
    ln_chance: impl Fn(u64) -> f64,
) -> f64 {
    let limit = ln_chance(seen) + 1e-7;
    counts.map(ln_chance).filter(|&ln| ln <= limit).map(f64::exp).sum::<f64>().min(1.0)
}
