//! One case for each rule, and the figures that the rules must reproduce.

use std::sync::Arc;

use dungeon::Move::{Drink, Greatsword, Longsword};
use dungeon::*;
use game::{Game, fork};

/// A monster with 100 health that deals `damage` tenths, has no special attack and drops nothing.
fn monster(damage: u32) -> Monster {
    Monster {
        name: "Dummy".into(),
        health: 100,
        damage: Tenths(damage),
        special_damage: Tenths(damage),
        special_every: 1,
        potion_drop: Chance::NEVER,
        longsword_drop: Chance::NEVER,
        greatsword_drop: Chance::NEVER,
        locked: Vec::new(),
    }
}

fn frail() -> Monster {
    Monster { health: 1, ..monster(0) }
}

/// The samples' hero: 20 health, blows of 13 and 8, three potions of 7, a level each 105.
fn dungeon(rooms: &[&[Monster]]) -> Dungeon {
    let room = |monsters: &&[Monster]| Room {
        name: "Room".into(),
        target_deaths: 0.0,
        monsters: monsters.to_vec(),
    };
    Dungeon { rooms: rooms.iter().map(room).collect(), ..Shipped::Paper.dungeon() }
}

fn after(dungeon: Dungeon, weapon: Weapon, moves: &[Move]) -> Run {
    let mut run = Run::start(Arc::new(dungeon), 1);
    run.act(&Action::Choose(weapon), &mut ()).unwrap();
    moves.iter().for_each(|&choice| run.act(&Action::Turn(choice), &mut ()).unwrap());
    run
}

fn fight(monsters: &[Monster], weapon: Weapon, moves: &[Move]) -> Fight {
    after(dungeon(&[monsters]), weapon, moves).fight().unwrap().clone()
}

#[test]
fn the_longsword_hits_one_and_the_greatsword_all() {
    let two = [monster(0), monster(0)];
    let health = |fight: Fight| [fight.health(0), fight.health(1)];
    assert_eq!(health(fight(&two, Weapon::Longsword, &[Longsword(1)])), [100, 87]);
    assert_eq!(health(fight(&two, Weapon::Greatsword, &[Greatsword])), [92, 92]);
}

#[test]
fn only_living_monsters_attack_and_damage_is_exact_to_a_tenth() {
    let room = [Monster { health: 13, ..monster(50) }, monster(11), monster(22)];
    assert_eq!(fight(&room, Weapon::Longsword, &[Longsword(0)]).hero.health, Tenths(167));
}

#[test]
fn a_special_replaces_the_attack_on_turns_that_its_period_divides() {
    let room = [Monster { special_damage: Tenths(50), special_every: 3, ..monster(10) }];
    let health = |turns| fight(&room, Weapon::Longsword, &vec![Longsword(0); turns]).hero.health.0;
    assert_eq!([1, 2, 3, 4, 6].map(health), [190, 180, 130, 120, 60]);
    assert_eq!([1, 2, 3, 4].map(|turn| room[0].turns_to_special(turn)), [2, 1, 0, 2]);
}

#[test]
fn a_potion_takes_the_turn_and_heals_up_to_the_maximum() {
    let capped = fight(&[monster(30)], Weapon::Longsword, &[Longsword(0), Drink]);
    assert_eq!((capped.hero.health, capped.hero.potions, capped.health(0)), (Tenths(170), 2, 87));
    let whole = fight(&[monster(90)], Weapon::Longsword, &[Longsword(0), Drink]);
    assert_eq!(whole.hero.health, Tenths(90));
}

#[test]
fn a_death_restores_the_hero_and_ends_the_turn_but_keeps_wounds_and_the_count() {
    let fight = fight(&[monster(200), monster(50)], Weapon::Longsword, &[Longsword(0), Drink]);
    assert_eq!((fight.deaths, fight.turn, fight.health(0)), (2, 3, 87));
    assert_eq!((fight.hero.health, fight.hero.potions), (Tenths(200), 3));
}

