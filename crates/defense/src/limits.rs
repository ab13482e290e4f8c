//! What a file may hold, and how much a run may cost.
//!
//! The bounds on content keep every sum inside its integer. The bounds on a run hold whatever the
//! content and the replay, so a server can play back a stranger's record.

use game::{Problem, check_count, check_name, check_range};

use crate::{
    Cell, Defense, Difficulty, Ground, Group, Gun, Level, Map, Milli, Mode, Rules, Script, Ticks,
    TowerKind, TowerStats, Track, UnitKind,
};

pub const LEVELS: usize = 20;
pub const WAVES: usize = 100;
pub const GROUPS: usize = 20;
pub const SUBWAVES: usize = 20;
/// Cells across or down.
pub const SIDE: u32 = 24;
/// Cells from entrance to exit.
pub const PATH: u32 = 300;
/// The most health, or shield, that a unit can have.
pub const HEALTH: Milli = Milli::whole(100_000);
/// The most points in one wave.
pub const BUDGET: u32 = 2000;

/// A wave is called off after this long, or after [`WAVE_WORK`].
pub const WAVE_TIME: Ticks = Ticks::from_seconds(3600);
/// Work counts each time the simulator looks at a unit or a tower.
pub const WAVE_WORK: u64 = 50_000_000;
/// `flow` and `hardest` try this many waves before they send one, or as many as fit in this work.
pub const TRIALS: u32 = 96;
pub const TRIAL_WORK: u64 = 1_000_000;
/// A run ends after this much work, trials included, or after [`RUN_WAVES`] waves, retries included.
pub const RUN_WORK: u64 = 300_000_000;
pub const RUN_WAVES: usize = 2000;

type Checked = Result<(), Problem>;

fn amount(field: &str, value: Milli, least: u32, most: u32) -> Checked {
    check_range(field, value, Milli(least)..=Milli(most))
}

fn time(field: &str, value: Ticks, least: u32, seconds: u32) -> Checked {
    check_range(field, value, Ticks(least)..=Ticks::from_seconds(seconds))
}

pub(crate) fn check(defense: &Defense) -> Checked {
    check_name("name", &defense.name)?;
    defense.director.check().map_err(|p| p.inside("director"))?;
    check_rules(&defense.rules).map_err(|p| p.inside("rules"))?;
    if defense.mode == Mode::Endless && defense.levels.len() != 1 {
        return Err(Problem::at("levels", "must hold exactly one level in endless mode"));
    }
    check_count("levels", defense.levels.len(), "levels", 1..=LEVELS)?;
    defense.levels.iter().enumerate().try_for_each(|(index, level)| {
        check_level(level, &defense.rules).map_err(|p| p.in_item("levels", index))
    })
}

fn check_rules(rules: &Rules) -> Checked {
    check_range("lives", rules.lives, 1..=1000)?;
    amount("armour", rules.armour, 0, 1000)?;
    amount("shield_regain", rules.shield_regain, 0, 1_000_000)?;
    time("shield_delay", rules.shield_delay, 0, 60)?;
    amount("upgrade_damage", rules.upgrade_damage, 1000, 10_000)?;
    amount("refund", rules.refund, 0, 1000)?;
    amount("endless_growth", rules.endless_growth, 1010, 2000)?;
    for difficulty in Difficulty::ALL {
        amount(difficulty.key(), rules.budget[difficulty], 100, 10_000)
            .map_err(|p| p.inside("budget"))?;
    }
    for kind in UnitKind::ALL {
        check_unit(rules, kind).map_err(|p| p.inside(kind.key()).inside("units"))?;
    }
    if !UnitKind::ALL.into_iter().any(|kind| rules.is_unlocked(kind, 0)) {
        return Err(Problem::at("units", "must have one that is unlocked in wave 1"));
    }
    time("spacing[1]", rules.spacing[0], 1, 10)?;
    time("spacing[2]", rules.spacing[1], rules.spacing[0].0, 10)?;
    check_count("subwaves", rules.subwaves.len(), "sub-waves", 0..=SUBWAVES)?;
    for (index, groups) in rules.subwaves.iter().enumerate() {
        check_groups(&format!("subwaves[{}]", index + 1), groups, rules)?;
    }
    TowerKind::ALL.into_iter().try_for_each(|kind| {
        check_tower(&rules.towers[kind]).map_err(|p| p.inside(kind.key()).inside("towers"))
    })
}

fn check_unit(rules: &Rules, kind: UnitKind) -> Checked {
    let unit = &rules.units[kind];
    check_range("points", unit.points, 1..=BUDGET)?;
    check_range("unlock", unit.unlock, 1..=WAVES as u32)?;
    amount("health", unit.health, 1, HEALTH.0)?;
    amount("shield", unit.shield, 0, HEALTH.0)?;
    amount("speed", unit.speed, 100, 10_000)?;
    if let Some(guard) = unit.guard {
        amount("guard.radius", guard.radius, 0, 10_000)?;
        amount("guard.share", guard.share, 0, 1000)?;
    }
    if unit.releases.is_some_and(|released| rules.units[released].releases.is_some()) {
        return Err(Problem::at("releases", "must be a unit that releases nothing itself"));
    }
    Ok(())
}

