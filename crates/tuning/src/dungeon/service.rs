use dungeon::Dungeon;
use game::{Problem, Service};
use serde::{Deserialize, Serialize};

use super::{Job, Progress, Settings, Tuned};

/// The most work in one request: some tens of milliseconds, so that the next is soon heard.
const WORK_IN_A_REQUEST: u64 = 30_000_000;

/// A tuning job behind requests, for a Web Worker.
#[derive(Default)]
pub struct Trainer(Option<Job>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Begins a job in place of any other.
    Start(Box<Dungeon>, Settings),
    /// Takes up to this many steps; fewer if they are slow.
    Step(u32),
    /// Ends the learning. The result comes with one of the `Step`s that follow.
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub progress: Progress,
    pub result: Option<Tuned>,
}

impl Service for Trainer {
    const NAME: &'static str = "dungeon-trainer";

    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request) -> Result<Reply, Problem> {
        if let Request::Start(dungeon, settings) = &request {
            self.0 = Some(Job::start(dungeon, settings)?);
        }
        let job = self.0.as_mut().ok_or_else(|| Problem::new("no training has been started"))?;
        match request {
            Request::Start(..) => {}
            Request::Step(steps) => job.step(steps.into(), WORK_IN_A_REQUEST),
            Request::Stop => job.stop(),
        }
        Ok(Reply { progress: job.progress(), result: job.result().cloned() })
    }
}
