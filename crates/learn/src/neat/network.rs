use game::{Problem, check_count, check_range};
use serde::{Deserialize, Serialize};

const SLOPE: f32 = 4.9;

/// How many nodes a network has. They are numbered from 0: inputs, one bias, outputs, hidden nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shape {
    pub inputs: u16,
    pub outputs: u16,
    pub hidden: u16,
}

/// A weighted connection between two nodes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub from: u16,
    pub to: u16,
    pub weight: f32,
}

impl Shape {
    pub const MOST_HIDDEN: u16 = 128;
    pub const MOST_LINKS: usize = 1024;
    pub const MOST_WEIGHT: f32 = 1000.0;

    pub fn first_output(self) -> u16 {
        self.inputs + 1
    }

    pub fn first_hidden(self) -> u16 {
        self.first_output() + self.outputs
    }

    pub fn nodes(self) -> u16 {
        self.first_hidden() + self.hidden
    }

    /// Refuses links that make no feed-forward network of this shape.
    pub(super) fn check(self, links: &[Link]) -> Result<(), Problem> {
        check_range("shape.inputs", self.inputs, 1..=256)?;
        check_range("shape.outputs", self.outputs, 1..=256)?;
        check_range("shape.hidden", self.hidden, 0..=Self::MOST_HIDDEN)?;
        check_count("links", links.len(), "links", 0..=Self::MOST_LINKS)?;
        let last = self.nodes() - 1;
        for (index, link) in links.iter().enumerate() {
            let fault = |problem: Problem| problem.in_item("links", index);
            check_range("from", link.from, 0..=last).map_err(fault)?;
            check_range("to", link.to, self.first_output()..=last).map_err(fault)?;
            check_range("weight", link.weight, -Self::MOST_WEIGHT..=Self::MOST_WEIGHT)
                .map_err(fault)?;
        }
        let cycle = |node| Problem::at("links", format!("form a cycle through node {node}"));
        self.depths(links.iter().copied()).map(drop).map_err(cycle)
    }

    /// The most links on a way into each node, or else a node on a cycle.
    pub(super) fn depths(self, links: impl Iterator<Item = Link> + Clone) -> Result<Vec<u16>, u16> {
        let mut depths = vec![0; self.nodes().into()];
        let mut feeders = depths.clone();
        loop {
            let mut settled = true;
            for Link { from, to, .. } in links.clone() {
                let depth = depths[usize::from(from)] + 1;
                if depth > depths[usize::from(to)] {
                    (depths[usize::from(to)], feeders[usize::from(to)]) = (depth, from);
                    settled = false;
                }
                if depth > 2 * self.nodes() {
                    // The node may lie beyond the cycle, but its deepest feeders lead back to it.
                    return Err((0..self.nodes()).fold(to, |node, _| feeders[usize::from(node)]));
                }
            }
            if settled {
                return Ok(depths);
            }
        }
    }

    /// Runs `N` cases at once through links that are grouped by target, feeders first.
    #[inline]
    pub(super) fn activate<'a, const N: usize>(
        self,
        links: impl Iterator<Item = Link>,
        inputs: &[[f32; N]],
        nodes: &'a mut Vec<[f32; N]>,
    ) -> &'a [[f32; N]] {
        assert_eq!(inputs.len(), usize::from(self.inputs), "one row for each input");
        nodes.clear();
        nodes.extend_from_slice(inputs);
        nodes.push([1.0; N]);
        nodes.resize(self.nodes().into(), [0.5; N]);
        let mut links = links.peekable();
        while let Some(&Link { to, .. }) = links.peek() {
            let mut sums = [0.0; N];
            while let Some(link) = links.next_if(|link| link.to == to) {
                for (sum, signal) in sums.iter_mut().zip(nodes[usize::from(link.from)]) {
                    *sum += link.weight * signal;
                }
            }
            nodes[usize::from(to)] = sums.map(|sum| 1.0 / (1.0 + libm::expf(-SLOPE * sum)));
        }
        &nodes[self.first_output().into()..self.first_hidden().into()]
    }
}

/// A feed-forward network of sigmoid nodes. It gives the same outputs, to the bit, on any platform.
///
/// Reading one refuses cycles, weights that are not finite and sizes past the limits of [`Shape`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Network {
    shape: Shape,
    links: Vec<Link>,
}

/// Every weight is finite, so equality is reflexive.
impl Eq for Network {}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Unchecked {
    shape: Shape,
    links: Vec<Link>,
}

impl TryFrom<Unchecked> for Network {
    type Error = Problem;

    fn try_from(Unchecked { shape, links }: Unchecked) -> Result<Self, Problem> {
        Self::new(shape, links)
    }
}

impl Network {
    /// Takes links in any order.
    pub fn new(shape: Shape, links: Vec<Link>) -> Result<Self, Problem> {
        shape.check(&links)?;
        let order = evaluation_order(shape, links.iter().copied());
        Ok(Self { shape, links: order.into_iter().map(|i| links[usize::from(i)]).collect() })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    /// The most links on a way into each node, for drawing it in layers.
    pub fn depths(&self) -> Vec<u16> {
        self.shape.depths(self.links.iter().copied()).expect("a network has no cycle")
    }

    /// The outputs for `N` cases, given a row for each input. Leaves every node's value in `nodes`.
    pub fn activate<'a, const N: usize>(
        &self,
        inputs: &[[f32; N]],
        nodes: &'a mut Vec<[f32; N]>,
    ) -> &'a [[f32; N]] {
        self.shape.activate(self.links.iter().copied(), inputs, nodes)
    }
}

/// The indices of acyclic links, grouped by target, feeders first, and otherwise in their own order.
pub(super) fn evaluation_order(
    shape: Shape,
    links: impl Iterator<Item = Link> + Clone,
) -> Vec<u16> {
    let depths = shape.depths(links.clone()).expect("the links were checked for cycles");
    let key = |(link, index): (Link, u64)| {
        u64::from(depths[usize::from(link.to)]) << 32 | u64::from(link.to) << 16 | index
    };
    let mut keys: Vec<u64> = links.zip(0..).map(key).collect();
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u16).collect()
}
