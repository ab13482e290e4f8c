//! Throughput and latency of the collector over loopback. The clients share the machine with it.

use std::sync::Barrier;
use std::thread;
use std::time::{Duration, Instant};

use study::wire::Standing;

use crate::harness::{Server, plan};
use crate::participant::{Participant, part, playing};
use crate::quantile;

/// Saves of a run that grows, before each participant's last four.
const MOVES: u32 = 10;

pub fn run() {
    rlimit::increase_nofile_limit(8_192).unwrap();
    println!(
        "| Simulated participants | Saves a second | Median ms | 99% ms | Longest ms | Reading all, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    crowd("100 at once, a save a second each", 100, 1, Duration::from_secs(1));
    crowd("1,000 at once, a save a second each", 1_000, 1, Duration::from_secs(1));
    crowd("1,000, 50 at a time, with no pause", 50, 20, Duration::ZERO);
    crowd("1,000 at once, with no pause", 1_000, 1, Duration::ZERO);
}

fn crowd(name: &str, at_once: u32, in_turn: u32, pause: Duration) {
    let server = Server::start();
    let study = server.open(&plan());
    let together = Barrier::new(at_once as usize + 1);
    let seat = |number: u32| {
        let people: Vec<_> =
            (0..in_turn).map(|_| Participant::join(&server.url, &study, "")).collect();
        let visit = |person: &Participant| {
            let moves = (0..MOVES)
                .map(|turn| part(0, turn, false, playing(person.run(0, turn as usize).replay())));
            let last = person
                .visit()
                .into_iter()
                .map(|last| study::Part { revision: last.revision + MOVES, ..last });
            moves.chain(last).collect::<Vec<_>>()
        };
        let visits: Vec<_> = people.iter().map(visit).collect();
        together.wait();
        thread::sleep(pause * number / at_once);
        let mut waits = Vec::new();
        for (person, part) in people
            .iter()
            .zip(&visits)
            .flat_map(|(person, visit)| visit.iter().map(move |p| (person, p)))
        {
            let sent = Instant::now();
            person.save(part).ok::<Standing>();
            waits.push(sent.elapsed().as_secs_f64() * 1e3);
            thread::sleep(pause.saturating_sub(sent.elapsed()));
        }
        waits
    };
    let (waits, seconds) = thread::scope(|scope| {
        let seats: Vec<_> = (0..at_once).map(|number| scope.spawn(move || seat(number))).collect();
        together.wait();
        let start = Instant::now();
        let waits: Vec<f64> = seats.into_iter().flat_map(|seat| seat.join().unwrap()).collect();
        (waits, start.elapsed().as_secs_f64())
    });
    let reading = Instant::now();
    assert!(server.records(&study).iter().all(|record| record.is_finished(&study)));
    let [median, tail, longest] = [0.5, 0.99, 1.0].map(|share| quantile(&waits, share));
    let (rate, read) = (waits.len() as f64 / seconds, reading.elapsed().as_millis());
    println!("| {name} | {rate:.0} | {median:.1} | {tail:.1} | {longest:.0} | {read} |");
}
