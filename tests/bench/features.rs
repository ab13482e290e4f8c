//! Each feature of the collector, with a usual number of participants and with ten times that.

use std::thread;
use std::time::{Duration, Instant};

use defense::{Builder, Difficulty, Skill};
use game::{Game, Recorder};
use serde_json::Value;
use study::board::Board;
use study::{GameId, Part, Plan};

use crate::harness::{Api, Server, plan};
use crate::participant::{Participant, guessing, part, playing};

const CLIENTS: usize = 8;

pub fn run() {
    for (game, usual) in [(GameId::Dungeon, 300), (GameId::Defense, 30)] {
        let [few, many] = [usual, 10 * usual].map(|people| features(game, people));
        println!(
            "| A study of the {} | {usual} people | {} people | Ratio |",
            game.key(),
            10 * usual
        );
        println!("|---|--:|--:|--:|");
        for ((name, few), (_, many)) in few.into_iter().zip(many) {
            println!("| {name} | {few:.1} | {many:.1} | {:.1} |", many / few);
        }
        println!();
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (start, result) = (Instant::now(), work());
    (start.elapsed().as_secs_f64() * 1e3, result)
}

fn together<T: Sync, U: Send>(all: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    thread::scope(|scope| {
        let shares = all.chunks(all.len().div_ceil(CLIENTS));
        let clients: Vec<_> = shares
            .map(|share| scope.spawn(|| share.iter().map(&work).collect::<Vec<_>>()))
            .collect();
        clients.into_iter().flat_map(|client| client.join().unwrap()).collect()
    })
}

/// A whole visit. A tower defense is a campaign, saved after each action.
fn saves(person: &Participant) -> Vec<Part> {
    let round = &person.admission.rounds[0];
    let Some(content) = round.content.defense() else { return person.visit() };
    let mut run = Recorder::<defense::Run>::start(content.clone(), round.seed);
    let (mut builder, mut saves) = (Builder::new(Skill::Casual, round.seed), Vec::new());
    // Past 200 at once, the collector would slow this browser down.
    for revision in 1..190 {
        run.act(builder.action(run.game(), Difficulty::Normal), &mut ()).unwrap();
        let done = run.game().is_over() || revision == 189;
        saves.push(part(0, revision, done, playing(run.replay())));
        if done {
            break;
        }
    }
    [saves, vec![part(1, 1, true, person.rating(2)), guessing(1)]].concat()
}

fn features(game: GameId, count: usize) -> Vec<(&'static str, f64)> {
    let server = Server::start();
    let owner = server.owner();
    let (open, study) = timed(|| server.open(&Plan { game, ..plan() }));
    let path = |rest: &str| format!("studies/{}{rest}", study.id);
    let arrive = |_: &()| {
        owner.get(&format!("take/{}", study.id)).ok::<Value>();
        Participant::join(&server.url, &study, "")
    };
    let (join, people) = timed(|| together(&vec![(); count], arrive));
    // The clients share connections, so that the collector's memory is not that of idle ones.
    let visits = together(&people, |person| {
        let api = Api { agent: owner.agent.clone(), ..person.api.clone() };
        (api, person.path(), saves(person).iter().map(game::Document::to_json).collect::<Vec<_>>())
    });
    let leaver = people.into_iter().next().unwrap();
    let (save, _) = timed(|| {
        together(&visits, |(api, path, saves)| {
            saves.iter().for_each(|save| api.send("PUT", path, save).assert(200, "stage"));
        })
    });
    let sent: usize = visits.iter().map(|visit| visit.2.len()).sum();
    let (records, all) = timed(|| server.records(&study));
    assert!(all.len() == count && all.iter().all(|record| record.is_finished(&study)));
    let (analysis, _) = timed(|| owner.get(&path("/analysis")).ok::<Value>());
    let (payees, _) = timed(|| owner.get(&path("/payees")).ok::<Value>());
    let viewer = Api::new(&server.url, &owner.send("PUT", &path("/board"), "").ok::<String>());
    let look = || {
        // A board is worked out at most twice a second, and takes in 500 people each time.
        thread::sleep(Duration::from_millis(550));
        timed(|| viewer.get(&format!("boards/{}", study.id)).ok::<Board>()).0
    };
    let fill = (0..count.div_ceil(500)).map(|_| look()).sum();
    vec![
        ("Open the study, ms", open),
        ("Everyone looks and joins, ms", join),
        ("Saves", sent as f64),
        ("All the saves, ms", save),
        ("Export every record, ms", records),
        ("Export the receipts, ms", payees),
        ("The analysis, ms", analysis),
        ("The board takes everyone in, ms", fill),
        ("The board again, ms", look()),
        ("One withdrawal, ms", timed(|| leaver.withdraw().assert(204, "")).0),
        ("The collector's peak memory, MB", server.peak_megabytes().unwrap_or(f64::NAN)),
    ]
}
