use game::{Problem, Stream};
use serde::{Deserialize, Serialize};

use super::innovations::{Change, Innovations};
use super::network::evaluation_order;
use super::{Link, Network, Settings, Shape};

/// c₃, the weight of differing weights in the distance. c₁ and c₂ are both 1.
const WEIGHT_DISTANCE: f32 = 0.4;
/// The chance that a child's weights mutate, and then that one of them is drawn afresh.
const MUTATE_WEIGHTS: f64 = 0.8;
const REPLACE_WEIGHT: f32 = 0.1;
/// Evolution keeps weights within this bound, past which a node would only saturate.
const WEIGHT_BOUND: f32 = 8.0;
/// Pairs of nodes to try before giving up on a new link.
const LINK_TRIES: u32 = 20;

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

    pub(super) fn mutate(
        &mut self,
        settings: &Settings,
        innovations: &mut Innovations,
        stream: &mut Stream,
    ) {
        if stream.unit() < MUTATE_WEIGHTS {
            for Gene { link, .. } in &mut self.genes {
                let kept = f32::from(stream.unit() as f32 >= REPLACE_WEIGHT) * link.weight;
                link.weight =
                    (kept + random_weight(settings, stream)).clamp(-WEIGHT_BOUND, WEIGHT_BOUND);
            }
        }
        if stream.unit() < settings.new_node {
            self.add_node(innovations, stream);
        }
        if stream.unit() < settings.new_link {
            self.add_link((2.0 * stream.unit() - 1.0) as f32, innovations, stream);
        }
    }

    /// Splits a link: the way in has weight 1, and the way out has the old weight.
    fn add_node(&mut self, innovations: &mut Innovations, stream: &mut Stream) {
        if self.shape.hidden == Shape::MOST_HIDDEN || self.size() + 2 > Shape::MOST_LINKS {
            return;
        }
        // A node on a link from the bias would be one more constant.
        let bias = self.shape.inputs;
        let splits = |gene: &Gene| gene.enabled && gene.link.from != bias;
        let pick = stream.below(self.genes.iter().filter(|gene| splits(gene)).count() as u32);
        let Some(old) = self.genes.iter_mut().filter(|gene| splits(gene)).nth(pick as usize) else {
            return;
        };
        old.enabled = false;
        let (link, node) = (old.link, self.shape.nodes());
        let number = innovations.number(Change::Split(old.innovation));
        self.shape.hidden += 1;
        self.insert(number, Link { to: node, weight: 1.0, ..link });
        self.insert(number.saturating_add(1), Link { from: node, ..link });
    }

    fn add_link(&mut self, weight: f32, innovations: &mut Innovations, stream: &mut Stream) {
        if self.size() == Shape::MOST_LINKS {
            return;
        }
        let (first, last) = (self.shape.first_output(), self.shape.nodes() - 1);
        for _ in 0..LINK_TRIES {
            let from = stream.between(0, last.into()) as u16;
            let to = stream.between(first.into(), last.into()) as u16;
            let (link, mut links) = (Link { from, to, weight }, self.genes.iter().map(|g| g.link));
            let from_output = (first..self.shape.first_hidden()).contains(&from);
            if from_output || from == to || links.any(|old| (old.from, old.to) == (from, to)) {
                continue;
            }
            if self.shape.depths(self.genes.iter().map(|gene| gene.link).chain([link])).is_ok() {
                let change = Change::Join(self.ancestry(from), self.ancestry(to));
                return self.insert(innovations.number(change), link);
            }
        }
    }

    /// Names a node alike in all genomes: a hidden one by the gene that made it.
    fn ancestry(&self, node: u16) -> u64 {
        let maker = self.genes.iter().find(|gene| gene.link.to == node);
        match maker {
            Some(gene) if node >= self.shape.first_hidden() => {
                (1 << 32) + u64::from(gene.innovation)
            }
            _ => node.into(),
        }
    }

    fn insert(&mut self, innovation: u32, link: Link) {
        let place = self.genes.partition_point(|gene| gene.innovation < innovation);
        self.genes.insert(place, Gene { innovation, link, enabled: true });
        self.order = evaluation_order(self.shape, self.genes.iter().map(|gene| gene.link));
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

#[inline]
fn random_weight(settings: &Settings, stream: &mut Stream) -> f32 {
    ((2.0 * stream.unit() - 1.0) * settings.nudge) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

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
