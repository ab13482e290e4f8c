use std::cmp::Ordering;

use game::{Problem, Stream, check_count, fork};
use serde::{Deserialize, Serialize};

use super::innovations::Innovations;
use super::species::apportion;
use super::{Genome, Settings, Shape, Species};

/// The share of children that have two parents, and of those whose mate is of another species.
const CROSSOVER: f64 = 0.75;
const INTERSPECIES: f64 = 0.001;
/// A species larger than this keeps its best genome unchanged.
const ELITE_SIZE: u32 = 5;

/// An evolving population. Serialised, it is a checkpoint that carries on with the same result.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Population {
    settings: Settings,
    seed: u64,
    generation: u32,
    innovations: Innovations,
    species_founded: u32,
    species: Vec<Species>,
    genomes: Vec<Genome>,
    /// The generation before, whose memory the next one reuses.
    #[serde(skip)]
    spare: Vec<Genome>,
}

impl Population {
    /// Networks without hidden nodes. `settings` must pass [`Settings::check`].
    pub fn new(inputs: u16, outputs: u16, settings: Settings, seed: u64) -> Self {
        let (shape, mut stream) =
            (Shape { inputs, outputs, hidden: 0 }, Stream::new(seed, "genesis"));
        let genomes: Vec<Genome> = (0..settings.population)
            .map(|_| Genome::minimal(shape, &settings, &mut stream))
            .collect();
        let mut population = Self {
            settings,
            seed,
            generation: 0,
            innovations: Innovations::starting_at(genomes[0].size() as u32),
            species_founded: 0,
            species: Vec::new(),
            genomes,
            spare: Vec::new(),
        };
        (0..settings.population).for_each(|index| population.speciate(index, 0));
        population
    }

