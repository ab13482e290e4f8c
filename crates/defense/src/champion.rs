use game::{Document, Problem, Version};
use learn::neat::Network;
use serde::{Deserialize, Serialize};

use crate::{Curve, Goal, Recipe, Rules, Situation, Wave};

/// The kind of director that a network was trained to be, which decides what it sees and says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Hind and Harvey's: a count of each tower goes in, and a priority for each unit comes out.
    #[default]
    Paper,
    /// [`Situation::senses`] go in, and priorities, an order and a spacing come out.
    Flow,
    /// The same inputs and outputs as `Flow`.
    Hardest,
}

impl Method {
    pub fn inputs_and_outputs(self) -> (u16, u16) {
        match self {
            Self::Paper => (6, 6),
            Self::Flow | Self::Hardest => (10, 8),
        }
    }

    /// What it tries waves for. The paper's director tries none.
    pub fn goal(self, curve: &Curve, wave: u32) -> Option<Goal> {
        match self {
            Self::Paper => None,
            Self::Flow => Some(Goal::Aim(curve.aim(wave))),
            Self::Hardest => Some(Goal::Lives),
        }
    }
}

/// A trained director, as files and links hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Champion {
    version: Version<1>,
    director: Method,
    /// Only `flow` has one. If it is left out, the default holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    curve: Option<Box<Curve>>,
    network: Network,
}

impl Document for Champion {
    const KIND: &'static str = "champion";

    fn check(&self) -> Result<(), Problem> {
        if self.curve.is_some() && self.director != Method::Flow {
            return Err(Problem::at("curve", "is only for the flow director"));
        }
        let (shape, (inputs, outputs)) = (self.network.shape(), self.director.inputs_and_outputs());
        if (shape.inputs, shape.outputs) == (inputs, outputs) {
            return Ok(());
        }
        let message = format!(
            "must have {inputs} inputs and {outputs} outputs, not {} and {}",
            shape.inputs, shape.outputs
        );
        Err(Problem::at("network.shape", message))
    }
}

impl Champion {
    /// `network` must have the inputs and outputs that `director` asks for.
    pub fn new(director: Method, network: Network) -> Self {
        Self { version: Version, director, curve: None, network }
    }

    /// The same network, aiming at another curve. Only `flow` takes any notice.
    #[must_use]
    pub fn with_curve(self, curve: Curve) -> Self {
        Self { curve: (self.director == Method::Flow).then(|| curve.into()), ..self }
    }

    /// The shipped champion of the paper's director.
    pub fn shipped() -> Self {
        Self::of(Method::Paper)
    }

    /// The shipped champion of a director, from `samples/defense`.
    pub fn of(director: Method) -> Self {
        Self::from_json(match director {
            Method::Paper => include_str!("../../../samples/defense/champion.json"),
            Method::Flow => include_str!("../../../samples/defense/flow.json"),
            Method::Hardest => include_str!("../../../samples/defense/hardest.json"),
        })
        .expect("the shipped champions are tested")
    }

    pub fn method(&self) -> Method {
        self.director
    }

    pub fn curve(&self) -> Curve {
        self.curve.as_deref().copied().unwrap_or_default()
    }

    /// What it wants of a wave, counting from 0.
    pub fn goal(&self, wave: u32) -> Option<Goal> {
        self.director.goal(&self.curve(), wave)
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// For the paper's director: each unit's priority, from 0 to 1, given
    /// [`Layout::counts`](crate::Layout::counts).
    pub fn priorities(&self, towers: [u32; 6]) -> [f64; 6] {
        let mut nodes = Vec::new();
        let outputs = self.network.activate(&towers.map(|count| [count as f32]), &mut nodes);
        std::array::from_fn(|unit| outputs[unit][0].into())
    }

    /// For the paper's director: how many of each unit it sends against these towers.
    pub fn units(&self, rules: &Rules, towers: [u32; 6], budget: u32) -> [u32; 6] {
        Wave::allocate(rules, budget, self.priorities(towers))
    }

    /// What the network answers to [`Goal::senses`], for `flow` and `hardest`.
    pub fn propose(&self, senses: [f32; 10]) -> [f32; 8] {
        let mut nodes = Vec::new();
        let outputs = self.network.activate(&senses.map(|sense| [sense]), &mut nodes);
        std::array::from_fn(|output| outputs[output][0])
    }

    /// Its wave, and the work of any trials behind it.
    pub fn choose(&self, situation: &Situation) -> (Wave, u64) {
        if let Some(goal) = self.goal(situation.wave) {
            return goal.search(situation, self.propose(goal.senses(situation)));
        }
        let priorities = self.priorities(situation.layout.counts());
        (Recipe { priorities, timing: None, varied: false }.wave(situation), 0)
    }
}
