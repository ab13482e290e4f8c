//! What is particular to training `flow` and `hardest`: their waves and their fitness.
//!
//! A network is judged on the wave that it proposes, without the trials that follow in a game.
//! That is far cheaper, and trials would hide the differences between networks.

use defense::{Champion, Goal, Lanes, Situation};
use learn::neat::Genome;

use super::{Arena, Score, Settings, Trial};

/// Each lane is met with these percentages of its budget, and of the lives.
pub(super) const TURNS: [[u32; 2]; 5] = [[50, 100], [75, 50], [100, 100], [125, 25], [160, 75]];
const COUNT: usize = TURNS.len() * Lanes::COUNT;

struct Drill<'a> {
    lane: u8,
    situation: Situation<'a>,
    goal: Goal,
}

impl Drill<'_> {
    fn trial(&self, outputs: [f32; 8]) -> Trial {
        let recipe = self.goal.recipe(outputs);
        let units = recipe.units(&self.situation, self.situation.budget);
        Trial { timing: recipe.timing, ..Trial::new(self.lane, units) }
    }
}

/// Every turn on every lane of a stage.
pub(super) struct Drills<'a>(Vec<Drill<'a>>);

impl<'a> Drills<'a> {
    /// The paper's director has none.
    pub fn new(arena: &'a Arena, settings: &Settings, harder: bool) -> Option<Self> {
        let (rules, mut drills) = (&arena.rules, Vec::with_capacity(COUNT));
        for (lane, _, budget) in arena.stage(harder) {
            let layout = &arena.lanes[usize::from(lane)].0;
            for [points, lives] in TURNS {
                // The curve slips a place with each lane, so that no aim keeps to one budget.
                let wave = drills.len() as u32 + u32::from(lane);
                let situation = Situation {
                    lives: (rules.lives * lives).div_ceil(100),
                    wave: u32::MAX,
                    ..Situation::new(rules, layout, budget * points / 100)
                };
                let goal = settings.director.goal(&settings.curve, wave)?;
                drills.push(Drill { lane, situation, goal });
            }
        }
        Some(Self(drills))
    }

    /// Each genome's wave in each drill, genome by genome.
    pub fn trials(&self, genomes: &[Genome]) -> impl Iterator<Item = Trial> {
        let senses: Vec<_> = self.0.iter().map(|d| d.goal.senses(&d.situation)).collect();
        let inputs: [[f32; COUNT]; 10] =
            std::array::from_fn(|sense| std::array::from_fn(|drill| senses[drill][sense]));
        let mut nodes = Vec::new();
        genomes.iter().flat_map(move |genome| {
            let outputs = genome.activate(&inputs, &mut nodes);
            std::array::from_fn::<_, COUNT, _>(|drill| {
                self.0[drill].trial(std::array::from_fn(|output| outputs[output][drill]))
            })
        })
    }

    pub fn trials_of(&self, champion: &Champion) -> Vec<Trial> {
        self.0.iter().map(|d| d.trial(champion.propose(d.goal.senses(&d.situation)))).collect()
    }

    /// For each genome, 100 × the mean [`Goal::worth`] of its waves.
    pub fn fitness(&self, scores: &[Score]) -> Vec<f64> {
        let worth = |(drill, score): (&Drill, &Score)| {
            drill.goal.worth(&drill.situation, score.completion, score.lives)
        };
        let total = |scores: &[Score]| self.0.iter().zip(scores).map(worth).sum::<f64>();
        scores.chunks(COUNT).map(|scores| 100.0 * total(scores) / COUNT as f64).collect()
    }
}
