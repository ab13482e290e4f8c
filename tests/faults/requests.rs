//! Every route of a collector that the test starts.

use game::Document;
use serde_json::Value;
use study::wire::Join;
use study::{GameId, Intake, Plan, Study};

use super::damage::{blows, cut, cuts, nests, struck};
use super::some;
use crate::collector::participant::Participant;
use crate::harness::{Api, Server, plan};

const ROUTES: &[(&str, &str)] = &[
    ("GET", "take/STUDY"),
    ("POST", "take/STUDY"),
    ("PUT", "take/STUDY/KEY"),
    ("DELETE", "take/STUDY/KEY"),
    ("GET", "studies"),
    ("GET", "studies/STUDY"),
    ("PUT", "studies/STUDY"),
    ("DELETE", "studies/STUDY"),
    ("POST", "studies/STUDY/close"),
    ("GET", "studies/STUDY/analysis?exclude=KEY"),
    ("GET", "studies/STUDY/payees"),
    ("GET", "studies/STUDY/records?after=KEY"),
    ("POST", "studies/STUDY/records"),
    ("DELETE", "studies/STUDY/records/KEY"),
    ("PUT", "studies/STUDY/board"),
    ("PUT", "studies/STUDY/board/reveal"),
    ("DELETE", "studies/STUDY/board/reveal"),
    ("GET", "boards/STUDY"),
];

fn odd_names() -> Vec<String> {
    let short =
        ["", "%00", "%ff%fe", "%", "%2F..%2F", "'%20OR%201=1--", "%F0%9F%98%80", "a&after=b"];
    short.into_iter().map(str::to_owned).chain(["x".repeat(8_000)]).collect()
}

/// An answer came, and it does not blame the collector.
#[track_caller]
fn assert_answered(api: &Api, method: &str, path: &str, body: &str, story: &str) -> bool {
    let reply = api.send(method, path, body);
    assert!((200..500).contains(&reply.status), "{method} {path:.80} {story}: {reply:?}");
    reply.status < 300
}

fn assert_modest(server: &Server) {
    let peak = server.peak_megabytes();
    assert!(peak.is_none_or(|peak| peak < 200.0), "the collector took {peak:?} MB");
}

#[test]
fn odd_paths_tokens_and_bodies_are_answered_and_change_nothing() {
    let server = Server::start();
    let study = server.open(&plan());
    let person = Participant::join(&server.url, &study, "");
    person.finish();
    let before = server.records(&study);
    let clients = [server.owner(), person.api.clone(), Api::new(&server.url, &"%x ".repeat(900))];
    for name in odd_names() {
        for ((method, route), api) in
            ROUTES.iter().flat_map(|r| clients.iter().map(move |c| (r, c)))
        {
            let path = route.replace("KEY", &name);
            assert_answered(api, method, &path.replace("STUDY", &name), "", "");
            if route.contains("KEY") {
                assert_answered(api, method, &path.replace("STUDY", &study.id), "", "");
            }
        }
        for page in ["j/", "assets/", ""].map(|folder| format!("{}{folder}{name}", server.url)) {
            let status = clients[0].agent.get(&page).call().unwrap().status();
            assert!(status.is_client_error() || page == server.url, "{page:.80}: {status}");
        }
    }
    let (take, own) = (format!("take/{}", study.id), format!("studies/{}/records", study.id));
    for body in nests() {
        person.api.send("POST", &take, &body).assert(400, "");
        person.api.send("PUT", &person.path(), &body).assert(400, "");
        server.owner().send("PUT", "studies/new", &body).assert(400, "");
        server.owner().send("POST", &own, &body).assert(400, "");
    }
    assert_eq!(server.records(&study), before);
    assert_modest(&server);
}

/// Sends damaged copies of a body. Some must be taken, or the damage is too crude to show anything.
fn batter(cases: u32, whole: &str, mut send: impl FnMut(&str, &str) -> bool) {
    let (value, mut taken): (Value, _) = (whole.parse().unwrap(), 0);
    for (blows, cuts) in some(cases, (blows(), proptest::option::weighted(0.2, cuts()))) {
        let (damaged, story) = struck(&value, &blows);
        taken += u32::from(send(&cut(&damaged.to_string(), &cuts.unwrap_or_default()), &story));
    }
    assert!(taken > 0, "{whole:.80}");
}

fn assert_readable(server: &Server, study: &Study) {
    let (owner, path) = (server.owner(), format!("studies/{}", study.id));
    owner.get(&format!("{path}/analysis?exclude=none")).ok::<Value>();
    let key: String = owner.send("PUT", &format!("{path}/board"), "").ok();
    Api::new(&server.url, &key).get(&format!("boards/{}", study.id)).ok::<Value>();
    server.records(study).iter().for_each(|record| record.check_in(study).unwrap());
}

#[test]
fn whatever_is_taken_from_a_damaged_body_can_be_read_and_analysed() {
    let server = Server::start();
    let owner = server.owner();
    for &game in GameId::ALL {
        let mut plan = Plan { game, ..plan() };
        plan.protocol.minutes = Some(1.0);
        let (id, plan) = plan.freeze("s").unwrap().rehearsal(game.key());
        owner.send("PUT", &format!("studies/{id}"), &plan.to_json()).ok::<Value>();
        let study = plan.freeze(&id).unwrap();

        batter(30, &plan.to_json(), |body, story| {
            let id = Api::secret();
            let opened = assert_answered(&owner, "PUT", &format!("studies/{id}"), body, story);
            if opened {
                assert_readable(&server, &Plan::from_json(body).unwrap().freeze(&id).unwrap());
            }
            opened
        });
        let join =
            Join { secret: Api::secret(), recruiter_id: String::new(), intake: Intake::default() };
        batter(30, &join.to_json(), |body, story| {
            assert_answered(&owner, "POST", &format!("take/{id}"), body, story)
        });
        let file = study.simulated_class(1, 1 << 40).next().unwrap();
        batter(80, &file.to_json(), |body, story| {
            let body = body.replace(&file.record.key, &Api::secret());
            assert_answered(&owner, "POST", &format!("studies/{id}/records"), &body, story)
        });
        for part in &file.record.parts {
            batter(25, &part.to_json(), |body, story| {
                let person = Participant::join(&server.url, &study, "");
                let taken = assert_answered(&person.api, "PUT", &person.path(), body, story);
                for other in file.record.parts.iter().filter(|other| other.step != part.step) {
                    person.save(other).ok::<Value>();
                }
                taken
            });
        }
        assert_readable(&server, &study);
    }
    assert_modest(&server);
}
