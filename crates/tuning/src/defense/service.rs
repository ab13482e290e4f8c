use defense::Defense;
use game::{Document, Problem, Service};
use serde::{Deserialize, Serialize};

use super::{Arena, Checkpoint, Hand, Job, Progress, Score, Settings, Trial};

/// The most work in one request, in simulated waves: some tens of milliseconds.
const WORK_IN_A_REQUEST: usize = 1500;
/// A generation that wants fewer waves than this is quicker done alone than shared out.
const WORTH_SHARING: usize = 160;

/// A Web Worker of a pool. One of them holds the job, and all of them play waves.
#[derive(Default)]
pub struct Trainer {
    job: Option<Job>,
    arena: Option<Arena>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Begins a job in place of any other.
    Start(Settings),
    /// The same, on a designer's own rules. Its waves are never shared out.
    StartOn(Settings, Box<Defense>),
    /// Carries on from a [`Checkpoint`] in JSON. If that is refused, the job stays as it was.
    Resume(String),
    /// Works towards generation `until`, and answers [`Reply::Reached`] after a moment.
    Advance {
        /// The scores of the hands that the last reply dealt.
        scores: Vec<Hand<Score>>,
        until: u32,
        /// How many workers are there to play waves, this one included.
        workers: usize,
    },
    /// Plays waves for the job with this seed.
    Play(u64, Hand<Trial>),
    Report,
    Save,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The generations that are done, and a hand for each worker to play before the next.
    Reached(u32, Vec<Hand<Trial>>),
    Played(Hand<Score>),
    Progress(Box<Progress>),
    /// A [`Checkpoint`] in JSON.
    Saved(String),
}

impl Service for Trainer {
    const NAME: &'static str = "defense-trainer";

    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, request: Request) -> Result<Reply, Problem> {
        let report = |job: &Job| Reply::Progress(job.progress().into());
        Ok(match request {
            Request::Start(settings) => report(self.job.insert(Job::start(settings)?)),
            Request::StartOn(settings, game) => {
                report(self.job.insert(Job::start_on(settings, Some(*game))?))
            }
            Request::Resume(json) => {
                report(self.job.insert(Job::resume(Checkpoint::from_json(&json)?)))
            }
            Request::Advance { scores, until, workers } => {
                advance(self.job()?, &Hand::gather(&scores)?, until, workers)?
            }
            Request::Play(seed, trials) => {
                self.arena.take_if(|arena| arena.seed() != seed);
                let arena = self.arena.get_or_insert_with(|| Arena::new(seed));
                Reply::Played(Hand::new(&arena.play_all(&trials.items()?)))
            }
            Request::Report => report(self.job()?),
            Request::Save => Reply::Saved(self.job()?.checkpoint().to_json()),
        })
    }
}

impl Trainer {
    fn job(&mut self) -> Result<&mut Job, Problem> {
        self.job.as_mut().ok_or_else(|| Problem::new("no training has been started"))
    }
}

fn advance(job: &mut Job, scores: &[Score], until: u32, workers: usize) -> Result<Reply, Problem> {
    if !scores.is_empty() {
        job.tell(scores)?;
    }
    // The other workers know only the shipped rules.
    let share = workers > 1 && job.checkpoint().game.is_none();
    let mut work = 0;
    while job.generation() < until && !job.is_done() && work < WORK_IN_A_REQUEST {
        if share && job.wanted().len() >= WORTH_SHARING {
            return Ok(Reply::Reached(job.generation(), Hand::deal(job.wanted(), workers)));
        }
        // Breeding and consulting a genome costs about as much as a quarter of a wave.
        work += job.wanted().len() + job.checkpoint().population.ask().len() / 4 + 1;
        job.step()?;
    }
    Ok(Reply::Reached(job.generation(), Vec::new()))
}
