//! Who may read, write and erase what.

use game::Document;
use study::wire::{Details, Standing};
use study::{Answers, Payee, Plan, Work};

use super::participant::{Participant, consent, part};
use crate::harness::{Api, Server, plan, playtune};

fn recruited() -> Plan {
    let mut plan = plan();
    plan.protocol.recruiter.id_parameter = "PROLIFIC_PID".into();
    let mut questionnaire = plan.form.take().unwrap().questionnaire();
    questionnaire.open.push("Anything else?".into());
    Plan { questionnaire: Some(questionnaire), ..plan }
}

fn saying(text: &str) -> Work {
    Work::Survey(Answers { ratings: vec![Some(1); 14], texts: vec![text.to_owned()], spent_ms: 1 })
}

#[test]
fn every_owners_route_needs_the_token() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    let one = format!("studies/{}", study.id);
    for (method, path) in [
        ("GET", "studies".to_owned()),
        ("GET", one.clone()),
        ("PUT", "studies/new".to_owned()),
        ("DELETE", one.clone()),
        ("POST", format!("{one}/close")),
        ("GET", format!("{one}/payees")),
        ("GET", format!("{one}/records")),
        ("POST", format!("{one}/records")),
        ("DELETE", format!("{one}/records/{}", person.admission.key)),
    ] {
        for bearer in ["", "wrong", &person.api.bearer] {
            Api::new(&server.url, bearer).send(method, &path, "").assert(401, "owner's token");
        }
    }
    assert_eq!(server.records(&study).len(), 1);
}

#[test]
fn the_token_is_refused_over_plain_http_and_can_be_replaced_while_running() {
    let server = Server::start();
    let old = server.owner();
    let through = |headers: &[_]| Api { headers: headers.to_vec(), ..old.clone() }.get("studies");
    through(&[("host", "classroom.example:8080")]).assert(403, "HTTPS");
    through(&[("x-forwarded-proto", "http")]).assert(403, "HTTPS");
    through(&[("host", "lab.example"), ("x-forwarded-proto", "https")]).assert(200, "");

    let printed = playtune()
        .args(["token", "--replace", "--data"])
        .arg(server.data())
        .output()
        .unwrap()
        .stdout;
    old.get("studies").assert(401, "");
    Api::new(&server.url, String::from_utf8(printed).unwrap().trim())
        .get("studies")
        .assert(200, "");
}

#[test]
fn a_participant_writes_only_their_own_record_and_reads_nobodys() {
    let server = Server::start();
    let study = server.open(&plan());
    let [one, other] = [(); 2].map(|()| Participant::join(&server.url, &study, ""));
    one.api.send("PUT", &other.path(), &one.visit()[0].to_json()).assert(401, "secret");
    one.api.send("DELETE", &other.path(), "").assert(401, "secret");
    one.api.get(&one.path()).assert(405, "");
    assert!(server.records(&study).iter().all(|record| record.parts.is_empty()));
}

#[test]
fn a_recruiter_id_carries_on_but_cannot_read_change_or_withdraw() {
    let server = Server::start();
    let study = server.open(&recruited());
    let first = Participant::join(&server.url, &study, "P1");
    first.save(&first.visit()[1]).ok::<Standing>();
    first.save(&part(1, 1, false, saying("half an answer"))).ok::<Standing>();
    let before = server.records(&study).remove(0);

    let second = Participant::join(&server.url, &study, "P1");
    assert_eq!(
        (&second.admission.rounds, second.admission.standing.stage),
        (&first.admission.rounds, 1)
    );
    assert!(!consent(&second.api, &study, "P1").text.contains("half an answer"));
    second.withdraw().assert(401, "secret");
    second.save(&part(0, 99, true, Work::Play(Default::default()))).ok::<Standing>();
    assert!(second.finish().completion.is_some());

    let after = server.records(&study);
    assert_eq!((after.len(), after[0].sittings), (1, 2));
    assert!(before.parts.iter().all(|part| after[0].parts.contains(part)));
    assert_eq!(after[0].part(0), before.part(0));
}

#[test]
fn a_missing_or_unfilled_recruiter_id_is_refused() {
    let server = Server::start();
    let study = server.open(&recruited());
    for (id, cause) in [
        (" ", "must not be empty"),
        ("{{%PROLIFIC_PID%}}", "placeholder"),
        ("%SURVEY_CODE%", "placeholder"),
    ] {
        consent(&Api::new(&server.url, &Api::secret()), &study, id).assert(400, cause);
    }
}

#[test]
fn records_carry_no_secret_or_recruiter_id_and_the_disk_no_secret_or_address() {
    let server = Server::start();
    let study = server.open(&recruited());
    let mut person = Participant::join(&server.url, &study, "RECRUIT77");
    person.api.headers = vec![("x-forwarded-for", "203.0.113.9"), ("user-agent", "TellTale/1.0")];
    person.finish();
    for path in ["", "/records"] {
        let text = server.owner().get(&format!("studies/{}{path}", study.id)).text;
        assert!(!text.contains("RECRUIT77") && !text.contains(&person.api.bearer));
    }
    let payees: Vec<Payee> = server.owner().get(&format!("studies/{}/payees", study.id)).ok();
    assert_eq!(
        payees,
        [Payee { recruiter_id: "RECRUIT77".into(), key: person.admission.key, finished: true }]
    );
    assert!(server.has_on_disk("RECRUIT77"));
    for trace in [&*person.api.bearer, "203.0.113.9", "127.0.0.1", "TellTale"] {
        assert!(!server.has_on_disk(trace), "{trace}");
    }
}

#[test]
fn withdrawing_leaves_only_a_marker_and_no_trace_in_any_file() {
    let mut server = Server::start();
    let study = server.open(&recruited());
    // Enough people, saving in turn, that rows move between pages.
    let people: Vec<_> =
        (0..60).map(|n| Participant::join(&server.url, &study, &format!("recruit-{n}-"))).collect();
    for revision in 1..4 {
        for (n, person) in people.iter().enumerate() {
            let text = format!("confession-{n}-").repeat(revision as usize * (1 + n % 9));
            person.save(&part(1, revision, false, saying(&text))).ok::<Standing>();
        }
    }
    for (n, person) in people.iter().enumerate().step_by(6) {
        assert!(server.has_on_disk(&format!("confession-{n}-")));
        person.withdraw().assert(204, "");
        assert!(
            !server.has_on_disk(&format!("confession-{n}-"))
                && !server.has_on_disk(&format!("recruit-{n}-"))
        );
    }

    server.restart(&[]);
    let gone = Participant {
        api: Api::new(&server.url, &people[0].api.bearer),
        study: study.id.clone(),
        admission: people[0].admission.clone(),
    };
    gone.withdraw().assert(204, "");
    gone.save(&part(1, 9, true, saying("late"))).assert(410, "withdrawn");
    consent(&gone.api, &study, "recruit-0-").assert(410, "withdrawn");
    let details: Details = server.owner().get(&format!("studies/{}", study.id)).ok();
    assert_eq!((details.withdrawn.len(), server.records(&study).len()), (10, 50));

    server
        .owner()
        .send("DELETE", &format!("studies/{}/records/{}", study.id, people[1].admission.key), "")
        .assert(204, "");
    assert!(!server.has_on_disk("confession-1-") && server.has_on_disk("confession-2-"));
    server.owner().send("DELETE", &format!("studies/{}", study.id), "").assert(204, "");
    assert!(!server.has_on_disk("confession") && !server.has_on_disk("recruit-"));
    gone.api.get(&format!("take/{}", study.id)).assert(404, "no such study");
}
