//! The dungeon's tuning job, from outside.

use dungeon::{Dungeon, Monster, Room, Shipped, Stat, Tenths, limits, simulate};
use game::{Document, Service};
use tuning::Choice;
use tuning::dungeon::{
    Cacla, Ending, Equations, Job, Request, Settings, StopRule, Trainer, Tuned, Tuner, Update,
};

fn untuned() -> Dungeon {
    Shipped::Untuned.dungeon()
}

fn with_targets(targets: &[f64]) -> Dungeon {
    let mut dungeon = untuned();
    dungeon.rooms.truncate(targets.len());
    dungeon.rooms.iter_mut().zip(targets).for_each(|(room, &target)| room.target_deaths = target);
    dungeon
}

fn variant(cacla: Cacla) -> Settings {
    Settings { tuner: Tuner::Cacla(cacla), ..Settings::cacla() }
}

fn paper() -> Settings {
    variant(Cacla { equations: Equations::Paper, ..Cacla::default() })
}

fn tune(dungeon: &Dungeon, settings: Settings) -> Tuned {
    Job::start(dungeon, &settings).unwrap().run()
}

fn twenty(dungeon: &Dungeon, settings: Settings) -> Vec<Tuned> {
    (1..=20).map(|seed| tune(dungeon, Settings { seed, ..settings.clone() })).collect()
}

/// The score of the file as written, on 10,000 plays that the job never made.
fn fresh_score(tuned: &Tuned) -> f64 {
    let file = Dungeon::from_toml(&tuned.dungeon.to_toml()).unwrap();
    file.score(simulate(&file, 0, 0..10_000).mean_deaths())
}

fn median_plays(runs: &[Tuned]) -> u64 {
    let mut plays: Vec<u64> = runs.iter().map(|run| run.plays).collect();
    plays.sort_unstable();
    plays[(plays.len() - 1) / 2].midpoint(plays[plays.len() / 2])
}

fn assert_only_stats_changed_within_bounds(before: &Dungeon, after: &Dungeon) {
    let mut expected = before.clone();
    for (monster, tuned) in expected.monsters_mut().zip(after.monsters()) {
        Stat::ALL.iter().for_each(|stat| stat.set(monster, stat.of(tuned), &before.bounds));
    }
    assert_eq!(after, &expected);
    after.check().unwrap();
}

#[test]
fn the_default_matches_the_paper_on_nineteen_seeds_of_twenty() {
    let runs = twenty(&untuned(), Settings::cacla());
    assert!(runs.iter().filter(|run| fresh_score(run) >= -0.78).count() >= 19);
    for run in &runs {
        assert!(run.steps <= 1_000_000);
        assert!(run.plays >= run.steps + 200 + run.score_plays, "checks must be counted");
        assert!((run.score - fresh_score(run)).abs() <= 4.0 * run.score_error + 0.02);
    }
}

#[test]
fn learning_needs_at_most_half_the_plays_of_a_frozen_actor() {
    let learning = median_plays(&twenty(&untuned(), Settings::cacla()));
    let control = variant(Cacla { frozen: true, ..Cacla::default() });
    let frozen = median_plays(&twenty(&untuned(), control));
    assert!(2 * learning <= frozen, "{learning} against {frozen}");
}

#[test]
fn it_reaches_other_targets_in_other_dungeons() {
    let mut reversed = with_targets(&[3.0, 1.0, 2.0, 1.0, 0.5, 6.0]);
    reversed.rooms.reverse();
    let mut wide = untuned();
    wide.bounds.damage = [Tenths(0), Tenths::whole(limits::POINTS)];
    wide.bounds.special_damage = wide.bounds.damage;
    let mut mighty = untuned();
    (mighty.hero.health, mighty.hero.potion_heal, mighty.bounds) =
        (2_000, 700, wide.bounds.clone());
    let others = [with_targets(&[1.5, 1.0, 3.0, 0.0, 2.0, 5.5]), with_targets(&[0.0; 6])];
    for (index, dungeon) in others.into_iter().chain([reversed, wide, mighty]).enumerate() {
        for seed in 1..=4 {
            let tuned = tune(&dungeon, Settings { seed, ..Settings::cacla() });
            assert!(fresh_score(&tuned) >= -0.78, "dungeon {index}, seed {seed}: {}", tuned.score);
        }
    }
}

#[test]
fn the_service_gives_the_same_result_in_batches_of_any_size() {
    for settings in [Settings::cacla(), Settings { steps: Some(700), ..paper() }] {
        for batch in [1, 7, u32::MAX] {
            let mut trainer = Trainer::default();
            let mut reply =
                trainer.handle(Request::Start(untuned().into(), settings.clone())).unwrap();
            while reply.result.is_none() {
                let before = reply.progress.steps;
                reply = trainer.handle(Request::Step(batch)).unwrap();
                assert!(reply.progress.steps - before <= batch.into());
            }
            assert_eq!(reply.result, Some(tune(&untuned(), settings.clone())));
        }
    }
    assert!(Trainer::default().handle(Request::Step(1)).is_err());
}