fn check_tower(tower: &TowerStats) -> Checked {
    check_range("cost", tower.cost, 1..=10_000)?;
    check_range("upgrade", tower.upgrade, 1..=10_000)?;
    amount("range", tower.range, 500, 10_000)?;
    for (name, aura, most) in [("slow", tower.slow, 900), ("boost", tower.boost, 4000)] {
        if let Some(aura) = aura {
            amount("share", aura.share, 0, most)
                .and_then(|()| amount("upgraded", aura.upgraded, aura.share.0, most))
                .map_err(|p| p.inside(name))?;
        }
    }
    tower.gun.as_ref().map_or(Ok(()), check_gun).map_err(|p| p.inside("gun"))
}

fn check_gun(gun: &Gun) -> Checked {
    amount("damage[1]", gun.damage[0], 0, 10_000_000)?;
    amount("damage[2]", gun.damage[1], gun.damage[0].0, 10_000_000)?;
    time("cooldown", gun.cooldown, 5, 60)?;
    if let Some(critical) = gun.critical {
        amount("critical.chance", critical.chance, 0, 1000)?;
        amount("critical.times", critical.times, 1000, 10_000)?;
    }
    if let Some(stun) = gun.stun {
        amount("stun.chance", stun.chance, 0, 1000)?;
        time("stun.seconds", stun.seconds, 1, 10)?;
    }
    if let Some(burn) = gun.burn {
        amount("burn.damage", burn.damage, 0, 10_000_000)?;
        check_range("burn.seconds", burn.seconds, 1..=10)?;
    }
    gun.splash.map_or(Ok(()), |splash| amount("splash", splash, 0, 10_000))
}

fn check_level(level: &Level, rules: &Rules) -> Checked {
    check_name("name", &level.name)?;
    check_range("credits", level.credits, 0..=100_000)?;
    check_map(&level.map).map_err(|p| p.inside("map"))?;
    check_count("waves", level.waves.len(), "waves", 1..=WAVES)?;
    level.waves.iter().enumerate().try_for_each(|(index, script)| {
        check_script(script, rules).map_err(|p| p.in_item("waves", index))
    })
}

fn check_map(map: &Map) -> Checked {
    check_range("width", map.width, 2..=SIDE)?;
    check_range("height", map.height, 2..=SIDE)?;
    check_count("path", map.path.len(), "cells", 2..=100)?;
    check_count("rocks", map.rocks.len(), "cells", 0..=(map.width * map.height) as usize)?;
    let fault = |list, index, message: &str| Err(Problem::new(message).in_item(list, index));
    for (list, cells) in [("path", &map.path), ("rocks", &map.rocks)] {
        if let Some(index) = cells.iter().position(|c| c.x >= map.width || c.y >= map.height) {
            let corner = format!("[{}, {}]", map.width - 1, map.height - 1);
            return fault(list, index, &format!("must be on the board, from [0, 0] to {corner}"));
        }
    }
    let legs = || map.path.iter().zip(&map.path[1..]);
    if let Some(index) = legs().position(|(a, b)| (a.x == b.x) == (a.y == b.y)) {
        let message = "must be another cell in the same row or column as the one before it";
        return fault("path", index + 1, message);
    }
    let length = |(a, b): (&Cell, &Cell)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y);
    if legs().map(length).sum::<u32>() > PATH {
        return Err(Problem::at("path", format!("must be at most {PATH} cells long")));
    }
    let track = Track::new(map);
    match map.rocks.iter().position(|&rock| track.ground(rock) == Some(Ground::Path)) {
        Some(index) => fault("rocks", index, "must not be on the path"),
        None => Ok(()),
    }
}

fn check_script(script: &Script, rules: &Rules) -> Checked {
    check_range("income", script.income, 0..=10_000)?;
    check_groups("groups", &script.groups, rules)
}

fn check_groups(field: &str, groups: &[Group], rules: &Rules) -> Checked {
    check_count(field, groups.len(), "groups", 1..=GROUPS)?;
    for (index, group) in groups.iter().enumerate() {
        check_range("count", group.count, 1..=500)
            .and_then(|()| time("at", group.at, 0, 300))
            .and_then(|()| time("gap", group.gap, 0, 30))
            .map_err(|p| p.in_item(field, index))?;
    }
    match Group::points(groups, rules) {
        ..=BUDGET => Ok(()),
        n => Err(Problem::at(field, format!("must cost at most {BUDGET} points, not {n}"))),
    }
}
