//! One case for each ability, on a straight road twenty cells long.

use defense::TowerKind::{Cannon, Laser, MachineGun, Slow, Zapper};
use defense::UnitKind::{Carrier, Drone, Speeder, Support, Tank, Transport};
use defense::*;
use game::Game;

const NEAR: Cell = Cell::new(1, 1);
const BESIDE: Cell = Cell::new(2, 1);

/// A launched wave of units that enter together, after `before`.
fn launch(units: &[UnitKind], before: &[Action]) -> Run {
    let mut game = Shipped::Scripted.defense();
    let group = |&unit| Group { unit, count: 1, at: Ticks(0), gap: Ticks(0) };
    let wave = Script { income: 7, groups: units.iter().map(group).collect() };
    let path = vec![Cell::new(0, 0), Cell::new(20, 0)];
    let map = Map { width: 21, height: 3, path, rocks: vec![] };
    game.levels = vec![Level { name: "Road".into(), credits: 200, map, waves: vec![wave; 2] }];
    game.difficulty = Some(Difficulty::Normal);
    let mut run = Run::start(game.into(), 1);
    before.iter().chain([&Action::Launch]).for_each(|action| run.act(action, &mut ()).unwrap());
    run
}

fn against(units: &[UnitKind], tower: TowerKind) -> Run {
    launch(units, &[Action::Build(NEAR, tower)])
}

fn wait(run: &mut Run, ticks: u32) -> Vec<Event> {
    let mut events = Vec::new();
    run.act(&Action::Wait(Ticks(ticks)), &mut events).unwrap();
    events
}

fn hits(run: &mut Run, ticks: u32) -> Vec<u32> {
    let damage = |event| if let Event::Hit { damage, .. } = event { Some(damage.0) } else { None };
    wait(run, ticks).into_iter().filter_map(damage).collect()
}

#[test]
fn a_unit_that_gets_through_costs_a_life_and_income_follows_the_wave() {
    let mut run = launch(&[Carrier], &[]);
    wait(&mut run, 9999);
    assert_eq!((run.clock(), run.lives(), run.credits()), (Ticks(401), 19, 207));
    assert_eq!(run.outcome().attempts[0].waves[0].completion, Milli::ONE);
}

#[test]
fn armour_halves_its_own_type_only() {
    let first = |unit, tower| hits(&mut against(&[unit], tower), 1)[0];
    assert_eq!(first(Speeder, MachineGun), first(Tank, MachineGun) / 2);
    assert_eq!(first(Carrier, Zapper), first(Tank, Zapper) / 2);
    assert_eq!(first(Speeder, Zapper), first(Tank, Zapper));
    assert_eq!(first(Carrier, Cannon), first(Tank, Cannon));
}

#[test]
fn shields_absorb_first_and_come_back_after_three_seconds() {
    let mut run = against(&[Support], Zapper);
    let left = 30_000 - hits(&mut run, 1)[0];
    run.act(&Action::Sell(NEAR), &mut ()).unwrap();
    wait(&mut run, 60);
    assert_eq!((run.units()[0].health, run.units()[0].shield), (Milli::whole(50), Milli(left)));
    wait(&mut run, 40);
    assert_eq!(run.units()[0].shield, Milli(left + 1000));
}

#[test]
fn a_support_unit_guards_other_kinds_nearby() {
    let splash = hits(&mut against(&[Tank, Support, Support], Cannon), 1);
    assert_eq!(splash, [splash[1] / 2, splash[1], splash[1]]);
    let mut run = launch(&[Tank, Support], &[]);
    wait(&mut run, 61);
    assert!(run.units()[0].guarded);
    wait(&mut run, 1);
    assert!(!run.units()[0].guarded);
}

#[test]
fn a_carrier_releases_a_drone_where_it_dies() {
    let cannons = [0, 1, 2, 3].map(|x| Action::Build(Cell::new(x, 1), Cannon));
    let events = wait(&mut launch(&[Carrier], &cannons), 9999);
    assert!(events.windows(2).any(|pair| matches!(pair, [
        Event::Killed { kind: Carrier, along: died, .. }, Event::Entered { kind: Drone, along, .. }
    ] if died == along)));
}

