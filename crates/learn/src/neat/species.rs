use serde::{Deserialize, Serialize};

use super::Genome;

/// A species that has not improved for this many generations stops breeding.
const STAGNATION: u32 = 15;

/// Genomes of like structure, which compete among themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    id: u32,
    /// What a genome must resemble to join: a member of the generation before.
    pub(super) representative: Genome,
    /// The best fitness that a member has had.
    pub(super) record: Option<f64>,
    /// Generations since the record rose.
    pub(super) idle: u32,
    /// Indices into the population.
    pub(super) members: Vec<u32>,
}

impl Species {
    pub(super) fn found(id: u32, founder: &Genome, index: u32) -> Self {
        Self { id, representative: founder.clone(), record: None, idle: 0, members: vec![index] }
    }

    /// Species are numbered in order of appearance.
    pub fn id(&self) -> u32 {
        self.id
    }

    pub fn size(&self) -> u32 {
        self.members.len() as u32
    }

    /// Notes the fitness of this generation's best member.
    pub(super) fn note(&mut self, best: f64) {
        self.idle = self.idle.saturating_add(1);
        if self.record.is_none_or(|record| best > record) {
            (self.record, self.idle) = (Some(best), 0);
        }
    }

    pub(super) fn is_stagnant(&self) -> bool {
        self.idle >= STAGNATION
    }

    /// The sum of its members' shared fitness, which is each one's own divided by their number.
    pub(super) fn shared_fitness(&self, fitness: &[f64]) -> f64 {
        self.members.iter().map(|&m| fitness[m as usize]).sum::<f64>() / f64::from(self.size())
    }
}

/// Divides `seats` in proportion to `shares`, which must not all be zero, leaving none over.
pub(super) fn apportion(shares: &[f64], seats: u32) -> Vec<u32> {
    let total: f64 = shares.iter().sum();
    let (mut so_far, mut given) = (0.0, 0);
    let next = |share: &f64| {
        so_far += share;
        let before =
            std::mem::replace(&mut given, (so_far / total * f64::from(seats) + 0.5) as u32);
        given - before
    };
    shares.iter().map(next).collect()
}