#[test]
fn a_stopped_job_returns_the_best_so_far() {
    let mut job = Job::start(&untuned(), &Settings { goal: 0.0, ..Settings::cacla() }).unwrap();
    job.step(100, u64::MAX);
    job.stop();
    let tuned = job.run();
    assert_eq!((tuned.ending, tuned.steps), (Ending::Stopped, 100));
    assert!(fresh_score(&tuned) > -10.0);
}

#[test]
fn a_dungeon_already_on_target_is_left_alone() {
    let mut dungeon = Shipped::Paper.dungeon();
    (dungeon.rooms[0].target_deaths, dungeon.rooms[2].target_deaths) = (3.5, 1.1);
    let tuned = tune(&dungeon, Settings::cacla());
    assert_eq!((tuned.ending, tuned.steps, tuned.dungeon), (Ending::Reached, 0, dungeon));
}

#[test]
fn a_target_out_of_reach_ends_with_the_nearest_dungeon() {
    let tuned = tune(&with_targets(&[50.0]), Settings { steps: Some(2_000), ..Settings::cacla() });
    assert_eq!((tuned.ending, tuned.steps), (Ending::OutOfSteps, 2_000));
    assert!(tuned.mean_deaths[0] > 7.0, "{:?}", tuned.mean_deaths);
}

#[test]
fn the_exact_rule_needs_every_play_to_match_and_the_relaxed_rule_spares_two_rooms() {
    let stop = |stop| Settings { stop, steps: Some(1), ..Settings::cacla() };
    // The paper's dungeon gives 3 or 4, 0, about 1.1, 2, 0 and about 8 deaths.
    let mut dungeon = Shipped::Paper.dungeon();
    assert_eq!(tune(&dungeon, stop(StopRule::Relaxed)).steps, 0);
    assert_eq!(tune(&dungeon, stop(StopRule::Exact)).ending, Ending::OutOfSteps);
    dungeon.rooms[5].target_deaths = 7.0;
    assert_eq!(tune(&dungeon, stop(StopRule::Relaxed)).steps, 1);

    let exact = tune(&with_targets(&[1.0]), Settings { steps: None, ..stop(StopRule::Exact) });
    assert_eq!((exact.ending, exact.mean_deaths), (Ending::Reached, vec![1.0]));
}

#[test]
fn the_plain_update_does_far_worse() {
    let score = |update| {
        let settings = variant(Cacla { update, ..Cacla::default() });
        fresh_score(&tune(&untuned(), Settings { steps: Some(2_000), ..settings }))
    };
    assert!(score(Update::Plain) < score(Update::Power) - 1.0);
}

#[test]
fn the_papers_equations_improve_on_the_start() {
    assert!(fresh_score(&tune(&untuned(), Settings { steps: Some(30_000), ..paper() })) > -10.0);
}

fn repeated(rooms: usize, monsters: usize) -> Dungeon {
    let dungeon = untuned();
    let monster: Monster = dungeon.rooms[1].monsters[0].clone();
    let room = Room { monsters: vec![monster; monsters], ..dungeon.rooms[2].clone() };
    Dungeon { rooms: vec![room; rooms], ..dungeon }
}

#[test]
fn a_diverging_learner_says_so_and_still_gives_a_sound_file() {
    let dungeon = with_targets(&[50.0, 0.0]);
    let tuned = tune(&dungeon, paper());
    assert_eq!(tuned.ending, Ending::Diverged);
    assert!(tuned.score.is_finite());
    assert_only_stats_changed_within_bounds(&dungeon, &tuned.dungeon);
}

#[test]
fn every_variant_keeps_to_narrow_and_equal_bounds() {
    let mut dungeon = untuned();
    dungeon.bounds.damage = [Tenths(10), Tenths(30)];
    dungeon.bounds.special_every = [7, 7];
    dungeon.bounds.potion_drop = [dungeon::Chance(333_333); 2];
    for &equations in Equations::ALL {
        for &update in Update::ALL {
            let settings = variant(Cacla { equations, update, frozen: false });
            let tuned = tune(&dungeon, Settings { steps: Some(300), ..settings });
            assert_only_stats_changed_within_bounds(&dungeon, &tuned.dungeon);
        }
    }
}

#[test]
fn the_largest_dungeon_is_tuned_by_the_default_and_refused_by_the_papers_actor() {
    let dungeon = repeated(limits::ROOMS, limits::MONSTERS / limits::ROOMS);
    assert!(Job::start(&dungeon, &Settings::cacla()).unwrap().progress().most_steps < 20_000);
    let tuned = tune(&dungeon, Settings { steps: Some(150), ..Settings::cacla() });
    assert!(tuned.score > dungeon.score(simulate(&dungeon, 0, 0..20).mean_deaths()));
    assert_eq!(Job::start(&dungeon, &paper()).err().unwrap().field, "equations");
}

#[test]
fn bad_settings_name_their_field() {
    let field = |settings| Job::start(&untuned(), &settings).err().unwrap().field;
    assert_eq!(field(Settings { goal: 0.5, ..Settings::cacla() }), "goal");
    assert_eq!(field(Settings { goal: f64::NAN, ..Settings::cacla() }), "goal");
    assert_eq!(field(Settings { steps: Some(0), ..Settings::cacla() }), "steps");
}
