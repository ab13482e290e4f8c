//! The random changes to a child: other weights, a new node, a new link.

use game::Stream;

use super::{Gene, Genome};
use crate::neat::innovations::{Change, Innovations};
use crate::neat::network::evaluation_order;
use crate::neat::{Link, Settings, Shape};

/// The chance that a child's weights mutate, and then that one of them is drawn afresh.
const MUTATE_WEIGHTS: f64 = 0.8;
const REPLACE_WEIGHT: f32 = 0.1;
/// Evolution keeps weights within this bound, past which a node would only saturate.
const WEIGHT_BOUND: f32 = 8.0;
/// Pairs of nodes to try before giving up on a new link.
const LINK_TRIES: u32 = 20;

impl Genome {
    pub(in crate::neat) fn mutate(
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
    pub(super) fn add_node(&mut self, innovations: &mut Innovations, stream: &mut Stream) {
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

#[inline]
pub(super) fn random_weight(settings: &Settings, stream: &mut Stream) -> f32 {
    ((2.0 * stream.unit() - 1.0) * settings.nudge) as f32
}