    /// Refuses a checkpoint that does not hold together, or is for another task.
    pub fn check(&self, inputs: u16, outputs: u16) -> Result<(), Problem> {
        self.settings.check().map_err(|problem| problem.inside("settings"))?;
        let size = self.settings.population;
        check_count("genomes", self.genomes.len(), "genomes", size as usize..=size as usize)?;
        if self.genomes.iter().any(|g| (g.shape().inputs, g.shape().outputs) != (inputs, outputs)) {
            let message = format!("must all have {inputs} inputs and {outputs} outputs");
            return Err(Problem::at("genomes", message));
        }
        let mut members: Vec<u32> = self.species.iter().flat_map(|s| &s.members).copied().collect();
        members.sort_unstable();
        if !members.into_iter().eq(0..size) || self.species.iter().any(|s| s.size() == 0) {
            return Err(Problem::at("species", "must hold each genome once, and none be empty"));
        }
        Ok(())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How many generations have been told their fitness.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    pub fn species(&self) -> &[Species] {
        &self.species
    }

    /// The genomes that wait for a fitness.
    pub fn ask(&self) -> &[Genome] {
        &self.genomes
    }

    /// The index of the fittest genome. Among equals it is the smallest, and then the first.
    pub fn fittest(&self, fitness: &[f64]) -> usize {
        let indices = 0..self.settings.population;
        indices.min_by(|&a, &b| rank(&self.genomes, fitness, a, b)).unwrap_or(0) as usize
    }

    /// Says that the task has changed, so that no species is judged by its old record.
    pub fn forget_records(&mut self) {
        self.species.iter_mut().for_each(|species| species.record = None);
    }

    /// Breeds the next generation from a finite fitness for each genome; more is better.
    pub fn tell(&mut self, fitness: &[f64]) {
        assert_eq!(fitness.len(), self.genomes.len(), "one fitness for each genome");
        let mut stream =
            Stream::new(fork(self.seed, "generation", self.generation.into()), "breed");
        for species in &mut self.species {
            species.members.sort_unstable_by(|&a, &b| rank(&self.genomes, fitness, a, b));
            species.note(fitness[species.members[0] as usize]);
        }
        let fittest = self.fittest(fitness) as u32;
        let broods = self.broods(fitness, fittest);
        self.breed(fitness, fittest, &broods, &mut stream);

        for species in &mut self.species {
            let member = species.members[stream.below(species.size()) as usize];
            species.representative.copy(&self.genomes[member as usize]);
            species.members.clear();
        }
        std::mem::swap(&mut self.genomes, &mut self.spare);
        let homes =
            broods.iter().enumerate().flat_map(|(home, &brood)| (0..brood).map(move |_| home));
        homes.zip(0..).for_each(|(home, index)| self.speciate(index, home));
        self.species.retain(|species| species.size() > 0);
        self.innovations.end_generation();
        self.generation += 1;
    }

    /// How many children each species has: in proportion to shared fitness above the worst genome's.
    fn broods(&self, fitness: &[f64], fittest: u32) -> Vec<u32> {
        let worst = fitness.iter().copied().fold(f64::INFINITY, f64::min);
        let leads = |species: &Species| species.members[0] == fittest;
        let share = |species: &Species| match species.is_stagnant() && !leads(species) {
            true => 0.0,
            false => (species.shared_fitness(fitness) - worst).max(1e-9),
        };
        let shares: Vec<f64> = self.species.iter().map(share).collect();
        let mut broods = apportion(&shares, self.settings.population - 1);
        // One place is kept for the fittest genome, whatever becomes of its species.
        broods[self.species.iter().position(leads).unwrap_or(0)] += 1;
        broods
    }

    /// Fills `spare` with the children, species by species.
    fn breed(&mut self, fitness: &[f64], fittest: u32, broods: &[u32], stream: &mut Stream) {
        if self.spare.is_empty() {
            self.spare.clone_from(&self.genomes);
        }
        let parent = |species: &Species, stream: &mut Stream| {
            let breeders = (f64::from(species.size()) * self.settings.survival) as u32 + 1;
            species.members[stream.below(breeders.min(species.size())) as usize]
        };
        let mut children = self.spare.iter_mut();
        for (species, &brood) in self.species.iter().zip(broods) {
            let mut brood = children.by_ref().take(brood as usize);
            let best = species.members[0];
            if (species.size() > ELITE_SIZE || best == fittest)
                && let Some(elite) = brood.next()
            {
                elite.copy(&self.genomes[best as usize]);
            }
            for child in brood {
                let mut first = parent(species, stream);
                let mut second = first;
                if stream.unit() < CROSSOVER {
                    let abroad = stream.unit() < INTERSPECIES;
                    let other = &self.species[stream.below(self.species.len() as u32) as usize];
                    second = parent(if abroad { other } else { species }, stream);
                }
                if rank(&self.genomes, fitness, first, second).is_gt() {
                    (first, second) = (second, first);
                }
                child.copy(&self.genomes[first as usize]);
                if second != first {
                    child.cross(&self.genomes[second as usize], stream);
                }
                child.mutate(&self.settings, &mut self.innovations, stream);
            }
        }
    }

    /// Puts a genome in its parents' species if it fits, else the first that does, else a new one.
    fn speciate(&mut self, index: u32, home: usize) {
        let (genome, threshold) = (&self.genomes[index as usize], self.settings.threshold as f32);
        let fits = |species: &Species| {
            let other = &species.representative;
            (genome.size().abs_diff(other.size()) as f32) < threshold
                && genome.distance(other) < threshold
        };
        let at_home = self.species.get(home).is_some_and(fits).then_some(home);
        match at_home.or_else(|| self.species.iter().position(fits)) {
            Some(found) => self.species[found].members.push(index),
            None => {
                self.species_founded = self.species_founded.wrapping_add(1);
                self.species.push(Species::found(self.species_founded, genome, index));
            }
        }
    }
}

/// Orders genomes best first: by fitness, then by fewer genes, then by place.
#[inline]
fn rank(genomes: &[Genome], fitness: &[f64], a: u32, b: u32) -> Ordering {
    let (a, b) = (a as usize, b as usize);
    let by_size = || (genomes[a].size(), a).cmp(&(genomes[b].size(), b));
    fitness[b].total_cmp(&fitness[a]).then_with(by_size)
}

#[test]
fn a_species_that_stagnates_for_15_generations_has_no_children() {
    let settings = Settings { threshold: 0.1, ..Settings::default() };
    let mut population = Population::new(2, 1, settings, 1);
    let fitness: Vec<f64> = (0..150).map(|index| if index == 0 { 0.0 } else { 1.0 }).collect();
    let fittest = population.species[0].members[1];
    population.species[0].members.swap(0, 1);
    (0..15).for_each(|_| population.species.iter_mut().for_each(|species| species.note(1.0)));
    assert!(population.broods(&fitness, fittest)[1] > 0);
    population.species.iter_mut().for_each(|species| species.note(1.0));
    assert_eq!(population.broods(&fitness, fittest)[0], 150);
}
