//! What every director promises, and the designer's hold on them: unlocks, spacing and sub-waves.

use std::sync::Arc;

use defense::UnitKind::{Carrier, Speeder, Support, Tank, Transport};
use defense::*;
use game::{Document, Game};

const FILE: &str = include_str!("../../../samples/defense/campaign.toml");
const METHODS: [Method; 3] = [Method::Paper, Method::Flow, Method::Hardest];
const SUBWAVES: &str = r#"subwaves = [
  [{ unit = "support", count = 1 }, { unit = "transport", count = 5, at = 0.35, gap = 0.15 }],
  [{ unit = "carrier", count = 1 }, { unit = "speeder", count = 1, at = 4.05 }],
]"#;

/// The shipped game, with these lines added to its rules.
fn with_rules(lines: &str) -> Result<Defense, game::Problem> {
    Defense::from_toml(&FILE.replacen("[rules]", &format!("[rules]\n{lines}"), 1))
}

/// Each director's wave against a few layouts.
fn waves(game: &Defense, directors: &[Director], budget: u32, wave: u32) -> Vec<Wave> {
    let (rules, mut waves) = (&game.rules, Vec::new());
    for (seed, level) in (0..).zip(&game.levels) {
        let layout = Builder::new(Skill::Casual, seed).layout(rules, Track::new(&level.map), 200);
        let (script, blank) = (level.script(wave), Situation::new(rules, &layout, budget));
        let situation = Situation { script, wave, seed, ..blank };
        waves.extend(directors.iter().map(|director| director.wave(&situation)));
    }
    waves
}

fn evolved() -> Vec<Director> {
    METHODS.map(|method| Champion::of(method).into()).into()
}

fn everyone() -> Vec<Director> {
    [evolved(), vec![Director::Scripted]].concat()
}

#[test]
fn every_director_spends_exactly_its_budget() {
    for game in [with_rules("").unwrap(), with_rules(SUBWAVES).unwrap()] {
        for budget in (0..30).chain([77, 400]) {
            for wave in waves(&game, &everyone(), budget, budget % 8) {
                assert_eq!(wave.points(&game.rules), budget);
            }
        }
    }
}

#[test]
fn no_director_sends_a_unit_before_it_unlocks() {
    for lines in ["", SUBWAVES] {
        let mut game = with_rules(lines).unwrap();
        let unlocks = [(Speeder, 3), (Support, 5), (Carrier, 6), (Tank, 8)];
        unlocks.iter().for_each(|&(unit, wave)| game.rules.units[unit].unlock = wave);
        for number in 1..=8 {
            let sent = waves(&game, &everyone(), 60, number - 1);
            assert!(sent.iter().all(|wave| wave.points(&game.rules) == 60));
            for (unit, unlock) in unlocks {
                let seen = sent.iter().any(|wave| wave.counts()[unit as usize] > 0);
                assert!(!seen || number >= unlock, "{unit:?} in wave {number}");
                assert!(seen || (unit, number) != (Speeder, 3));
            }
        }
    }
}

#[test]
fn a_run_counts_unlocks_from_the_start_of_each_level() {
    let text = FILE.replacen("speed = 1.5 }", "speed = 1.5, unlock = 3 }", 1);
    let game = Arc::new(Defense::from_toml(&text).unwrap());
    let outcome = Builder::new(Skill::Expert, 1).play(&game, Difficulty::Easy, 1);
    for attempt in &outcome.attempts {
        let transports: Vec<_> = attempt.waves.iter().map(|w| w.sent[Transport as usize]).collect();
        assert!(transports[..2] == [0, 0] && transports[2..].iter().any(|&count| count > 0));
    }
}

#[test]
fn evolved_waves_keep_to_the_spacing() {
    for (lines, allowed) in
        [("", 2..=40), ("spacing = [1.5, 3]", 30..=60), ("spacing = [0.5, 0.5]", 10..=10)]
    {
        for wave in waves(&with_rules(lines).unwrap(), &evolved(), 45, 2) {
            let mut gaps = wave.spawns().windows(2).map(|pair| pair[1].at.0 - pair[0].at.0);
            assert!(gaps.all(|gap| allowed.contains(&gap)), "{lines}: {wave:?}");
        }
    }
}