#[test]
fn a_death_takes_away_potions_beyond_the_starting_number() {
    let giver = Monster { potion_drop: Chance::CERTAIN, ..frail() };
    let potions = |damage| {
        fight(&[giver.clone(), monster(damage)], Weapon::Longsword, &[Longsword(0)]).hero.potions
    };
    assert_eq!((potions(199), potions(200)), (4, 3));
}

#[test]
fn a_dropped_weapon_can_be_used_at_once() {
    let giver = Monster { greatsword_drop: Chance::CERTAIN, ..frail() };
    let fight =
        fight(&[giver, monster(0)], Weapon::Longsword, &[Longsword(0), Greatsword, Longsword(1)]);
    assert_eq!(fight.health(1), 100 - 8 - 13);
}

#[test]
fn drops_are_independent_and_as_likely_as_stated() {
    let giver = Monster {
        potion_drop: Chance::nearest(0.3),
        greatsword_drop: Chance::nearest(0.5),
        ..frail()
    };
    let dungeon = dungeon(&[&[giver]]);
    let mut counts = [0.0; 4];
    for seed in 0..40_000 {
        let mut fight = Fight::new(Hero::new(&dungeon.hero, Weapon::Longsword), &dungeon.rooms[0]);
        fight.take_turn(
            Longsword(0),
            &dungeon.hero,
            &dungeon.rooms[0],
            &mut Dice::new(seed),
            &mut (),
        );
        counts[usize::from(fight.hero.potions == 4) * 2 + usize::from(fight.hero.greatsword)] +=
            1.0 / 40_000.0;
    }
    for (share, expected) in counts.iter().zip([0.35f64, 0.35, 0.15, 0.15]) {
        assert!((share - expected).abs() < 0.01, "{counts:?}");
    }
}

#[test]
fn each_level_adds_but_neither_heals_nor_changes_its_own_blow() {
    let mut content = dungeon(&[&[Monster { health: 16, ..monster(30) }, monster(0)]]);
    (content.hero.xp_per_level, content.hero.health_per_level, content.hero.strength_per_level) =
        (5, [2, 2], [10, 10]);
    let run = after(content, Weapon::Greatsword, &[Greatsword, Greatsword]);
    let fight = run.fight().unwrap();
    assert_eq!((fight.hero.max_health, fight.hero.strength), (Tenths(260), 34));
    assert_eq!((fight.hero.health, fight.health(1)), (Tenths(170), 84));
}

#[test]
fn a_level_gives_every_number_in_its_range_and_no_other() {
    let mut dice = Dice::new(3);
    let gains: std::collections::BTreeSet<u32> = (0..200).map(|_| dice.gain([2, 5])).collect();
    assert_eq!(Vec::from_iter(gains), [2, 3, 4, 5]);
}

#[test]
fn nothing_is_restored_between_rooms_and_turns_count_from_one_again() {
    let content = dungeon(&[&[Monster { health: 14, ..monster(80) }], &[monster(0)]]);
    let run = after(content, Weapon::Longsword, &[Longsword(0), Drink, Longsword(0)]);
    let fight = run.fight().unwrap();
    assert_eq!(
        (run.room_index(), fight.turn, fight.hero.health, fight.hero.potions),
        (1, 1, Tenths(110), 2)
    );
}

#[test]
fn impossible_moves_are_refused_with_the_reason() {
    let mut run = after(
        dungeon(&[&[frail(), monster(0)]]),
        Weapon::Longsword,
        &[Longsword(0), Drink, Drink, Drink],
    );
    for (choice, reason) in [
        (Drink, "no potion"),
        (Greatsword, "no greatsword"),
        (Longsword(0), "no living"),
        (Longsword(99), "no living"),
    ] {
        assert!(run.act(&Action::Turn(choice), &mut ()).unwrap_err().message.contains(reason));
    }
}

