//! The search tuner, and retuning for fitted players.

mod cases;

use cases::{fresh_score, groups, median, solvable};
use dungeon::{Dungeon, Mix, Room, Shipped, Stat, Tenths};
use game::Service;
use tuning::dungeon::{Cause, Ending, Job, Request, Settings, Trainer, Tuned};

fn untuned() -> Dungeon {
    Shipped::Untuned.dungeon()
}

fn search(dungeon: &Dungeon, seed: u64) -> Tuned {
    Job::start(dungeon, &Settings { seed, ..Settings::default() }).unwrap().run()
}

fn score(tuned: &Tuned) -> f64 {
    fresh_score(&tuned.dungeon, &Mix::default(), 10_000)
}

#[test]
fn every_seed_arrives_in_few_plays_and_reports_a_true_score() {
    let runs: Vec<Tuned> = (1..=30).map(|seed| search(&untuned(), seed)).collect();
    for tuned in &runs {
        assert!(score(tuned) >= -0.05 && (score(tuned) - tuned.score).abs() < 0.02, "{tuned:?}");
        assert!(tuned.ending == Ending::Reached && tuned.plays > tuned.score_plays);
    }
    assert!(median(runs.iter().map(|tuned| tuned.plays as f64)) <= 5_500.0);
}

#[test]
fn nine_in_ten_random_dungeons_are_met() {
    let case = |seed: u64| solvable(seed, 2 + (seed % 19) as u32, &Mix::default());
    let met = (1..=38).filter(|&seed| score(&search(&case(seed), seed)) >= -0.05).count();
    assert!(met >= 35, "{met} of 38");
}

#[test]
fn plays_do_not_grow_with_the_rooms() {
    let plays = |rooms| {
        let mut dungeon = untuned();
        dungeon.hero.xp_per_level = 1_000_000;
        dungeon.rooms = vec![Room { target_deaths: 2.0, ..dungeon.rooms[2].clone() }; rooms];
        // The same allowance for each room.
        let settings = Settings { goal: -0.01 * rooms as f64, ..Settings::default() };
        let tuned = Job::start(&dungeon, &settings).unwrap().run();
        assert_eq!(tuned.ending, Ending::Reached);
        tuned.plays
    };
    assert!(plays(200) < 2 * plays(20));
}

#[test]
fn a_planner_and_a_mix_are_tuned_for() {
    for players in ["planner", "2*careless,greedy,tactician"] {
        let settings = Settings { players: players.parse().unwrap(), ..Settings::default() };
        let tuned = Job::start(&untuned(), &settings).unwrap().run();
        assert!(fresh_score(&tuned.dungeon, &settings.players, 5_000) >= -0.05, "{players}");
    }
}

#[test]
fn groups_with_outsiders_are_retuned_from_one_run_each() {
    let scores: Vec<[f64; 2]> = (1..=9).map(|seed| groups::retune(seed, 5, 100)).collect();
    let [before, after] = [0, 1].map(|index| median(scores.iter().map(|scores| scores[index])));
    assert!(after >= -0.25 && before < -1.0, "{scores:?}");
}

#[test]
fn a_target_out_of_reach_names_its_room_and_cause() {
    let shortfall = |change: fn(&mut Dungeon)| {
        let mut dungeon = untuned();
        dungeon.rooms.truncate(1);
        change(&mut dungeon);
        let tuned = search(&dungeon, 1);
        assert_eq!((tuned.ending, tuned.shortfalls.len()), (Ending::OutOfReach, 1));
        assert!(tuned.shortfalls[0].explain(&dungeon).starts_with("Room 1, Demon Room"));
        (tuned.shortfalls[0].cause, (tuned.shortfalls[0].nearest * 2.0).round() / 2.0)
    };
    assert_eq!(shortfall(|d| d.rooms[0].target_deaths = 90.0).0, Cause::ShortFight);
    assert_eq!(shortfall(|d| d.rooms[0].monsters[0].locked = Stat::ALL.into()).0, Cause::Locks);
    assert_eq!(shortfall(|d| d.rooms[0].target_deaths = 3.25).0, Cause::Gap);
    let feeble = |d: &mut Dungeon| {
        (d.bounds.damage, d.bounds.special_damage) = ([Tenths(10); 2], [Tenths(10); 2]);
    };
    assert_eq!(shortfall(feeble), (Cause::Bounds, 0.0));
    let forbidden = |d: &mut Dungeon| {
        (d.bounds.forbid_kills_from_full_health, d.rooms[0].target_deaths) = (true, 90.0);
    };
    assert_eq!(shortfall(forbidden).0, Cause::Rule);
}

