mod mutation;

use game::{Problem, Stream};
use serde::{Deserialize, Serialize};

use self::mutation::random_weight;
use super::network::evaluation_order;
use super::{Link, Network, Settings, Shape};

/// c₃, the weight of differing weights in the distance. c₁ and c₂ are both 1.
const WEIGHT_DISTANCE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Gene {
    innovation: u32,
    link: Link,
    enabled: bool,
}

/// The heritable form of a network: link genes, in order of innovation number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Genome {
    shape: Shape,
    genes: Vec<Gene>,
    /// Indices of `genes` for evaluation. It changes only with the structure, so children copy it.
    order: Vec<u16>,
}

/// Each gene is `[innovation, from, to, weight, enabled]`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    shape: Shape,
    genes: Vec<(u32, u16, u16, f32, bool)>,
}

impl From<Genome> for Stored {
    fn from(genome: Genome) -> Self {
        let row = |g: &Gene| (g.innovation, g.link.from, g.link.to, g.link.weight, g.enabled);
        Self { shape: genome.shape, genes: genome.genes.iter().map(row).collect() }
    }
}

impl TryFrom<Stored> for Genome {
    type Error = Problem;

    fn try_from(Stored { shape, genes }: Stored) -> Result<Self, Problem> {
        let gene = |(innovation, from, to, weight, enabled)| Gene {
            innovation,
            link: Link { from, to, weight },
            enabled,
        };
        let genes: Vec<Gene> = genes.into_iter().map(gene).collect();
        shape.check(&genes.iter().map(|gene| gene.link).collect::<Vec<_>>())?;
        if genes.is_empty() || !genes.is_sorted_by_key(|gene| gene.innovation) {
            return Err(Problem::at("genes", "must be one or more, in order of innovation number"));
        }
        Ok(Self::new(shape, genes))
    }
}

impl Genome {
    fn new(shape: Shape, genes: Vec<Gene>) -> Self {
        Self { order: evaluation_order(shape, genes.iter().map(|gene| gene.link)), shape, genes }
    }

    /// Every input and the bias joined to every output, with random weights.
    pub(super) fn minimal(shape: Shape, settings: &Settings, stream: &mut Stream) -> Self {
        let outputs = shape.first_output()..shape.first_hidden();
        let ends = outputs.flat_map(|to| (0..shape.first_output()).map(move |from| (from, to)));
        let genes = ends.zip(0..).map(|((from, to), innovation)| {
            let link = Link { from, to, weight: random_weight(settings, stream) };
            Gene { innovation, link, enabled: true }
        });
        Self::new(shape, genes.collect())
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// How many genes it has, disabled ones included.
    pub fn size(&self) -> usize {
        self.genes.len()
    }

    fn expressed(&self) -> impl Iterator<Item = Link> {
        let genes = self.order.iter().map(|&index| &self.genes[usize::from(index)]);
        genes.filter(|gene| gene.enabled).map(|gene| gene.link)
    }

    pub fn network(&self) -> Network {
        Network::new(self.shape, self.expressed().collect()).expect("evolution keeps to the limits")
    }

    /// The same as [`Network::activate`], without building the network.
    #[inline]
    pub fn activate<'a, const N: usize>(
        &self,
        inputs: &[[f32; N]],
        nodes: &'a mut Vec<[f32; N]>,
    ) -> &'a [[f32; N]] {
        self.shape.activate(self.expressed(), inputs, nodes)
    }

    /// The compatibility distance: genes that only one has, plus the mean gap of shared weights.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let (mut shared, mut gaps, mut theirs) = (0, 0.0, other.genes.as_slice());
        for gene in &self.genes {
            if let Some(twin) = take_twin(&mut theirs, gene) {
                shared += 1;
                gaps += (gene.link.weight - twin.link.weight).abs();
            }
        }
        let unshared = self.size() + other.size() - 2 * shared;
        unshared as f32 + WEIGHT_DISTANCE * gaps / shared.max(1) as f32
    }

    /// Becomes a copy of `parent` without allocating.
    pub(super) fn copy(&mut self, parent: &Self) {
        self.shape = parent.shape;
        self.genes.clone_from(&parent.genes);
        self.order.clone_from(&parent.order);
    }

    /// Crosses with a mate that is no fitter: shared genes come from either, the rest stay.
    pub(super) fn cross(&mut self, mate: &Self, stream: &mut Stream) {
        let mut theirs = mate.genes.as_slice();
        for gene in &mut self.genes {
            if let Some(twin) = take_twin(&mut theirs, gene) {
                let draw = stream.below(8);
                gene.link.weight = [gene.link.weight, twin.link.weight][draw as usize % 2];
                // Disabled in either parent, it stays disabled three times in four.
                gene.enabled = (gene.enabled & twin.enabled) | (draw < 2);
            }
        }
    }
}

/// Walks `genes` up to the innovation number of `gene`, and takes the one that shares it, if any.
#[inline]
fn take_twin<'a>(genes: &mut &'a [Gene], gene: &Gene) -> Option<&'a Gene> {
    while let [first, rest @ ..] = *genes
        && first.innovation <= gene.innovation
    {
        *genes = rest;
        if first.innovation == gene.innovation {
            return Some(first);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::neat::innovations::Innovations;

    fn minimal(seed: u64) -> Genome {
        let shape = Shape { inputs: 1, outputs: 1, hidden: 0 };
        Genome::minimal(shape, &Settings::default(), &mut Stream::new(seed, "test"))
    }

    fn numbers(genome: &Genome) -> Vec<u32> {
        genome.genes.iter().map(|gene| gene.innovation).collect()
    }

    #[test]
    fn the_same_change_has_the_same_number_only_within_a_generation() {
        let (mut innovations, mut stream) = (Innovations::starting_at(2), Stream::new(1, "test"));
        let mut genomes = [minimal(1), minimal(2), minimal(3)];
        genomes[0].add_node(&mut innovations, &mut stream);
        genomes[1].add_node(&mut innovations, &mut stream);
        innovations.end_generation();
        genomes[2].add_node(&mut innovations, &mut stream);
        assert_eq!(genomes.each_ref().map(numbers), [[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 4, 5]]);
        let [old, _, into, out_of] = genomes[0].genes[..] else { unreachable!() };
        assert_eq!(
            (old.enabled, into.link.weight, out_of.link.weight),
            (false, 1.0, old.link.weight)
        );
    }

    #[test]
    fn distance_counts_unshared_genes_and_the_mean_gap_in_weight() {
        let (plain, mut grown) = (minimal(1), minimal(1));
        grown.add_node(&mut Innovations::starting_at(2), &mut Stream::new(1, "test"));
        grown.genes[1].link.weight += 1.0;
        assert!((plain.distance(&grown) - 2.2).abs() < 1e-6);
        assert_eq!(plain.distance(&grown), grown.distance(&plain));
    }

    #[test]
    fn a_child_has_the_fitter_structure_and_weights_from_both() {
        let (mut fitter, mate, mut stream) = (minimal(1), minimal(2), Stream::new(1, "test"));
        fitter.add_node(&mut Innovations::starting_at(2), &mut stream);
        let (mut from_mate, mut revived) = (0, 0);
        for _ in 0..1000 {
            let mut child = fitter.clone();
            child.cross(&mate, &mut stream);
            assert_eq!(child.genes[2..], fitter.genes[2..]);
            from_mate += u32::from(child.genes[1].link == mate.genes[1].link);
            revived += u32::from(child.genes[0].enabled);
        }
        assert!((450..550).contains(&from_mate) && (200..300).contains(&revived));
    }
}
