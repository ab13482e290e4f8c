//! Throughput and latency of the collector over loopback. The clients share the machine with it.
//! They run on one thread: a thousand threads would wait for the scheduler more than for replies.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::http::Request;
use game::Document;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use study::Part;
use tokio::sync::Barrier;
use tokio::task::JoinSet;
use tokio::time::sleep;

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

/// Every save of one participant, ready to send.
fn saves(person: Participant) -> Vec<Request<Body>> {
    let moves =
        (0..MOVES).map(|turn| part(0, turn, false, playing(person.run(0, turn as usize).replay())));
    let last =
        person.visit().into_iter().map(|last| Part { revision: last.revision + MOVES, ..last });
    let request = |part: Part| {
        Request::put(format!("{}api/{}", person.api.site, person.path()))
            .header("authorization", format!("Bearer {}", person.api.bearer))
            .body(part.to_json().into())
            .unwrap()
    };
    moves.chain(last).map(request).collect()
}

async fn send(client: &Client<HttpConnector, Body>, request: Request<Body>) {
    let reply = client.request(request).await.unwrap();
    assert_eq!(reply.status(), 200);
    to_bytes(Body::new(reply.into_body()), usize::MAX).await.unwrap();
}

fn crowd(name: &str, at_once: u32, in_turn: u32, pause: Duration) {
    let server = Server::start();
    let study = server.open(&plan());
    let together = Arc::new(Barrier::new(at_once as usize + 1));
    let seat = |number: u32| {
        let people = (0..in_turn).map(|_| Participant::join(&server.url, &study, ""));
        let saves: Vec<_> = people.flat_map(saves).collect();
        let look = Request::get(format!("{}api/take/{}", server.url, study.id));
        let together = together.clone();
        async move {
            // A browser that has joined already has its connection.
            let client = Client::builder(TokioExecutor::new()).build_http();
            send(&client, look.body(Body::empty()).unwrap()).await;
            together.wait().await;
            sleep(pause * number / at_once).await;
            let mut waits = Vec::new();
            for save in saves {
                let sent = Instant::now();
                send(&client, save).await;
                waits.push(sent.elapsed().as_secs_f64() * 1e3);
                if let Some(rest) = pause.checked_sub(sent.elapsed()) {
                    sleep(rest).await;
                }
            }
            waits
        }
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (waits, seconds) = runtime.block_on(async {
        let seats: JoinSet<_> = (0..at_once).map(seat).collect();
        together.wait().await;
        let start = Instant::now();
        (seats.join_all().await.concat(), start.elapsed().as_secs_f64())
    });
    let reading = Instant::now();
    assert!(server.records(&study).iter().all(|record| record.is_finished(&study)));
    let [median, tail, longest] = [0.5, 0.99, 1.0].map(|share| quantile(&waits, share));
    let (rate, read) = (waits.len() as f64 / seconds, reading.elapsed().as_millis());
    println!("| {name} | {rate:.0} | {median:.1} | {tail:.1} | {longest:.0} | {read} |");
}
