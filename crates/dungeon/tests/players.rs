//! Simulated players, their fitting, and what a file may ask of a tuner.

use std::sync::Arc;

use dungeon::{Action, Dungeon, Fit, Mix, Player, Run, Shipped, Stat, Tenths, play};
use game::{Document, Game, Recorder, Replay, Stream};

fn total(player: Player, dungeon: &Dungeon) -> f64 {
    Mix::from(player).simulate(dungeon, 1, 0..2000).mean_deaths().iter().sum()
}

fn record(player: Player, dungeon: &Arc<Dungeon>, seed: u64) -> (Replay, Vec<u32>) {
    let mut run = Recorder::<Run>::start(dungeon.clone(), seed);
    let mut whim = Stream::new(seed, "slips");
    run.act(Action::Choose(player.weapon(seed)), &mut ()).unwrap();
    while !run.game().is_over() {
        let (fight, room) = (run.game().fight().unwrap(), run.game().room());
        let choice = player.choose(fight, &dungeon.hero, room, &mut whim);
        run.act(Action::Turn(choice), &mut ()).unwrap();
    }
    (run.replay(), run.game().outcome().deaths)
}

#[test]
fn the_greedy_parameters_give_the_greedy_players_runs() {
    for dungeon in Shipped::ALL.map(|shipped| Arc::new(shipped.dungeon())) {
        for seed in 0..200 {
            let deaths: Vec<u32> = play(&dungeon, seed).collect();
            assert_eq!(record(Player::GREEDY, &dungeon, seed).1, deaths);
            assert_eq!(Mix::default().play(&dungeon, seed).collect::<Vec<_>>(), deaths);
        }
    }
}

#[test]
fn named_players_are_listed_by_their_measured_deaths() {
    let deaths = Player::NAMED.map(|(_, player)| total(player, &Shipped::Untuned.dungeon()));
    assert!(deaths.is_sorted_by(|a, b| a > b), "{deaths:?}");
}

#[test]
fn a_mix_dies_as_its_members_do_in_their_shares() {
    let dungeon = Shipped::Untuned.dungeon();
    let mix: Mix = "3*reckless,cautious".parse().unwrap();
    let expected = mix.members().iter().map(|&(p, shares)| total(p, &dungeon) * f64::from(shares));
    let deaths: f64 = mix.simulate(&dungeon, 2, 0..8000).mean_deaths().iter().sum();
    assert!((deaths - expected.sum::<f64>() / 4.0).abs() < 0.25);
}

#[test]
fn players_are_read_as_written_and_mistakes_are_named() {
    let mix: Mix = " 2 * Planner, greedy:aim=fiercest: drinks = 30,planner".parse().unwrap();
    assert_eq!(mix.to_string(), "3*planner,greedy:drinks=30:aim=fiercest");
    for (text, cause) in [
        ("wizard", "is not a player"),
        ("greedy:ahead=7", "ahead: must be from 0 to 6"),
        ("greedy:luck=1", "“luck” is not one of"),
        ("0*greedy", "shares: must be from 1"),
    ] {
        let problem = text.parse::<Mix>().unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn a_player_fitted_to_one_run_dies_about_as_often_as_its_maker() {
    let dungeon = Arc::new(Shipped::Untuned.dungeon());
    for (name, player) in Player::NAMED {
        let runs: Vec<_> =
            (0..9).map(|s| (dungeon.clone(), record(player, &dungeon, s).0)).collect();
        let fit = Fit::of(&runs).unwrap();
        let fitted: f64 = fit.players.simulate(&dungeon, 1, 0..2000).mean_deaths().iter().sum();
        assert!((fitted - total(player, &dungeon)).abs() < 1.0, "{name}: {}", fit.players);
        assert_eq!(fit.matched == fit.choices, player.slips == 0, "{name}");
    }
}

#[test]
fn a_replay_of_another_dungeon_is_not_fitted() {
    let (replay, _) = record(Player::GREEDY, &Arc::new(Shipped::Untuned.dungeon()), 1);
    assert!(Fit::of(&[(Arc::new(Shipped::Paper.dungeon()), replay)]).is_err());
    assert!(Fit::of(&[]).is_err());
}

#[test]
fn locks_and_the_rule_are_written_only_when_set() {
    let mut dungeon = Shipped::Paper.dungeon();
    assert!(!dungeon.to_toml().contains("locked") && !dungeon.to_toml().contains("forbid"));
    dungeon.bounds.forbid_kills_from_full_health = true;
    dungeon.rooms[0].monsters[0].locked = vec![Stat::Damage, Stat::PotionDrop];
    assert_eq!(Dungeon::from_toml(&dungeon.to_toml()).unwrap(), dungeon);
}

#[test]
fn forbidding_kills_softens_just_enough_or_names_the_room() {
    let mut dungeon = Shipped::Paper.dungeon();
    assert!(dungeon.lethal_rooms().contains(&5));
    dungeon.bounds.forbid_kills_from_full_health = true;
    let mut locked = dungeon.clone();
    dungeon.forbid_kills().unwrap();
    assert!(dungeon.lethal_rooms().is_empty());
    assert_eq!(dungeon.rooms[5].worst_turn(), Tenths(dungeon.full_health()[5][0].0 - 1));
    locked.rooms[5].monsters[0].locked = vec![Stat::Damage, Stat::SpecialDamage];
    assert_eq!(locked.forbid_kills().unwrap_err().field, "rooms[6]");
}
