//! The Web Workers of one training. The first holds the job, and all of them play waves.

use game::Problem;
use tuning::defense::{Hand, Progress, Reply, Request, Score, Trainer, Trial};

use crate::browser::worker::{Fault, Worker};

pub struct Pool {
    workers: Vec<Worker<Trainer>>,
    seed: u64,
    /// Waves that the job waits for.
    wanted: Vec<Hand<Trial>>,
}

fn out_of_turn() -> Fault {
    Fault::Refused(Problem::new("a worker gave the wrong kind of answer"))
}

impl Pool {
    pub fn spawn(size: usize) -> Self {
        let mut pool = Self { workers: Vec::new(), seed: 0, wanted: Vec::new() };
        pool.resize(size);
        pool
    }

    pub fn resize(&mut self, size: usize) {
        self.workers.resize_with(size.max(1), Worker::spawn);
    }

    /// Sends a request that starts, resumes or reports on the job.
    pub async fn progress(&mut self, request: &Request) -> Result<Progress, Fault> {
        let Reply::Progress(progress) = self.workers[0].call(request).await? else {
            return Err(out_of_turn());
        };
        if *request != Request::Report {
            self.seed = progress.settings.seed;
            self.wanted.clear();
        }
        Ok(*progress)
    }

    /// The checkpoint, in JSON.
    pub async fn save(&self) -> Result<String, Fault> {
        match self.workers[0].call(&Request::Save).await? {
            Reply::Saved(json) => Ok(json),
            _ => Err(out_of_turn()),
        }
    }

    /// Works for a moment towards generation `until`, and returns the generations that are done.
    pub async fn advance(&mut self, until: u32) -> Result<u32, Fault> {
        let wanted = std::mem::take(&mut self.wanted);
        let (scores, workers) = (self.play(wanted).await?, self.workers.len());
        let reply = self.workers[0].call(&Request::Advance { scores, until, workers }).await?;
        let Reply::Reached(generation, wanted) = reply else { return Err(out_of_turn()) };
        self.wanted = wanted;
        Ok(generation)
    }

    /// If the pool has shrunk since the hands were dealt, a worker plays several.
    async fn play(&self, hands: Vec<Hand<Trial>>) -> Result<Vec<Hand<Score>>, Fault> {
        let calls: Vec<_> = (hands.into_iter().zip(self.workers.iter().cycle()))
            .map(|(hand, worker)| worker.call(&Request::Play(self.seed, hand)))
            .collect();
        let mut played = Vec::new();
        for call in calls {
            let Reply::Played(scores) = call.await? else { return Err(out_of_turn()) };
            played.push(scores);
        }
        Ok(played)
    }
}
