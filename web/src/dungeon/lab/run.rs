use std::rc::Rc;

use game::{Document, Problem, Version};
use serde::{Deserialize, Serialize};
use tuning::dungeon::{Progress, Reply, Tuned};

use super::setup::Setup;

/// A run as the page shows it. The last one to finish is kept in the browser.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    version: Version<1>,
    pub setup: Rc<Setup>,
    pub progress: Rc<Progress>,
    pub result: Option<Rc<Tuned>>,
}

impl Run {
    pub fn new(setup: Rc<Setup>, reply: Reply) -> Self {
        let Reply { progress, result } = reply;
        Self { version: Version, setup, progress: progress.into(), result: result.map(Rc::new) }
    }
}

impl Document for Run {
    const KIND: &'static str = "lab run";
    const MAX_BYTES: usize = 4 << 20;

    fn check(&self) -> Result<(), Problem> {
        self.setup.check().map_err(|problem| problem.inside("setup"))?;
        self.progress.dungeon.check().map_err(|problem| problem.inside("progress.dungeon"))?;
        let result = self.result.as_ref().map_or(Ok(()), |tuned| tuned.dungeon.check());
        result.map_err(|problem| problem.inside("result.dungeon"))
    }
}
