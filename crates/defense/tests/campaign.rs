//! The shipped levels: their file, their balance, and the simulator's promises on them.

use std::sync::Arc;

use defense::*;
use game::{Document, Game};

const FILE: &str = include_str!("../../../samples/defense/campaign.toml");

/// How many of twenty runs win every level.
fn wins(difficulty: Difficulty, builder: impl Fn(u64) -> Builder) -> usize {
    let game = Arc::new(Shipped::Scripted.defense());
    (0..20).filter(|&seed| builder(seed).play(&game, difficulty, seed).levels_won() == 3).count()
}

#[test]
fn a_careless_builder_loses_and_a_good_one_wins() {
    assert!(wins(Difficulty::Normal, |seed| Builder::new(Skill::Careless, seed)) <= 2);
    assert!(wins(Difficulty::Normal, |seed| Builder::new(Skill::Expert, seed)) >= 19);
    assert!(wins(Difficulty::Easy, |seed| Builder::new(Skill::Casual, seed)) >= 16);
}

#[test]
fn no_tower_wins_alone() {
    for kind in TowerKind::ALL {
        let builder = |seed| Builder::new(Skill::Expert, seed).only(&[kind]);
        assert_eq!(wins(Difficulty::Normal, builder), 0, "{kind:?}");
    }
}

#[test]
fn endless_play_outlasts_the_script_and_then_beats_the_expert() {
    let game = Arc::new(Shipped::EndlessScripted.defense());
    let outcome = Builder::new(Skill::Expert, 1).play(&game, Difficulty::Easy, 1);
    assert_eq!(outcome.attempts[0].ending, Some(Ending::Lost));
    assert!((10..40).contains(&outcome.waves()));
}

#[test]
fn scripts_spend_their_budget_and_skipping_time_changes_no_result() {
    let Defense { rules, levels, .. } = Shipped::Scripted.defense();
    let mut battle = Battle::default();
    for (seed, level) in (0..60).zip(levels.iter().cycle()) {
        let layout = Builder::new(Skill::Casual, seed).layout(&rules, Track::new(&level.map), 250);
        for script in &level.waves {
            let wave = script.scaled(&rules, 3 * seed as u32);
            assert_eq!(wave.points(&rules), 3 * seed as u32);
            let plain = battle.run_every_tick(&rules, &layout, &wave, seed);
            assert_eq!(battle.run(&rules, &layout, &wave, seed), plain);
        }
    }
}

#[test]
fn the_size_of_a_wait_changes_no_event() {
    let play = |ticks| {
        let mut run = Run::start(Shipped::Scripted.defense().into(), 5);
        let (mut builder, mut events) = (Builder::new(Skill::Casual, 5), Vec::new());
        while !run.is_over() {
            match builder.action(&run, Difficulty::Hard) {
                Action::Wait(_) => run.act(&Action::Wait(Ticks(ticks)), &mut events).unwrap(),
                action => run.act(&action, &mut events).unwrap(),
            }
        }
        (events, run.outcome(), run.checksum())
    };
    assert!(play(1) == play(7) && play(1) == play(u32::MAX));
}

#[test]
fn a_wave_that_is_stunned_for_ever_is_called_off() {
    let mut game = Shipped::Scripted.defense();
    let gun = game.rules.towers.zapper.gun.as_mut().unwrap();
    (gun.damage, gun.stun) = ([Milli(0); 2], Some(Stun { chance: Milli::ONE, seconds: Ticks(99) }));
    let mut layout = Layout::new(Track::new(&game.levels[0].map));
    layout.build(&game.rules, Cell::new(1, 2), TowerKind::Zapper);
    let wave = Wave::from_counts(&game.rules, [1, 0, 0, 0, 0, 0]);
    let result = Battle::default().run(&game.rules, &layout, &wave, 1);
    assert_eq!((result.time, result.leaked), (limits::WAVE_TIME, 0));
}

#[test]
fn content_survives_files_and_links() {
    for game in Shipped::ALL.map(Shipped::defense) {
        assert_eq!(Defense::from_toml(&game.to_toml()).as_ref(), Ok(&game));
        assert_eq!(Defense::from_link(&game.to_link()).as_ref(), Ok(&game));
    }
    let windows = format!("\u{feff}{}", FILE.replace('\n', "\r\n"));
    assert_eq!(Defense::from_toml(&windows), Ok(Shipped::Scripted.defense()));
}

#[test]
fn damage_is_refused_with_its_field() {
    for (good, bad, field) in [
        ("speed = 1.5", "speed = 0", "rules.units.transport.speed"),
        ("speed = 1.5", "speed = nan", "rules.units.transport.speed"),
        ("releases = \"drone\"", "releases = \"carrier\"", "rules.units.carrier.releases"),
        ("cooldown = 0.75", "cooldown = 0.33", "rules.towers.machine_gun.gun.cooldown"),
        ("[3, 1]", "[3, 2]", "levels[1].map.path[2]"),
        ("[3, 1]", "[30, 1]", "levels[1].map.path[2]"),
        ("[0, 6]", "[0, 1]", "levels[1].map.rocks[1]"),
        ("count = 6", "count = 6000", "levels[1].waves[1].groups[1].count"),
        ("\"campaign\"", "\"endless\"", "levels"),
    ] {
        assert_eq!(Defense::from_toml(&FILE.replacen(good, bad, 1)).unwrap_err().field, field);
    }
    assert!(Defense::from_toml(&FILE.repeat(200)).unwrap_err().message.contains("limit"));
}
