//! One arm against another, on one component.

use serde::{Deserialize, Serialize};

use super::statistics::{Estimate, LEVEL, hedges_g, mann_whitney_p, mean, wilcoxon_p};
use crate::Design;
use crate::wording::decimal;

/// Below this many, people may agree by luck, which Welch's test takes for precision.
const FEW: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Different,
    Equivalent,
    #[default]
    Inconclusive,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Different => "Different",
            Self::Equivalent => "Equivalent",
            Self::Inconclusive => "Inconclusive",
        }
    }
}

/// Whatever cannot be worked out is `None`, and the sentence says why.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub first: String,
    pub second: String,
    /// Within participants, how many people have a score in both arms.
    pub pairs: Option<u32>,
    /// The first arm minus the second.
    pub difference: Option<f64>,
    pub ci95: Option<[f64; 2]>,
    /// It lies inside the margin exactly when the equivalence test passes.
    pub ci90: Option<[f64; 2]>,
    pub hedges_g: Option<f64>,
    pub t: Option<f64>,
    pub df: Option<f64>,
    /// Between participants.
    pub welch_p: Option<f64>,
    /// Within participants.
    pub paired_p: Option<f64>,
    pub holm_p: Option<f64>,
    /// Mann–Whitney or Wilcoxon, unadjusted.
    pub rank_p: Option<f64>,
    pub tost_p: Option<f64>,
    /// Where one arm is small and at most half the other, the same two tests with a pooled standard
    /// deviation. A verdict must pass these too.
    pub pooled_p: Option<f64>,
    pub pooled_tost_p: Option<f64>,
    pub verdict: Verdict,
    pub sentence: String,
}

impl Comparison {
    /// From each person's score in each arm. It has no verdict until it is [judged](Self::judge).
    pub(super) fn new(
        names: [&str; 2],
        scores: [&[Option<f64>]; 2],
        design: Design,
        margin: f64,
    ) -> Self {
        let paired = design == Design::Within;
        let [first, second] = [0, 1].map(|side| -> Vec<f64> {
            let both = scores[side].iter().zip(scores[1 - side]);
            both.filter_map(|(own, other)| own.filter(|_| !paired || other.is_some())).collect()
        });
        let (estimate, rank_p) = if paired {
            let changes: Vec<f64> = first.iter().zip(&second).map(|(a, b)| a - b).collect();
            (Estimate::of_mean(&changes), wilcoxon_p(&changes))
        } else {
            (Estimate::welch(&first, &second), mann_whitney_p(&first, &second))
        };
        let p = estimate.map(Estimate::p);
        let (fewer, more) = (first.len().min(second.len()), first.len().max(second.len()));
        let pooled = Estimate::pooled(&first, &second).filter(|_| fewer < FEW && 2 * fewer <= more);
        Self {
            first: names[0].to_owned(),
            second: names[1].to_owned(),
            pairs: paired.then_some(first.len() as u32),
            difference: mean(&first).zip(mean(&second)).map(|(a, b)| a - b),
            ci95: estimate.map(|estimate| estimate.interval(0.95)),
            ci90: estimate.map(|estimate| estimate.interval(0.90)),
            hedges_g: hedges_g(&first, &second),
            t: estimate.map(Estimate::t),
            df: estimate.map(|estimate| estimate.df),
            welch_p: p.filter(|_| !paired),
            paired_p: p.filter(|_| paired),
            holm_p: None,
            rank_p: estimate.and(rank_p),
            tost_p: estimate.map(|estimate| estimate.tost_p(margin)),
            pooled_p: pooled.map(Estimate::p),
            pooled_tost_p: pooled.map(|pooled| pooled.tost_p(margin)),
            verdict: Verdict::Inconclusive,
            sentence: format!(
                "No test is possible: {}.",
                obstacle(names, [first.len(), second.len()], paired)
            ),
        }
    }

    /// The unadjusted p-value of whichever t-test was made.
    pub fn p(&self) -> Option<f64> {
        self.welch_p.or(self.paired_p)
    }

    pub(super) fn judge(&mut self, holm_p: f64, margin: f64) {
        let (Some(difference), Some(interval)) = (self.difference, self.ci95) else { return };
        let passes = |p: Option<f64>| p.is_some_and(|p| p < LEVEL);
        let (first, second) = (&self.first, &self.second);
        let [low, high] = interval.map(|end| decimal(end, 2));
        let (size, way) =
            (decimal(difference.abs(), 2), if difference < 0.0 { "lower" } else { "higher" });
        let seen = format!("“{first}” was rated {size} points {way} than “{second}”");
        self.holm_p = Some(holm_p);
        let second_opinion = match holm_p < LEVEL {
            true => self.pooled_p.zip(self.p()).map(|(pooled, p)| pooled * holm_p / p),
            false => self.pooled_tost_p.filter(|_| passes(self.tost_p)),
        };
        (self.verdict, self.sentence) = if second_opinion.is_some_and(|p| p >= LEVEL) {
            let sentence = "We cannot tell yet. A verdict would rest on a few people in one arm \
                            agreeing closely, which may be luck.";
            (Verdict::Inconclusive, sentence.to_owned())
        } else if holm_p < LEVEL {
            let mut sentence = format!("{seen}, which is more than chance explains.");
            if passes(self.tost_p) {
                sentence += &format!(" It is still inside the margin of ±{margin}.");
            }
            if !passes(self.rank_p) {
                sentence += " The rank test does not confirm it, so take it with care.";
            }
            (Verdict::Different, sentence)
        } else if passes(self.tost_p) {
            let sentence = format!(
                "“{first}” and “{second}” were rated alike: any real difference is very likely \
                 under {margin} points."
            );
            (Verdict::Equivalent, sentence)
        } else {
            let doubt = match passes(self.p()) {
                true => "among this many tests, that could be chance".to_owned(),
                false => {
                    format!("“{first}” minus “{second}” could be anything from {low} to {high}")
                }
            };
            let seen = if size == "0.00" { "The means are level".to_owned() } else { seen };
            (Verdict::Inconclusive, format!("We cannot tell yet. {seen}, but {doubt}."))
        };
    }
}

/// What stands in the way of a test, if anything does.
fn obstacle(names: [&str; 2], sizes: [usize; 2], paired: bool) -> String {
    let fewest = usize::from(sizes[1] < sizes[0]);
    let place = match paired {
        true => format!("both “{}” and “{}”", names[0], names[1]),
        false => format!("“{}”", names[fewest]),
    };
    match sizes[fewest] {
        0 => format!("nobody has a score in {place}"),
        1 => format!("only one person has a score in {place}, and a test needs two"),
        _ if paired => "everyone's two scores differ by the same amount, so there is no spread \
                        to judge chance by"
            .to_owned(),
        _ => {
            "within each arm everyone has the same score, so there is no spread to judge chance by"
                .to_owned()
        }
    }
}
