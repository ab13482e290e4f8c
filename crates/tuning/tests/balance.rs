//! The balance report finds imbalances that were planted.

use std::sync::{Arc, LazyLock};

use defense::{Defense, Milli, Shipped, Skill};
use game::Service;
use tuning::balance::{Report, Reporter};
use tuning::defense::{Job, Settings};

static SHIPPED: LazyLock<Report> = LazyLock::new(|| planted(|_| {}));

fn planted(plant: impl FnOnce(&mut Defense)) -> Report {
    let mut game = Shipped::Scripted.defense();
    plant(&mut game);
    Report::of(&Arc::new(game))
}

#[track_caller]
fn assert_says(sentences: &[String], start: &str) {
    assert!(sentences.iter().any(|s| s.starts_with(start)), "no “{start}” in {sentences:#?}");
}

#[test]
fn an_unchanged_game_reads_as_before_and_ranks_its_builders() {
    let again = planted(|_| {});
    assert_eq!(again, *SHIPPED);
    assert!(again.builder_findings(&SHIPPED).iter().all(|s| s.ends_with("as before.")));
    let [careless, casual, expert] = Skill::ALL.map(|skill| again.win_rate(2, skill).unwrap());
    assert!(careless < casual && casual < expert);
    for shares in [again.unit_shares(), again.tower_shares()] {
        assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    }
}

#[test]
fn a_unit_that_nothing_stops_is_dominant_and_costs_the_builders_wins() {
    let report = planted(|game| game.rules.units.drone.health = Milli::whole(5000));
    assert_says(&report.unit_findings(&SHIPPED), "The drone unit is now dominant");
    assert_says(&SHIPPED.unit_findings(&report), "The drone unit is no longer dominant");
    assert_says(&report.unit_findings(&report), "The drone unit is still dominant");
    assert!(report.win_rate(0, Skill::Casual) < SHIPPED.win_rate(0, Skill::Casual));
}

#[test]
fn a_unit_that_anything_stops_is_unused() {
    let report = planted(|game| {
        let speeder = &mut game.rules.units.speeder;
        (speeder.health, speeder.shield, speeder.speed) = (Milli(1), Milli(0), Milli(500));
    });
    assert_says(&report.unit_findings(&SHIPPED), "The speeder unit is now unused");
}

#[test]
fn a_tower_that_kills_at_a_blow_is_dominant() {
    let report = planted(|game| {
        game.rules.towers.machine_gun.gun.as_mut().unwrap().damage = [Milli::whole(60); 2];
    });
    assert_says(&report.tower_findings(&SHIPPED), "The machine gun tower is now dominant");
    assert!(report.win_rate(0, Skill::Careless) > SHIPPED.win_rate(0, Skill::Careless));
}

#[test]
fn a_tower_that_is_harmless_or_too_dear_is_unused() {
    let harmless = planted(|game| {
        game.rules.towers.cannon.gun.as_mut().unwrap().damage = [Milli(0); 2];
    });
    assert_says(&harmless.tower_findings(&SHIPPED), "The cannon tower is now unused");
    let dear = planted(|game| game.rules.towers.laser.cost = 5000);
    assert_says(&dear.tower_findings(&SHIPPED), "The laser tower is now unused");
}

#[test]
fn endless_play_is_told_in_waves() {
    let game = Arc::new(Shipped::EndlessScripted.defense());
    let report = Reporter.handle((game.clone(), Report::new(&game))).unwrap();
    assert_eq!(report.win_rate(0, Skill::Expert), None);
    assert_says(&report.builder_findings(&SHIPPED), "Expert builders last");
}

#[test]
fn a_director_retrained_on_edited_rules_exploits_them() {
    let mut game = Shipped::Scripted.defense();
    game.rules.units.drone.health = Milli::whole(5000);
    let drones = |trained_on: Option<Defense>| {
        let director = defense::Method::Paper;
        let settings = Settings { director, generations: 40, harder: 4, ..Settings::default() };
        let mut job = Job::start_on(settings, trained_on).unwrap();
        job.run();
        job.progress().champion.unwrap().units(&game.rules, [2, 2, 4, 2, 1, 0], 60)[5]
    };
    let (retrained, stale) = (drones(Some(game.clone())), drones(None));
    assert!(retrained >= 15 && stale < 10, "{retrained} drones, against {stale}");
}
