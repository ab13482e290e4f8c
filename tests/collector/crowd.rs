//! A thousand simulated participants at once, while the collector is killed again and again.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Barrier, Mutex};
use std::thread;
use std::time::Duration;

use study::{Part, Record};

use super::assignment::group_sizes;
use super::participant::{Participant, consent};
use crate::harness::{Api, Reply, Server, patiently, plan};

const PEOPLE: usize = 1_000;
const KILLS: usize = 20;
/// A consent and four saves each.
const WRITES: usize = PEOPLE * 5;

/// Sends a request until it is acknowledged, and never again after that.
fn insist(request: impl Fn() -> Reply) -> Reply {
    let attempt = || {
        let reply = request();
        assert!(matches!(reply.status, 0 | 200), "{reply:?}");
        if reply.status == 0 {
            thread::sleep(Duration::from_millis(150));
        }
        Some(reply).filter(|reply| reply.status == 200)
    };
    patiently(attempt).expect("the collector comes back")
}

#[test]
fn no_acknowledged_write_is_lost_or_doubled() {
    rlimit::increase_nofile_limit(8_192).unwrap();
    let mut server = Server::start();
    let (study, url) = (server.open(&plan()), server.url.clone());
    let (together, writes, kills) =
        (Barrier::new(PEOPLE), AtomicUsize::new(0), AtomicUsize::new(0));
    let acknowledged = Mutex::new(Vec::<(String, Part)>::new());

    let take_part = |number: usize| {
        let api = Api::new(&url, &Api::secret());
        together.wait();
        let admission = insist(|| consent(&api, &study, "")).ok();
        let person = Participant { api, study: study.id.clone(), admission };
        writes.fetch_add(1, SeqCst);
        for part in person.visit() {
            // Some hold their last save back, so that the last kill too meets work in hand.
            if number.is_multiple_of(50) && part.step == 2 {
                patiently(|| (kills.load(SeqCst) == KILLS).then_some(()));
            }
            insist(|| person.save(&part));
            acknowledged.lock().unwrap().push((person.admission.key.clone(), part));
            writes.fetch_add(1, SeqCst);
        }
    };
    thread::scope(|scope| {
        for number in 0..PEOPLE {
            thread::Builder::new()
                .stack_size(512 << 10)
                .spawn_scoped(scope, move || take_part(number))
                .unwrap();
        }
        for kill in 1..=KILLS {
            patiently(|| (writes.load(SeqCst) >= kill * WRITES / (KILLS + 2)).then_some(()))
                .expect("progress");
            server.restart(&[]);
            kills.fetch_add(1, SeqCst);
        }
    });

    let records: Vec<Record> = server.records(&study);
    assert_eq!(records.len(), PEOPLE);
    assert!(records.iter().all(|record| record.is_finished(&study)
        && record.parts.len() == 3
        && record.sittings == 1));
    for (key, mut part) in
        acknowledged.into_inner().unwrap().into_iter().filter(|(_, part)| part.done)
    {
        let record = &records[records.binary_search_by_key(&&key, |record| &record.key).unwrap()];
        part.measure(&study, record.group, record.seed, &mut Default::default());
        assert_eq!(record.part(part.step), Some(&part));
    }
    assert_eq!(group_sizes(&server, &study), [PEOPLE / 2; 2]);
}
