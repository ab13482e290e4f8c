//! Section 2 of Liu and Chen, as written. The paper gives none of the constants below.

use dungeon::Dungeon;
use game::Stream;
use learn::cacla::{Actor, Critic, Diverged, decay};

use super::agent::Agent;
use super::arena::Arena;
use super::sample::Sample;
use super::stats::{MOVES, STATS, Stats};
use super::{Cacla, Signals};

const ACTOR_RATE: f64 = 0.000_01;
const CRITIC_RATE: f64 = 0.001;
const DISCOUNT: f64 = 0.9;
const VARIANCE_RATE: f64 = 0.001;
const SIGMA: f64 = 0.3;

pub(super) struct PaperAgent {
    stats: Stats,
    actor: Actor,
    critic: Critic,
    frozen: bool,
    noise: Stream,
    /// φ(s, a) for the coming step: the state and then the action.
    features: Vec<f64>,
    /// The same for the step before.
    previous: Vec<f64>,
    steps: u64,
    score: f64,
}

impl PaperAgent {
    pub fn new(dungeon: &Dungeon, variant: Cacla, seed: u64) -> Self {
        let stats = Stats::new(dungeon, variant.update);
        let (inputs, outputs) = (stats.monsters() * STATS, stats.monsters() * MOVES);
        let mut agent = Self {
            stats,
            actor: Actor::new(inputs, outputs),
            critic: Critic::new(inputs + outputs, CRITIC_RATE, DISCOUNT, VARIANCE_RATE),
            frozen: variant.frozen,
            noise: Stream::new(seed, "exploration"),
            features: vec![0.0; inputs + outputs],
            previous: vec![0.0; inputs + outputs],
            steps: 0,
            score: 0.0,
        };
        agent.choose();
        agent
    }

    fn sigma(&self) -> f64 {
        SIGMA * decay(self.steps, 1_000_000, 0.01)
    }

    fn choose(&mut self) {
        let sigma = self.sigma();
        let (state, action) = self.features.split_at_mut(self.stats.monsters() * STATS);
        for (monster, state) in state.as_chunks_mut().0.iter_mut().enumerate() {
            *state = self.stats.normalised(monster);
        }
        self.actor.explore(state, sigma, &mut self.noise, action);
    }
}

impl Agent for PaperAgent {
    fn step(&mut self, arena: &mut Arena, sample: &mut Sample) -> Result<Signals, Diverged> {
        let (inputs, sigma) = (self.stats.monsters() * STATS, self.sigma());
        for (monster, action) in self.features[inputs..].as_chunks().0.iter().enumerate() {
            self.stats.apply(monster, action, 1.0);
        }
        self.stats.write(&mut arena.dungeon);
        arena.play(sample);
        self.score = sample.score();
        self.steps += 1;

        std::mem::swap(&mut self.features, &mut self.previous);
        self.choose();
        let lesson = self.critic.learn(&self.previous, self.score, &self.features)?;
        if !self.frozen {
            let (state, action) = self.previous.split_at(inputs);
            self.actor.ascend(state, action, sigma, ACTOR_RATE, lesson.repeats);
        }
        Ok(Signals::new(self.score, &lesson, sigma))
    }

    fn estimate(&self) -> f64 {
        self.score
    }

    fn checked(&mut self, _: &Sample, _: bool) {}

    fn work_in_a_step(&self, play: u64) -> u64 {
        let monsters = self.stats.monsters() as u64;
        play + 200 * monsters + 20 * monsters * monsters
    }
}
