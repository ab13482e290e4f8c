//! How `flow` and `hardest` choose: the network proposes a wave, and trials improve on it.

use game::{Stream, fork};

use crate::{Battle, Milli, Recipe, Situation, Wave, limits};

/// What `flow` gives up, in path completion, to avoid a wave that would take every life.
const MERCY: f64 = 0.01;
/// The most that the first variation moves an output, and the last.
const STRIDES: [f32; 2] = [1.3, 0.2];

/// What a director wants of a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A mean path completion, reached with varied units.
    Aim(Milli),
    Lives,
}

impl Goal {
    /// The network's inputs. To take lives is to aim at the exit.
    pub fn senses(self, situation: &Situation) -> [f32; 10] {
        situation.senses(if let Self::Aim(aim) = self { aim } else { Milli::ONE })
    }

    pub fn recipe(self, outputs: [f32; 8]) -> Recipe {
        Recipe::new(outputs, self != Self::Lives)
    }

    /// How well a wave did, where 1 is perfect.
    pub fn worth(self, situation: &Situation, completion: f64, leaked: u32) -> f64 {
        match self {
            Self::Aim(aim) => {
                let toll = f64::from(leaked.min(situation.lives)) / f64::from(situation.lives);
                1.0 - (completion - aim.value()).abs() - MERCY * toll
            }
            Self::Lives => (f64::from(leaked) + completion) / f64::from(situation.budget + 1),
        }
    }

    /// Tries the network's `outputs`, then ever smaller variations of the best so far, all on one
    /// luck. Gives the best wave, and the work that it took.
    pub(crate) fn search(self, situation: &Situation, outputs: [f32; 8]) -> (Wave, u64) {
        let Situation { rules, layout, seed, .. } = *situation;
        let (mut draws, luck) = (Stream::new(seed, "variations"), fork(seed, "trials", 0));
        let (mut battle, mut work, most) = (Battle::default(), 0, situation.varied());
        let (mut best, mut best_worth, mut tried) = (outputs, f64::MIN, outputs);
        for trial in 0..limits::TRIALS {
            let recipe = self.recipe(tried);
            let wave = recipe.wave(situation);
            work += 20 * (wave.spawns().len() * (1 + rules.subwaves.len() / 4)) as u64;
            let allowance = limits::TRIAL_WORK.saturating_sub(work);
            let result = battle.try_out(rules, layout, &wave, luck, allowance);
            work += battle.work();
            if work > limits::TRIAL_WORK {
                break;
            }
            let excess: u32 =
                wave.counts().iter().zip(most).map(|(n, m)| n.saturating_sub(m)).sum();
            let worth = self.worth(situation, result.completion(), result.leaked)
                - if recipe.varied { f64::from(excess) } else { 0.0 };
            if worth >= best_worth {
                (best, best_worth) = (tried, worth);
            }
            let progress = trial as f32 / limits::TRIALS as f32;
            let stride = STRIDES[0] + (STRIDES[1] - STRIDES[0]) * progress;
            tried = best;
            for output in &mut tried {
                if draws.coin() {
                    *output =
                        (*output + stride * (2.0 * draws.unit() as f32 - 1.0)).clamp(0.0, 1.0);
                }
            }
        }
        (self.recipe(best).wave(situation), work)
    }
}
