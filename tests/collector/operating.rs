//! Opening studies, backing up, stopping, and running out of disk.

use std::fs;

use game::Document;
use study::wire::{Details, Overview};

use super::participant::{Participant, consent};
use crate::harness::{Api, Server, plan, playtune, repository};

#[test]
fn an_open_study_is_frozen_and_opening_it_twice_is_harmless() {
    let server = Server::start();
    let (study, mut changed) = (server.open(&plan()), plan());
    let path = format!("studies/{}", study.id);
    server.owner().send("PUT", &path, &plan().to_json()).assert(200, "");
    changed.arms[1].content = "untuned".into();
    server.owner().send("PUT", &path, &changed.to_json()).assert(409, "cannot be changed");
    changed.arms[1].content = "tunned".into();
    server.owner().send("PUT", "studies/other", &changed.to_json()).assert(400, "arms[2].content");
    assert_eq!(server.owner().get(&path).ok::<Details>().study, study);
    assert!(server.has_on_disk("Necromancer Room"), "the content itself is stored, not its name");
}

#[test]
fn a_study_file_opens_from_the_command_line() {
    let server = Server::start();
    let output = playtune()
        .arg("open")
        .arg(repository("tests/harness/plan.toml"))
        .arg("--data")
        .arg(server.data())
        .output();
    let listed = server.owner().get("studies").ok::<Overview>().studies;
    assert!(
        String::from_utf8(output.unwrap().stdout)
            .unwrap()
            .contains(&format!("#/take/dungeon/{}", listed[0].id))
    );
}

#[test]
fn a_backup_taken_during_saves_restores_whole() {
    let server = Server::start();
    let study = server.open(&plan());
    let mut restored = Server::start();
    restored.kill();
    fs::remove_dir_all(restored.data()).and_then(|()| fs::create_dir(restored.data())).unwrap();
    let backup = || {
        let mut command = playtune();
        command
            .args(["backup", "--data"])
            .arg(server.data())
            .arg("--out")
            .arg(restored.data().join("playtune.sqlite"));
        command.output().unwrap()
    };
    (0..20).for_each(|_| drop(Participant::join(&server.url, &study, "").finish()));
    let before = server.records(&study);
    std::thread::scope(|scope| {
        scope.spawn(|| {
            (0..40).for_each(|_| drop(Participant::join(&server.url, &study, "").finish()))
        });
        assert!(backup().status.success());
    });
    assert!(!backup().status.success(), "a backup never replaces a file");
    restored.restart(&[]);
    let after = restored.records(&study);
    assert!(before.iter().all(|record| after.contains(record)));
}

#[cfg(unix)]
#[test]
fn a_stop_signal_ends_it_cleanly_with_everything_in_one_file() {
    let mut server = Server::start();
    let study = server.open(&plan());
    Participant::join(&server.url, &study, "").finish();
    let child = &mut server.process.as_mut().unwrap().0;
    std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", child.id())])
        .status()
        .unwrap();
    assert!(child.wait().unwrap().success());
    assert!(!server.data().join("playtune.sqlite-wal").exists());
    server.restart(&[]);
    assert!(server.records(&study)[0].is_finished(&study));
}

#[test]
fn a_full_disk_is_an_error_and_never_a_false_saved() {
    let mut server = Server::start();
    server.restart(&["--database-limit", "1"]);
    let study = server.open(&plan());
    let mut acknowledged = Vec::new();
    let refusal = 'full: loop {
        let api = Api::new(&server.url, &Api::secret());
        let reply = consent(&api, &study, "");
        if reply.status != 200 {
            break reply;
        }
        let person = Participant { api, study: study.id.clone(), admission: reply.ok() };
        for part in person.visit() {
            match person.save(&part) {
                reply if reply.status == 200 => {
                    acknowledged.push((person.admission.key.clone(), part))
                }
                reply => break 'full reply,
            }
        }
    };
    refusal.assert(507, "disk is full");
    assert!(!server.records(&study).is_empty(), "results can still be read");

    server.restart(&[]);
    let records = server.records(&study);
    for (key, part) in acknowledged {
        let record = records.iter().find(|record| record.key == key).unwrap();
        assert!(record.part(part.step).unwrap().revision >= part.revision);
    }
    assert!(Participant::join(&server.url, &study, "").finish().completion.is_some());
}
