use game::{Document, Problem, Version};
use learn::neat::Network;
use serde::{Deserialize, Serialize};

use crate::{Rules, Wave};

/// The kind of director that a network was trained to be, which decides what it sees and says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Method {
    /// Hind and Harvey's: a count of each tower goes in, and a priority for each unit comes out.
    #[default]
    Paper,
}

impl Method {
    pub fn inputs_and_outputs(self) -> (u16, u16) {
        match self {
            Self::Paper => (6, 6),
        }
    }
}

/// A trained director, as files and links hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Champion {
    version: Version<1>,
    director: Method,
    network: Network,
}

impl Document for Champion {
    const KIND: &'static str = "champion";

    fn check(&self) -> Result<(), Problem> {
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
        Self { version: Version, director, network }
    }

    /// `samples/defense/champion.json`.
    pub fn shipped() -> Self {
        Self::from_json(include_str!("../../../samples/defense/champion.json"))
            .expect("the shipped champion is tested")
    }

    pub fn network(&self) -> &Network {
        &self.network
    }

    /// Each unit's priority, from 0 to 1, given [`Layout::counts`](crate::Layout::counts).
    pub fn priorities(&self, towers: [u32; 6]) -> [f64; 6] {
        let mut nodes = Vec::new();
        let outputs = self.network.activate(&towers.map(|count| [count as f32]), &mut nodes);
        std::array::from_fn(|unit| outputs[unit][0].into())
    }

    /// How many of each unit it sends against these towers.
    pub fn units(&self, rules: &Rules, towers: [u32; 6], budget: u32) -> [u32; 6] {
        Wave::allocate(rules, budget, self.priorities(towers))
    }
}