#[test]
fn evolved_waves_are_made_of_the_sub_waves_with_their_timing() {
    let game = with_rules(SUBWAVES).unwrap();
    let escort = [
        (0, Support),
        (7, Transport),
        (10, Transport),
        (13, Transport),
        (16, Transport),
        (19, Transport),
    ];
    let blocks = [&escort[..], &[(0, Carrier), (81, Speeder)]];
    let mut used = [0; 2];
    for wave in waves(&game, &evolved(), 52, 2) {
        let mut rest = wave.spawns();
        for _ in 0..5 {
            let kind = usize::from(rest[0].unit == Carrier);
            let (block, after) = rest.split_at(blocks[kind].len());
            let timed: Vec<_> = block.iter().map(|s| (s.at.0 - block[0].at.0, s.unit)).collect();
            assert_eq!(timed, blocks[kind]);
            (rest, used[kind]) = (after, used[kind] + 1);
        }
        assert_eq!(rest.iter().map(|spawn| spawn.unit).collect::<Vec<_>>(), [Transport; 2]);
    }
    assert!(used[0] > 0 && used[1] > 0);
}

#[test]
fn the_options_survive_files_and_are_written_only_when_used() {
    let mut game = with_rules(&format!("spacing = [0.25, 1]\n{SUBWAVES}")).unwrap();
    game.rules.units.tank.unlock = 6;
    game.director = Champion::of(Method::Flow).with_curve("0.2,0.9".parse().unwrap()).into();
    assert_eq!(Defense::from_toml(&game.to_toml()).as_ref(), Ok(&game));
    assert_eq!(Defense::from_link(&game.to_link()), Ok(game));
    let plain = Shipped::Paper.defense().to_json();
    assert!(["spacing", "subwaves", "unlock", "curve"].iter().all(|key| !plain.contains(key)));
}

#[test]
fn bad_options_are_refused_with_their_field() {
    for (lines, field) in [
        ("spacing = [0, 1]", "rules.spacing[1]"),
        ("spacing = [2, 1]", "rules.spacing[2]"),
        ("subwaves = [[]]", "rules.subwaves[1]"),
        (r#"subwaves = [[{ unit = "tank", count = 0 }]]"#, "rules.subwaves[1][1].count"),
    ] {
        assert_eq!(with_rules(lines).unwrap_err().field, field);
    }
    let locked = FILE.replace("{ points =", "{ unlock = 2, points =");
    assert_eq!(Defense::from_toml(&locked).unwrap_err().field, "rules.units");
    let flow = Shipped::Tuned.defense().to_json();
    for (good, bad, field) in [
        ("[0.4,", "[40,", "director.flow.curve"),
        ("[0.4,0.5,0.6,0.75,0.45]", "[]", "director.flow.curve"),
        (r#"{"flow":"#, r#"{"hardest":"#, "director.hardest.director"),
    ] {
        assert_eq!(Defense::from_json(&flow.replacen(good, bad, 1)).unwrap_err().field, field);
    }
}

#[test]
fn flow_follows_the_designers_curve_without_more_training() {
    let champion = Champion::of(Method::Flow).with_curve("0.7,0.35".parse().unwrap());
    let game = Arc::new(Defense { director: champion.into(), ..Shipped::Tuned.defense() });
    let outcome = Builder::new(Skill::Expert, 1).play(&game, Difficulty::Normal, 1);
    let mean = |first: usize| {
        let waves = outcome.attempts.iter().flat_map(|a| a.waves.iter().skip(first).step_by(2));
        waves.clone().map(|wave| wave.completion.value()).sum::<f64>() / waves.count() as f64
    };
    assert!(mean(0) > mean(1) + 0.2, "{} and {}", mean(0), mean(1));
}

#[test]
fn trials_stop_at_their_limit_and_count_towards_the_runs() {
    let mut game = Shipped::Hardest.defense();
    let track = Track::new(&game.levels[0].map);
    let layout = Builder::new(Skill::Expert, 1).layout(&game.rules, track, 2000);
    let (wave, work) = game.director.choose(&Situation::new(&game.rules, &layout, limits::BUDGET));
    assert_eq!(wave.points(&game.rules), limits::BUDGET);
    assert!((limits::TRIAL_WORK..limits::TRIAL_WORK * 11 / 10).contains(&work), "{work}");

    // With no towers a wave costs little, and nearly all the work is that of the trials.
    game.levels[0].waves[0].groups[0].count = 500;
    let launches = |game: &Defense| {
        let mut run = Run::start(game.clone().into(), 1);
        let actions = [Action::Launch, Action::Wait(Ticks(u32::MAX)), Action::Retry];
        run.act(&Action::Choose(Difficulty::Normal), &mut ()).unwrap();
        while !run.is_over() {
            actions.iter().for_each(|action| _ = run.act(action, &mut ()));
        }
        run.outcome().waves()
    };
    let tried = launches(&game);
    assert!((200..600).contains(&tried), "{tried}");
    assert!(launches(&Defense { director: Director::Scripted, ..game }) > 2 * tried);
}
