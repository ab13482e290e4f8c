//! What a visit still has to tell the collector, and what each answer means for it.

use std::cell::Cell;
use std::rc::Rc;

use game::Document;
use gloo::timers::future::TimeoutFuture;
use study::wire::{Admission, Join, Standing};
use study::{Part, Work};

use super::shelf;
use super::source::Source;
use super::visit::Visit;
use crate::browser::api::{Failure, Request};
use crate::browser::{fresh_seed, now};

pub enum Errand {
    Join,
    Save(Part),
    Withdraw,
}

pub enum Settled {
    Done,
    /// The collector holds nothing of this person any more.
    Erased,
    /// The collector did not take the consent.
    TurnedAway(Failure),
    Failed(Failure),
}

/// Reads a reply. A page from a network's sign-in portal is no success.
pub fn read<D: Document>(reply: Result<String, Failure>) -> Result<D, Failure> {
    D::from_json(&reply?).map_err(|problem| Failure { status: 200, problem, from_collector: false })
}

pub fn withdrawal(study: &str, key: &str, secret: &str) -> Request {
    Request::new("DELETE", &format!("take/{study}/{key}")).bearer(secret)
}

/// Whether the reply to a withdrawal shows that the record is gone: by it, before it, or with its study.
pub fn erasure(reply: Result<String, Failure>) -> Result<(), Failure> {
    match reply {
        Ok(text) if text.is_empty() => Ok(()),
        Err(Failure { status: 404 | 410, from_collector: true, .. }) => Ok(()),
        other => read::<Standing>(other).map(drop),
    }
}

impl Errand {
    /// Each failure moves on to another part, so that one that is refused holds up no other.
    pub fn next(source: &Source, visit: &Visit, failures: u32) -> Option<(Self, Request)> {
        let Source::Collector(study) = source else { return None };
        let Some(Admission { key, .. }) = &visit.admission else {
            let Visit { secret, recruiter_id, intake, .. } = visit.clone();
            let request = Request::new("POST", &format!("take/{study}"));
            return Some((Self::Join, request.body(&Join { secret, recruiter_id, intake })));
        };
        if visit.withdrawing {
            return Some((Self::Withdraw, withdrawal(study, key, &visit.secret)));
        }
        let turn = (failures as usize).checked_rem(visit.unsent().count())?;
        let mut part = visit.unsent().nth(turn)?.clone();
        if let Work::Play(play) = &mut part.work
            && play.oversized
        {
            play.replay = None;
        }
        let request = Request::new("PUT", &format!("take/{study}/{key}"));
        let request = request.bearer(&visit.secret).body(&part);
        Some((Self::Save(part), request))
    }

    pub fn settle(self, reply: Result<String, Failure>, visit: &mut Visit) -> Settled {
        match self {
            Self::Join => match read(reply) {
                Ok(admission) => {
                    visit.admission = Some(admission);
                    Settled::Done
                }
                Err(failure) if failure.is_passing() => Settled::Failed(failure),
                Err(failure) => Settled::TurnedAway(failure),
            },
            Self::Withdraw => erasure(reply).map_or_else(Settled::Failed, |()| Settled::Erased),
            Self::Save(sent) => {
                let kept = visit.kept.iter_mut().find(|kept| kept.part.step == sent.step);
                let (Some(kept), Some(admission)) = (kept, &mut visit.admission) else {
                    return Settled::Done;
                };
                match (read(reply), &mut kept.part.work) {
                    (Ok(standing), _) => {
                        (kept.acknowledged, admission.standing) = (sent.revision, standing);
                    }
                    (Err(Failure { status: 413, .. }), Work::Play(play)) if !play.oversized => {
                        play.oversized = true;
                        kept.part.revision += 1;
                    }
                    (Err(Failure { status: 410, from_collector: true, .. }), _) => {
                        return Settled::Erased;
                    }
                    (Err(failure), _) => return Settled::Failed(failure),
                }
                Settled::Done
            }
        }
    }
}

/// Waits, unless `hurry` is or becomes set.
pub async fn pause(milliseconds: u64, hurry: &Cell<bool>) {
    let until = now() + milliseconds;
    while !hurry.take() && (1..=milliseconds).contains(&until.saturating_sub(now())) {
        TimeoutFuture::new(100).await;
    }
}

/// From about one second up to twenty, and uneven, so that a class does not come back all at once.
pub fn back_off(failures: u32) -> u64 {
    let least = (400 << failures.min(5)).min(10_000);
    least + fresh_seed() % least
}

/// Delivers what an earlier person in this browser left unsent. It changes nothing in storage until
/// the end, because another tab may have that visit open.
pub async fn deliver(source: Rc<Source>, mut visit: Visit) {
    let (mut failures, mut erased) = (0, false);
    while visit.admission.is_some()
        && !erased
        && let Some((errand, request)) = Errand::next(&source, &visit, failures)
    {
        match errand.settle(request.text().await, &mut visit) {
            Settled::Done => failures = 0,
            Settled::Erased | Settled::TurnedAway(_) => erased = true,
            Settled::Failed(_) => {
                failures += 1;
                pause(back_off(failures), &Cell::new(false)).await;
            }
        }
    }
    let delivered = source.is_collected() || visit.downloaded || visit.kept.is_empty();
    if erased || (visit.set_aside && delivered) {
        shelf::erase(&source, &visit.secret);
    }
}
