//! The class board: its token and batches over HTTP, and the screen in a browser.

use serde_json::Value;
use study::board::Board;
use study::{Design, Maker, Study, Work};

use crate::collector::participant::{Participant, part};
use crate::harness::{Api, Browser, DESKTOP, PHONE, Server, patiently, plan};

fn projector(server: &Server, study: &Study) -> Api {
    let token: String = server.owner().send("PUT", &format!("studies/{}/board", study.id), "").ok();
    // The collector takes a request with this header to have crossed a network in the clear.
    Api { headers: vec![("x-forwarded-proto", "http")], ..Api::new(&server.url, &token) }
}

/// The board, once it knows of so many who have finished.
fn board(projector: &Api, study: &Study, finished: u32) -> Board {
    let read = || projector.get(&format!("boards/{}", study.id)).ok::<Board>();
    patiently(|| Some(read()).filter(|board| board.finished == finished)).expect("it catches up")
}

/// Each series' mean score on the first component.
fn scores(board: &Board) -> Vec<Option<f64>> {
    board.series.iter().map(|series| Some(series.means.as_ref()?.scores[0])).collect()
}

/// People who have joined, by arm.
fn class(server: &Server, study: &Study, size: usize) -> [Vec<Participant>; 2] {
    let people = (0..size).map(|_| Participant::join(&server.url, study, ""));
    let (first, second) = people.partition(|person| person.admission.group == 0);
    [first, second]
}

fn finish(person: &Participant, rating: i32) {
    for mut part in person.visit() {
        if matches!(part.work, Work::Survey(_)) {
            part.work = person.rating(rating);
        }
        person.save(&part).ok::<Value>();
    }
}

#[test]
fn a_boards_token_reads_its_board_and_opens_nothing_else() {
    let server = Server::start();
    let (study, other) = (server.open(&plan()), server.open(&plan()));
    let (projector, id) = (projector(&server, &study), &study.id);
    let short = board(&projector, &study, 0).short;
    let local = Api::new(&server.url, &projector.bearer);
    for (method, rest) in [
        ("GET", ""),
        ("GET", "/records"),
        ("GET", "/payees"),
        ("PUT", "/board/reveal"),
        ("DELETE", ""),
    ] {
        local.send(method, &format!("studies/{id}{rest}"), "").assert(401, "owner's token");
    }
    projector.get(&format!("boards/{}", other.id)).assert(401, "board's link");
    Api::new(&server.url, "").get(&format!("boards/{id}")).assert(401, "board's link");
    let in_the_clear = Api { bearer: server.token(), ..projector.clone() };
    in_the_clear.send("PUT", &format!("studies/{id}/board/reveal"), "").assert(403, "HTTPS");

    let typed = format!("{}j/{}", server.url, short[2..].to_uppercase());
    let reply = local.agent.get(typed).config().max_redirects(0).build().call().unwrap();
    assert_eq!(reply.headers()["location"], *format!("../#/{}", study.route()));
}

#[test]
fn answers_come_and_go_only_in_fixed_batches_that_the_reveal_does_not_split() {
    let mut server = Server::start();
    let study = server.open(&plan());
    let projector = projector(&server, &study);
    let [first, second] = class(&server, &study, 24);
    first[..4].iter().chain(&second[..4]).for_each(|person| finish(person, 1));
    let early = board(&projector, &study, 8);
    assert_eq!((early.joined, early.playing, early.shown, scores(&early)), (24, 16, 0, vec![None]));

    // Someone with no replay would leave a sum over four people.
    let skipper = &second[4];
    skipper.save(&part(0, 1, true, Work::Play(Default::default()))).ok::<Value>();
    skipper.save(&part(1, 1, true, skipper.rating(4))).ok::<Value>();
    skipper.save(&part(2, 1, true, Work::Guess(vec![Maker::Agent]))).ok::<Value>();
    finish(&first[4], 2);
    finish(&first[5], 4);
    let hidden = board(&projector, &study, 11);
    assert_eq!((hidden.shown, scores(&hidden)), (5, vec![Some(1.2)]));
    let text = projector.get(&format!("boards/{}", study.id)).text;
    for secret in ["agent", "script", study.arms[1].content.name(), &first[0].admission.key] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
    server.owner().send("PUT", &format!("studies/{}/board/reveal", study.id), "").assert(204, "");
    assert_eq!(scores(&board(&projector, &study, 11)), [Some(1.2), None]);

    // The four who shared a batch with someone who withdrew never come back, in any company.
    first[0].withdraw().assert(204, "");
    assert_eq!(scores(&board(&projector, &study, 10)), [None, None]);
    server.restart(&[]);
    let projector = self::projector(&server, &study);
    let again = |person: &Participant| Participant {
        api: Api::new(&server.url, &person.api.bearer),
        study: study.id.clone(),
        admission: person.admission.clone(),
    };
    first[6..9].iter().for_each(|person| finish(&again(person), 4));
    assert_eq!(board(&projector, &study, 13).shown, 0);
    finish(&again(&first[9]), 4);
    assert_eq!(scores(&board(&projector, &study, 14)), [Some(4.0), None]);
    again(&first[1]).withdraw().assert(204, "");
    assert_eq!(scores(&board(&projector, &study, 13)), [Some(4.0), None]);
    server.owner().send("DELETE", &format!("studies/{}", study.id), "").assert(204, "");
}

#[test]
fn the_board_fills_in_while_a_class_finishes() {
    let (server, browser, mut plan) = (Server::start(), Browser::open(DESKTOP), plan());
    plan.protocol.design = Design::Within;
    let study = server.open(&plan);
    browser.go(&server.at(&format!("studies/collector/{}?token={}", study.id, server.token())));
    browser.press("Open the class board");
    browser.sees("No answers yet");
    browser.assert_accessible();
    let counts = |expected: &str| {
        let shown = "[...document.querySelectorAll('.figures dd')].map(n => n.textContent).join()";
        browser.until(&format!("{shown} == '{expected}'"));
    };
    let people: Vec<Participant> = class(&server, &study, 6).into_iter().flatten().collect();
    people[..4].iter().for_each(|person| finish(person, 3));
    counts("6,2,4");
    browser.sees("No answers yet");
    finish(&people[4], 4);
    counts("6,1,5");
    browser.sees("Answers from 5 people");
    browser.sees("3.2");
    assert!(!browser.text().contains("scripted"));
    browser.press("Reveal the arms");
    browser.press("Reveal");
    browser.sees("scripted");
    browser.assert_accessible();

    let visitor = Browser::open(PHONE);
    visitor.go(&browser.url().replace("127.0.0.1", "classroom.test"));
    visitor.sees("Answers from 5 people");
    visitor.assert_fits();
    assert!(!visitor.text().contains("Hide the arms"));
}

#[test]
fn a_rehearsal_fills_a_marked_copy_and_leaves_the_study_empty() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = server.open(&plan());
    browser.go(&server.at(&format!("studies/collector/{}?token={}", study.id, server.token())));
    browser.press("Rehearse");
    browser.sees("Answers from 30 people");
    browser.sees("Rehearsal (simulated): A simulated playtest");
    let file = serde_json::to_string(&study.simulated_class(1, 0).next().unwrap()).unwrap();
    let records = format!("studies/{}/records", study.id);
    server.owner().send("POST", &records, &file).assert(400, "only a rehearsal");
    assert_eq!(server.records(&study), []);
}