#[test]
fn slows_do_not_stack_and_spare_drones() {
    let paces = |before: &[Action]| {
        let mut run = launch(&[Carrier, Drone], before);
        wait(&mut run, 2);
        run.units().iter().map(|unit| unit.pace).collect::<Vec<_>>()
    };
    let (one, two) = (Action::Build(NEAR, Slow), Action::Build(BESIDE, Slow));
    assert_eq!(paces(&[one]), [600, 2000]);
    assert_eq!(paces(&[one, two]), [600, 2000]);
    assert_eq!(paces(&[one, two, Action::Upgrade(NEAR)]), [450, 2000]);
}

#[test]
fn boosts_quicken_fire_and_do_not_stack() {
    let shots = |more: &[Action]| {
        let before = [&[Action::Build(NEAR, MachineGun)], more].concat();
        hits(&mut launch(&[Tank], &before), 60).len()
    };
    let [one, two] = [BESIDE, Cell::new(0, 1)].map(|at| Action::Build(at, TowerKind::Support));
    let upgraded = [one, Action::Upgrade(BESIDE)];
    assert_eq!([shots(&[]), shots(&[one]), shots(&[one, two]), shots(&upgraded)], [4, 5, 5, 6]);
}

#[test]
fn a_laser_burns_for_six_over_three_seconds_and_burns_stack() {
    let mut run = launch(&[Tank], &[Action::Build(NEAR, Laser), Action::Build(BESIDE, Laser)]);
    wait(&mut run, 1);
    [NEAR, BESIDE].iter().for_each(|&cell| run.act(&Action::Sell(cell), &mut ()).unwrap());
    assert_eq!((hits(&mut run, 60), hits(&mut run, 60)), (vec![2000; 6], vec![]));
}

#[test]
fn towers_aim_at_the_leader_and_shells_hit_only_its_neighbours() {
    let mut run = launch(&[Tank, Transport, Transport], &[]);
    wait(&mut run, 30);
    run.act(&Action::Build(BESIDE, Cannon), &mut ()).unwrap();
    let hit = |event| if let Event::Hit { unit, .. } = event { Some(unit) } else { None };
    assert_eq!(wait(&mut run, 1).into_iter().filter_map(hit).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn zappers_stun_and_strike_double_about_one_time_in_ten() {
    let zappers: Vec<_> = (0..13).map(|x| Action::Build(Cell::new(x, 1), Zapper)).collect();
    let mut run = launch(&[Tank; 5], &zappers);
    let [mut shots, mut doubles, mut stuns] = [0; 3];
    while run.phase() == Phase::Fighting {
        for event in wait(&mut run, 1) {
            match event {
                Event::Fired { .. } => shots += 1,
                Event::Hit { damage: Milli(6000), .. } => doubles += 1,
                Event::Stunned { unit, .. } => {
                    stuns += 1;
                    assert!(run.units().iter().all(|seen| seen.id != unit || seen.pace == 0));
                }
                _ => {}
            }
        }
    }
    assert!([doubles, stuns].iter().all(|n| (shots / 20..shots / 5).contains(n)));
}

#[test]
fn an_upgrade_doubles_damage_once_and_selling_returns_half() {
    let mut run = launch(&[Tank], &[Action::Build(NEAR, Zapper), Action::Upgrade(NEAR)]);
    assert_eq!(hits(&mut run, 1)[0], 2 * hits(&mut against(&[Tank], Zapper), 1)[0]);
    assert!(run.allows(Action::Upgrade(NEAR)).is_err());
    run.act(&Action::Sell(NEAR), &mut ()).unwrap();
    assert_eq!(run.credits(), 200 - 24 + 12);
}

#[test]
fn priorities_always_give_a_defined_wave() {
    let rules = Shipped::Scripted.defense().rules;
    assert_eq!(Wave::allocate(&rules, 60, [0.0, 0.5, 0.0, 0.0, 1.0, 0.0]), [2, 11, 0, 0, 1, 0]);
    assert_eq!(Wave::allocate(&rules, 60, [0.0; 6]), Wave::allocate(&rules, 60, [1.0; 6]));
    assert_eq!(Wave::allocate(&rules, 0, [1.0; 6]), [0; 6]);
    let wave = Wave::from_counts(&rules, [1, 1, 0, 0, 1, 1]);
    let order: Vec<_> = wave.spawns().iter().map(|spawn| (spawn.at.0, spawn.unit)).collect();
    assert_eq!(order, [(0, Tank), (20, Speeder), (40, Drone), (60, Transport)]);
}