#[test]
fn one_room_out_of_reach_does_not_spoil_the_others() {
    let mut dungeon = untuned();
    dungeon.rooms[0].target_deaths = 90.0;
    let rooms: Vec<usize> = search(&dungeon, 1).shortfalls.iter().map(|short| short.room).collect();
    assert_eq!(rooms, [1]);
}

#[test]
fn both_tuners_keep_to_locks_bounds_and_the_rule_on_kills() {
    let mut start = untuned();
    start.bounds.forbid_kills_from_full_health = true;
    start.bounds.damage[1] = Tenths(60);
    start.rooms[0].monsters[0].locked = vec![Stat::Damage, Stat::SpecialEvery, Stat::PotionDrop];
    for settings in [Settings::default(), Settings { steps: Some(500), ..Settings::cacla() }] {
        let tuned = Job::start(&start, &settings).unwrap().run().dungeon;
        assert!(tuned.lethal_rooms().is_empty());
        for (monster, began) in tuned.monsters().zip(start.monsters()) {
            for stat in Stat::ALL {
                let [low, high] = stat.bounds(&start.bounds);
                let held = stat.of(began)..=stat.of(began);
                assert!(
                    if began.locked.contains(&stat) { held } else { low..=high }
                        .contains(&stat.of(monster))
                );
            }
        }
    }
    start.rooms[0].monsters[0].locked = Stat::ALL.into();
    assert_eq!(Job::start(&start, &Settings::default()).err().unwrap().field, "rooms[1]");
}

#[test]
fn specials_mostly_come_and_no_attack_is_needlessly_strong() {
    let (mut monsters, mut timely) = (0, 0);
    for dungeon in (1..=20).map(|seed| search(&untuned(), seed).dungeon) {
        for (room, [_, most]) in dungeon.rooms.iter().zip(dungeon.full_health()) {
            for monster in &room.monsters {
                assert!(monster.damage.max(monster.special_damage) <= most.max(Tenths(208)));
                // The greatsword's first blows deal 8, and a potion may add a turn.
                timely += usize::from(monster.special_every <= monster.health.div_ceil(8) + 1);
                monsters += 1;
            }
        }
    }
    assert!(timely * 10 >= monsters * 7, "{timely} of {monsters}");
}

#[test]
fn rooms_already_on_target_are_left_alone() {
    let mut dungeon = Shipped::Paper.dungeon();
    dungeon.rooms[0].target_deaths = 3.5;
    assert_eq!(search(&dungeon, 1).dungeon.rooms[..2], dungeon.rooms[..2]);
}

#[test]
fn any_pace_gives_the_same_result_and_a_stop_gives_the_best_so_far() {
    for batch in [1, 7, u32::MAX] {
        let mut trainer = Trainer::default();
        let mut reply =
            trainer.handle(Request::Start(untuned().into(), Settings::default())).unwrap();
        while reply.result.is_none() {
            reply = trainer.handle(Request::Step(batch)).unwrap();
        }
        assert_eq!(reply.result, Some(search(&untuned(), 1)));
    }
    let mut job = Job::start(&untuned(), &Settings::default()).unwrap();
    job.step(20, u64::MAX);
    job.stop();
    let tuned = job.run();
    assert_eq!((tuned.ending, tuned.steps), (Ending::Stopped, 20));
    assert!(score(&tuned) > -31.0);
}
