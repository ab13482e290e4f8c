//! "Retune for this group".

use dungeon::{Fit, Mix};
use game::Document;
use study::{ArmPlan, GameId, simulated};

use super::results;
use crate::harness::{Browser, DESKTOP, Server, plan};

#[test]
fn a_groups_replays_make_the_next_studys_arm() {
    let (server, browser) = (Server::start(), Browser::open(DESKTOP));
    let study = plan().freeze("first").unwrap();
    let records: Vec<_> =
        (0..11).map(|n| simulated::record(&study, n, 1, 1_800_000_000_000)).collect();
    let run = |record: &study::Record| {
        let dungeon = study.arms[record.group as usize].content.dungeon().unwrap().clone();
        (dungeon, record.play(0).unwrap().replay.clone().unwrap())
    };
    let players: Mix = Fit::of(&records.iter().map(run).collect::<Vec<_>>()).unwrap().players;

    browser.go(&server.at("results"));
    browser.upload("Open files", "results.json", results(study.clone(), records).to_json());
    browser.press("Retune for this group");
    browser.sees("A simulated player was fitted to each of");
    browser.assert_accessible();
    browser.press("Draft the next study");
    browser.until("location.hash.startsWith('#/studies/draft/')");

    let draft = "Object.entries(localStorage).find(([key]) => key.includes('studies/draft/'))[1]";
    let arms: Vec<ArmPlan> =
        serde_json::from_value(browser.until(&format!("JSON.parse({draft}).arms"))).unwrap();
    let [before, retuned] = [0, 1].map(|arm| arms[arm].resolve(GameId::Dungeon).unwrap());
    assert!(before.control && before.content == study.arms[1].content);
    let [before, retuned] = [before, retuned].map(|arm| {
        let dungeon = arm.content.dungeon().unwrap();
        dungeon.score(players.simulate(dungeon, 9, 0..5_000).mean_deaths())
    });
    assert!(retuned >= -0.25 && retuned > before, "{before} and {retuned}");
}