#[test]
fn the_greedy_player_follows_the_papers_rule() {
    let room = &dungeon(&[&[frail(), monster(0), monster(0)]]).rooms[0];
    let alone = &dungeon(&[&[monster(0)]]).rooms[0];
    let armed =
        Hero { greatsword: true, ..Hero::new(&Shipped::Paper.dungeon().hero, Weapon::Longsword) };
    let choice = |hero, room| greedy::choose(&Fight::new(hero, room));
    assert_eq!(choice(Hero { health: Tenths(89), ..armed }, room), Drink);
    assert_eq!(choice(Hero { health: Tenths(90), ..armed }, room), Greatsword);
    assert_eq!(choice(Hero { health: Tenths(1), potions: 0, ..armed }, alone), Longsword(0));
    assert_eq!(choice(Hero { longsword: false, ..armed }, alone), Greatsword);
    assert_eq!(
        greedy::choose(&fight(&room.monsters, Weapon::Longsword, &[Longsword(0)])),
        Longsword(1)
    );
}

fn greedy_run(dungeon: &Dungeon, seed: u64) -> (Run, Vec<Event>) {
    let (mut run, mut events) = (Run::start(Arc::new(dungeon.clone()), seed), Vec::new());
    run.act(&Action::Choose(greedy::weapon(seed)), &mut events).unwrap();
    while !run.is_over() {
        run.act(&Action::Turn(greedy::choose(run.fight().unwrap())), &mut events).unwrap();
    }
    (run, events)
}

#[test]
fn a_batch_plays_the_same_runs_as_the_screen() {
    let dungeon = Shipped::Untuned.dungeon();
    let mut tally = Tally::new(6);
    (0..300).for_each(|number| {
        tally.add(greedy_run(&dungeon, fork(9, "play", number)).0.outcome().deaths)
    });
    let mut halves = simulate(&dungeon, 9, 0..120);
    halves.merge(&simulate(&dungeon, 9, 120..300));
    assert_eq!(tally, halves);
}

#[test]
fn the_samples_give_their_known_deaths() {
    for (shipped, deaths, score, slack) in [
        (Shipped::Paper, [3.5, 0.0, 1.12, 2.0, 0.0, 8.0], -1.03, 0.02),
        (Shipped::Untuned, [3.5, 2.0, 2.19, 1.32, 1.09, 3.04], -30.5, 0.05),
    ] {
        let dungeon = shipped.dungeon();
        let measured = simulate(&dungeon, 1, 0..200_000).mean_deaths();
        assert!(measured.iter().zip(deaths).all(|(a, b)| (a - b).abs() <= 0.02), "{measured:?}");
        assert!((dungeon.score(measured) - score).abs() <= slack);
    }
}

#[test]
fn the_blind_pair_looks_alike_and_both_are_near_the_target() {
    let looks = |mut dungeon: Dungeon| {
        let bounds = dungeon.bounds.clone();
        dungeon
            .monsters_mut()
            .for_each(|monster| Stat::ALL.iter().for_each(|stat| stat.set(monster, 0.0, &bounds)));
        (dungeon.hero, dungeon.rooms)
    };
    assert_eq!(looks(Shipped::Tuned.dungeon()), looks(Shipped::Scripted.dungeon()));
    for dungeon in [Shipped::Tuned.dungeon(), Shipped::Scripted.dungeon()] {
        let score = dungeon.score(simulate(&dungeon, 1, 0..10_000).mean_deaths());
        assert!(score >= -0.74, "{}: {score}", dungeon.name);
    }
}

/// Stored replays depend on this. If it must change, `Run::RULES` goes up.
#[test]
fn a_whole_run_reads_as_it_always_has() {
    let (run, events) = greedy_run(&Shipped::Paper.dungeon(), 2);
    let lines: Vec<String> = events.iter().map(|event| format!("{event:?}")).collect();
    insta::assert_snapshot!(format!("{}\nchecksum {}", lines.join("\n"), run.checksum()));
}
