//! Whether people could tell an agent's content from a script's.

use serde::{Deserialize, Serialize};
use statrs::distribution::{Binomial, Discrete, Hypergeometric};

use super::statistics::{LEVEL, exact_p};
use crate::wording::{count, p_value};
use crate::{Design, Maker, Record, Study};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guesses {
    pub arms: Vec<Said>,
    /// Guesses of "agent" or "script" about arms whose maker is known, and how many were right.
    pub made: u32,
    pub right: u32,
    /// The share that would be right if the same answers were dealt out at random. It is a half
    /// when both makers are guessed about equally often.
    pub chance: Option<f64>,
    /// Fisher's exact test or, within participants, the sign test over people.
    pub p: Option<f64>,
    pub sentence: String,
}

/// What people took one arm for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Said {
    pub arm: String,
    pub maker: Maker,
    pub agent: u32,
    pub script: u32,
    pub cannot_tell: u32,
}

impl Guesses {
    pub(super) fn of(study: &Study, records: &[&Record], arms: &[usize]) -> Self {
        // By arm, and by maker: each time counting what was said, in the order of `Maker`.
        let (mut by_arm, mut by_maker) = (vec![[0; 3]; arms.len()], [[0_u32; 3]; 3]);
        // People who said "agent" more of the agent's rounds than of the script's, and less.
        let (mut ahead, mut behind) = (0, 0);
        for record in records {
            let mut own = [[0; 3]; 3];
            for (round, arm) in study.order(record.group).into_iter().enumerate() {
                let Some(guess) = record.guess(round) else { continue };
                let maker = study.arms[arm].maker as usize;
                by_arm[arm][guess as usize] += 1;
                by_maker[maker][guess as usize] += 1;
                own[maker][guess as usize] += 1;
            }
            let lean =
                |[agent, script, unsure]: [i32; 3]| (agent - script, agent + script + unsure);
            let ((of_agents, agents), (of_scripts, scripts)) = (lean(own[0]), lean(own[1]));
            ahead += u64::from(of_agents * scripts > of_scripts * agents);
            behind += u64::from(of_agents * scripts < of_scripts * agents);
        }
        let [[a, b, _], [c, d, _], _] = by_maker.map(|row| row.map(u64::from));
        let (made, right) = (a + b + c + d, a + d);
        let testable = a + b > 0 && c + d > 0;
        let chance =
            testable.then(|| ((a + b) * (a + c) + (c + d) * (b + d)) as f64 / made.pow(2) as f64);
        let (p, better) = match study.protocol.design {
            Design::Between => (testable.then(|| fisher_p([a, b, c, d])), a * d > b * c),
            Design::Within => (testable.then(|| sign_p(ahead, behind)), ahead > behind),
        };
        let sentence = match chance.zip(p) {
            None => "No test is possible: it takes guesses about both an agent's arm and a \
                     scripted one."
                .to_owned(),
            Some((chance, p)) => format!(
                "{} of {} guesses were right ({:.0}%), where chance gives {:.0}%. {} (p {}).",
                count(right),
                count(made),
                100.0 * right as f64 / made as f64,
                100.0 * chance,
                match (p < LEVEL, better) {
                    (true, true) => "People could tell who made the content",
                    (true, false) => "People took each maker for the other",
                    (false, _) => "That does not show that people could tell who made the content",
                },
                p_value(p, "= "),
            ),
        };
        let said = |&index: &usize| {
            let ([agent, script, cannot_tell], arm) = (by_arm[index], &study.arms[index]);
            Said { arm: arm.name.clone(), maker: arm.maker, agent, script, cannot_tell }
        };
        let arms = arms.iter().map(said).collect();
        Self { arms, made: made as u32, right: right as u32, chance, p, sentence }
    }
}

fn fisher_p([a, b, c, d]: [u64; 4]) -> f64 {
    let dealt = Hypergeometric::new(a + b + c + d, a + b, a + c).expect("parts of one total");
    exact_p(a, a.saturating_sub(d)..=a + b.min(c), |count| dealt.ln_pmf(count))
}

fn sign_p(ahead: u64, behind: u64) -> f64 {
    let coins = Binomial::new(0.5, ahead + behind).expect("a half is a chance");
    exact_p(ahead, 0..=ahead + behind, |count| coins.ln_pmf(count))
}
