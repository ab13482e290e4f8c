//! Who gets which arm.

use study::wire::{Door, Invitation};
use study::{Design, Question, Study};

use super::participant::{Participant, consent};
use crate::harness::{Api, Server, plan};

pub fn group_sizes(server: &Server, study: &Study) -> Vec<usize> {
    let records = server.records(study);
    (0..study.groups())
        .map(|group| records.iter().filter(|record| record.group == group).count())
        .collect()
}

fn door(server: &Server, study: &Study) -> Door {
    Api::new(&server.url, "").get(&format!("take/{}", study.id)).ok::<Invitation>().door
}

/// Moves everyone's last save sixteen minutes into the past.
fn let_time_pass(server: &Server) {
    let database = rusqlite::Connection::open(server.data().join("playtune.sqlite")).unwrap();
    database.execute("UPDATE records SET active = active - 16 * 60 * 1000", []).unwrap();
}

#[test]
fn a_class_of_300_joins_at_once_from_one_address_and_is_split_evenly() {
    let server = Server::start();
    let study = server.open(&plan());
    let together = std::sync::Barrier::new(300);
    std::thread::scope(|scope| {
        for _ in 0..300 {
            scope.spawn(|| {
                together.wait();
                Participant::join(&server.url, &study, "")
            });
        }
    });
    assert_eq!(group_sizes(&server, &study), [150, 150]);
}

#[test]
fn the_next_arm_cannot_be_foretold() {
    let server = Server::start();
    let study = server.open(&plan());
    let groups: Vec<u32> =
        (0..80).map(|_| Participant::join(&server.url, &study, "").admission.group).collect();
    assert!(groups.chunks(2).all(|pair| pair[0] != pair[1]));
    assert!(groups.chunks(2).any(|pair| pair[0] == 0) && groups.chunks(2).any(|pair| pair[0] == 1));
}

#[test]
fn drop_outs_are_replaced_in_their_own_arm() {
    let server = Server::start();
    let mut plan = plan();
    plan.protocol.places = Some(4);
    let study = server.open(&plan);
    let first: Vec<_> = (0..8).map(|_| Participant::join(&server.url, &study, "")).collect();
    first
        .iter()
        .filter(|person| person.admission.group == 0)
        .for_each(|person| drop(person.finish()));
    assert_eq!(door(&server, &study), Door::Full);
    consent(&Api::new(&server.url, &Api::secret()), &study, "").assert(409, "full");

    let_time_pass(&server);
    assert_eq!(door(&server, &study), Door::Open);
    assert!((0..4).all(|_| Participant::join(&server.url, &study, "").admission.group == 1));
    assert_eq!(door(&server, &study), Door::Full);
    // Someone who comes back late still loses nothing.
    assert!(first.iter().all(|person| person.finish().completion.is_some()));
}

#[test]
fn within_participants_every_arm_takes_every_place_and_follows_every_other_equally_often() {
    for arms in 2..=8 {
        let mut plan = plan();
        plan.protocol.design = Design::Within;
        plan.arms.resize(arms, plan.arms[1].clone());
        plan.arms.iter_mut().enumerate().for_each(|(index, arm)| arm.name = format!("arm {index}"));
        let study = plan.freeze("x").unwrap();
        let orders: Vec<Vec<usize>> = (0..study.groups()).map(|group| study.order(group)).collect();
        for (a, b) in (0..arms * arms).map(|n| (n / arms, n % arms)) {
            assert_eq!(orders.iter().filter(|order| order[a] == b).count(), orders.len() / arms);
            let follows =
                orders.iter().filter(|order| order.windows(2).any(|pair| pair == [a, b])).count();
            assert_eq!(follows, if a == b { 0 } else { orders.len() / arms });
        }
    }
}

#[test]
fn looking_or_being_screened_out_stores_nothing() {
    let server = Server::start();
    let mut plan = plan();
    let options = vec!["Yes".to_owned(), "No".to_owned()];
    plan.protocol.questions.push(Question {
        text: "Are you 18 or over?".into(),
        admit: options[..1].to_vec(),
        options,
    });
    let study = server.open(&plan);
    assert_eq!(door(&server, &study), Door::Open);
    consent(&Api::new(&server.url, &Api::secret()), &study, "").assert(400, "conditions");
    assert!(server.records(&study).is_empty());
}

#[test]
fn a_closed_study_admits_nobody_new_but_lets_everyone_finish() {
    let server = Server::start();
    let study = server.open(&plan());
    let early = Participant::join(&server.url, &study, "");
    server.owner().send("POST", &format!("studies/{}/close", study.id), "").assert(204, "");
    assert_eq!(door(&server, &study), Door::Closed);
    consent(&Api::new(&server.url, &Api::secret()), &study, "").assert(409, "closed");
    assert!(early.finish().completion.is_some());
}
