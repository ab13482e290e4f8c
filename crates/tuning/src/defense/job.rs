use defense::{Champion, Defense, Method};
use game::{Document, Problem, Version};
use learn::neat::Population;
use serde::{Deserialize, Serialize};

use super::drills::{self, Drills};
use super::memory::Memory;
use super::{Arena, Checkpoint, Point, Score, Settings, Trial, paper};

/// How many lucks a [`Verdict`] averages over.
const FRESH_LUCKS: u64 = 20;

/// One training, a generation at a time.
pub struct Job {
    state: Checkpoint,
    arena: Arena,
    memory: Memory,
    played: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub settings: Settings,
    /// How many generations are done.
    pub generation: u32,
    /// The waves that those generations sent, remembered ones included.
    pub waves: u64,
    /// Ends with the latest generation.
    pub history: Vec<Point>,
    pub champion: Option<Champion>,
}

impl Progress {
    pub fn is_done(&self) -> bool {
        self.generation == self.settings.generations
    }

    /// Whether the champion was chosen on the harder lanes.
    pub fn is_harder(&self) -> bool {
        self.settings.is_harder(self.generation.saturating_sub(1))
    }
}

/// Fitness on the latest generation's lanes, with luck that the training never met.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    /// Of the first generation's best.
    pub first_fitness: f64,
    pub fitness: f64,
}

impl Job {
    pub fn start(settings: Settings) -> Result<Self, Problem> {
        Self::start_on(settings, None)
    }

    /// Trains on the rules of `game`, or else on the shipped ones.
    pub fn start_on(settings: Settings, game: Option<Defense>) -> Result<Self, Problem> {
        settings.check()?;
        game.iter().try_for_each(Defense::check)?;
        let (inputs, outputs) = settings.director.inputs_and_outputs();
        Ok(Self::resume(Checkpoint {
            version: Version,
            settings,
            game,
            history: Vec::new(),
            first: None,
            champion: None,
            population: Population::new(inputs, outputs, settings.neat, settings.seed),
        }))
    }

    pub fn resume(state: Checkpoint) -> Self {
        let arena = match &state.game {
            Some(game) => Arena::with_rules(state.settings.seed, game.rules.clone()),
            None => Arena::new(state.settings.seed),
        };
        let mut job = Self { state, arena, memory: Memory::default(), played: 0 };
        job.plan();
        job
    }

    pub fn checkpoint(&self) -> &Checkpoint {
        &self.state
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn generation(&self) -> u32 {
        self.state.population.generation()
    }

    pub fn is_done(&self) -> bool {
        self.generation() == self.state.settings.generations
    }

    /// The waves simulated since the job was started or resumed. The rest were remembered.
    pub fn played(&self) -> u64 {
        self.played
    }

    /// The waves of this generation that have not been played before.
    pub fn wanted(&self) -> &[Trial] {
        self.memory.wanted()
    }

    /// Every wave of this generation, genome by genome, remembered or not.
    pub fn waves(&self) -> Vec<Trial> {
        let harder = self.state.settings.is_harder(self.generation());
        let genomes = self.state.population.ask();
        match Drills::new(&self.arena, &self.state.settings, harder) {
            Some(drills) => drills.trials(genomes).collect(),
            None => paper::trials(&self.arena, harder, genomes).collect(),
        }
    }

    /// Ends the generation, given the score of each wanted wave.
    pub fn tell(&mut self, scores: &[Score]) -> Result<(), Problem> {
        if self.is_done() || scores.len() != self.wanted().len() {
            return Err(Problem::new("these are not the scores that the training waits for"));
        }
        self.played += scores.len() as u64;
        let scores = self.memory.answer(scores);
        let fitness = self.fitness(self.state.settings.is_harder(self.generation()), &scores);
        let Checkpoint { settings, history, first, champion, population, .. } = &mut self.state;
        let best = &population.ask()[population.fittest(&fitness)];
        let best = Champion::new(settings.director, best.network()).with_curve(settings.curve);
        let best = champion.insert(best);
        first.get_or_insert_with(|| best.clone());
        let done = population.generation() + 1;
        Point::new(done, &fitness, population.species()).record(history, settings);
        population.tell(&fitness);
        if settings.is_harder(done) != settings.is_harder(done - 1) {
            population.forget_records();
        }
        self.plan();
        Ok(())
    }

    /// Does one generation on this thread.
    pub fn step(&mut self) -> Result<(), Problem> {
        self.tell(&self.arena.play_all(self.wanted()))
    }

    /// Does the remaining generations on this thread.
    pub fn run(&mut self) {
        while self.step().is_ok() {}
    }

    fn plan(&mut self) {
        if !self.is_done() {
            self.memory.ask(self.waves().into_iter());
        }
    }

    /// Each genome's fitness, given the scores of its waves.
    fn fitness(&self, harder: bool, scores: &[Score]) -> Vec<f64> {
        Drills::new(&self.arena, &self.state.settings, harder)
            .map_or_else(|| paper::fitness(scores), |drills| drills.fitness(scores))
    }

    pub fn progress(&self) -> Progress {
        let Checkpoint { settings, history, champion, .. } = &self.state;
        let turns = if settings.director == Method::Paper { 1 } else { drills::TURNS.len() };
        let waves = u64::from(settings.neat.population) * (turns * defense::Lanes::COUNT) as u64;
        Progress {
            settings: *settings,
            generation: self.generation(),
            waves: u64::from(self.generation()) * waves,
            history: history.clone(),
            champion: champion.clone(),
        }
    }

    /// There is none before the first generation.
    pub fn verdict(&self) -> Option<Verdict> {
        let Checkpoint { settings, first, champion, .. } = &self.state;
        let harder = settings.is_harder(self.generation().checked_sub(1)?);
        let fitness = |champion: &Champion| {
            let trials = Drills::new(&self.arena, settings, harder).map_or_else(
                || self.arena.trials_of(champion, harder).to_vec(),
                |drills| drills.trials_of(champion),
            );
            let lucks = (1..=FRESH_LUCKS).map(|luck| self.arena.with_luck(luck));
            let each = lucks.map(|arena| self.fitness(harder, &arena.play_all(&trials))[0]);
            each.sum::<f64>() / FRESH_LUCKS as f64
        };
        Some(Verdict {
            first_fitness: fitness(first.as_ref()?),
            fitness: fitness(champion.as_ref()?),
        })
    }
}
