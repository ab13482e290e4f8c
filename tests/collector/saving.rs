//! What is kept of a save, and what is computed from it.

use game::{Document, Game, Version};
use study::wire::{Admission, Standing};
use study::{HandIn, Measured, Merged, Play, Record, Work};

use super::participant::{Participant, consent, part, playing};
use crate::harness::{Server, plan};

fn play(record: &Record) -> Play {
    let Work::Play(play) = &record.part(0).unwrap().work else { panic!("step 0 is play") };
    play.clone()
}

#[test]
fn repeated_and_late_requests_change_nothing() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    assert_eq!(consent(&person.api, &study, "").ok::<Admission>(), person.admission);
    person.finish();
    let before = server.records(&study);
    for part in person.visit().iter().rev().chain([&part(1, 99, true, person.rating(4))]) {
        assert_eq!(person.save(part).ok::<Standing>().stage, 3);
    }
    assert_eq!((before.len(), before[0].parts.len()), (1, 3));
    assert_eq!(server.records(&study), before);
}

#[test]
fn the_completion_code_comes_only_with_the_last_save() {
    let server = Server::start();
    let mut plan = plan();
    plan.protocol.recruiter.id_parameter = "id".into();
    plan.protocol.recruiter.completion_url = "https://sona.example/credit?survey_code={id}".into();
    plan.protocol.recruiter.completion_code = "C0DE1234".into();
    let study = server.open(&plan);
    let person = Participant::join(&server.url, &study, " a&b=c ");
    let visit = person.visit();
    let mut replies =
        vec![person.api.get(&format!("take/{}", study.id)), consent(&person.api, &study, "")];
    replies.extend(visit[..3].iter().map(|part| person.save(part)));
    assert!(replies.iter().all(|reply| reply.status == 200
        && !reply.text.contains("C0DE")
        && !reply.text.contains("sona")));
    let completion = person.save(&visit[3]).ok::<Standing>().completion.unwrap();
    assert_eq!(
        (&*completion.code, &*completion.url),
        ("C0DE1234", "https://sona.example/credit?survey_code=a%26b%3Dc")
    );
}

#[test]
fn deaths_are_computed_and_a_replay_that_does_not_play_is_kept_and_flagged() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    let run = person.run(0, 30);
    let mut revision = 0;
    let mut stored = |play: Play| {
        revision += 1;
        person.save(&part(0, revision, false, Work::Play(play))).ok::<Standing>();
        self::play(&server.records(&study)[0])
    };

    let boast =
        Some(Measured::Replayed { outcome: dungeon::Outcome::default().into(), over: true });
    let truth = Some(Measured::Replayed { outcome: run.game().outcome().into(), over: false });
    assert_eq!(stored(Play { measured: boast.clone(), ..Play::default() }).measured, None);
    assert_eq!(
        stored(Play { replay: Some(run.replay()), measured: boast, ..Play::default() }).measured,
        truth
    );

    let (mut reseeded, mut edited) = (run.replay(), run.replay());
    reseeded.seed += 1;
    edited.checks[1] ^= 1;
    for (replay, cause) in [(reseeded, "seed"), (edited, "after 8 actions")] {
        let kept = stored(Play { replay: Some(replay.clone()), ..Play::default() });
        assert_eq!(kept.replay, Some(replay));
        assert!(matches!(kept.measured, Some(Measured::Mismatch(why)) if why.contains(cause)));
    }
}

#[test]
fn an_oversized_replay_is_refused_and_the_rest_is_kept() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    let (visit, mut huge) = (person.visit(), person.run(0, 1).replay());
    person.save(&visit[0]).ok::<Standing>();
    huge.actions = "p ".repeat(262_144);
    person.save(&part(0, 2, true, playing(huge))).assert(413, "larger than the limit of 512 KB");
    person
        .save(&part(0, 3, true, Work::Play(Play { oversized: true, ..Play::default() })))
        .ok::<Standing>();
    assert!(person.finish().completion.is_some());
    let play = play(&server.records(&study)[0]);
    assert!(play.oversized && play.measured.is_some());
    assert_eq!(play.replay, Some(person.run(0, 10).replay()));
}

#[test]
fn a_save_that_does_not_fit_the_study_names_its_fault() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    person.save(&part(1, 1, true, person.rating(5))).assert(400, "ratings[1]");
    person.save(&part(0, 1, true, person.rating(1))).assert(400, "step");
    person.save(&part(9, 1, true, person.rating(1))).assert(400, "step");
    person.api.send("PUT", &person.path(), "{\"step\": 1, \"rev").assert(400, "not a whole save");
    assert!(server.records(&study)[0].parts.is_empty());
}

#[test]
fn a_flood_from_one_participant_is_slowed_and_others_are_not() {
    let server = Server::start();
    let study = server.open(&plan());
    let [noisy, quiet] = [(); 2].map(|()| Participant::join(&server.url, &study, ""));
    let save = part(1, 1, false, noisy.rating(1));
    let accepted = (0..5_000).take_while(|_| noisy.save(&save).status != 429).count();
    assert!((200..5_000).contains(&accepted), "{accepted}");
    assert!(quiet.finish().completion.is_some());
}

#[test]
fn a_handed_in_file_fills_in_what_the_collector_missed_once() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    let visit = person.visit();
    person.save(&visit[0]).ok::<Standing>();
    // The file's own word on its group counts for nothing.
    let known = server.records(&study).remove(0);
    let record = Record { parts: visit[1..].to_vec(), group: 1 - known.group, ..known.clone() };
    let file = HandIn {
        version: Version,
        study_id: study.id.clone(),
        study: None,
        recruiter_id: String::new(),
        record,
    };
    let import = |file: &HandIn| {
        server.owner().send("POST", &format!("studies/{}/records", study.id), &file.to_json())
    };

    assert_eq!(
        [import(&file).ok::<Merged>(), import(&file).ok()],
        [Merged::Extended, Merged::Duplicate]
    );
    let merged = server.records(&study);
    assert!(merged.len() == 1 && merged[0].is_finished(&study) && merged[0].group == known.group);
    assert!(matches!(play(&merged[0]).measured, Some(Measured::Replayed { over: true, .. })));
    import(&HandIn { study_id: "other".into(), ..file.clone() }).assert(400, "another study");

    person.withdraw().assert(204, "");
    assert_eq!(import(&file).ok::<Merged>(), Merged::Withdrawn);
    assert!(server.records(&study).is_empty());
}
