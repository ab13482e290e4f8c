//! The game in words, for cards and for screen readers. Every number comes from the content.

use defense::{Action, Cell, Ground, Milli, Rules, Run, STEPS_PER_CELL, TowerKind, UnitKind};

use super::table::Focus;

pub fn sentence(clause: &str) -> String {
    let (first, rest) = clause.split_at_checked(1).unwrap_or(("", clause));
    format!("{}{rest}.", first.to_ascii_uppercase())
}

pub fn lives(count: u32) -> String {
    format!("{count} {}", if count == 1 { "life" } else { "lives" })
}

fn percent(share: Milli) -> String {
    format!("{}%", Milli(share.0 * 100))
}

pub fn tenths(value: f64) -> String {
    Milli((value * 10.0).round() as u32 * 100).to_string()
}

/// What a tower is for, in a few characters.
pub fn tower_gist(rules: &Rules, kind: TowerKind, upgraded: bool) -> String {
    let stats = &rules.towers[kind];
    match (rules.gun(kind, upgraded), stats.slow, stats.boost) {
        (Some(gun), ..) => format!("{} damage/s", tenths(gun.damage_per_second())),
        (_, Some(slow), _) => format!("slows {}", percent(slow.strength(upgraded))),
        (.., Some(boost)) => format!("boosts {}", percent(boost.strength(upgraded))),
        _ => "does nothing".to_owned(),
    }
}

/// What a tower can do beyond its damage, and the units that shrug it off.
pub fn tower_traits(rules: &Rules, kind: TowerKind, upgraded: bool) -> String {
    let (stats, mut traits) = (&rules.towers[kind], Vec::new());
    if let Some(gun) = rules.gun(kind, upgraded) {
        traits.push(sentence(gun.damage_type.name()));
        traits.extend(gun.splash.map(|radius| format!("Splash radius {radius}.")));
        traits.extend(gun.burn.map(|b| format!("Burns {} over {} s.", b.damage, b.seconds)));
        traits.extend(gun.stun.map(|stun| format!("{} to stun.", percent(stun.chance))));
        traits.extend(
            gun.critical.map(|c| format!("{} critical (×{}).", percent(c.chance), c.times)),
        );
    }
    traits.extend(stats.slow.map(|_| "Holds up every unit in range.".to_owned()));
    traits.extend(stats.boost.map(|_| "Towers in range fire faster.".to_owned()));
    let resisting = UnitKind::ALL.into_iter().filter(|&unit| rules.resists(unit, kind));
    let names: Vec<_> = resisting.map(UnitKind::name).collect();
    if !names.is_empty() {
        traits.push(format!("Poor against: {}.", names.join(", ")));
    }
    traits.join(" ")
}

pub fn unit_gist(rules: &Rules, kind: UnitKind) -> String {
    let unit = &rules.units[kind];
    let shield =
        if unit.shield.0 > 0 { format!(", shield {}", unit.shield) } else { String::new() };
    format!("health {}{shield}, speed {}", unit.health, unit.speed)
}

/// What matters most about a unit comes first.
fn unit_facts(rules: &Rules, kind: UnitKind) -> Vec<String> {
    let (unit, mut facts) = (&rules.units[kind], Vec::new());
    if let Some(guard) = unit.guard {
        let share = percent(guard.share);
        facts.push(format!("Other kinds within {} take {share} less damage.", guard.radius));
    }
    facts.extend(unit.flies.then(|| "Flies, so it cannot be slowed.".to_owned()));
    let weak: Vec<_> = rules.weaknesses(kind).into_iter().map(TowerKind::name).collect();
    facts.extend((!weak.is_empty()).then(|| format!("Weak to: {}.", weak.join(", "))));
    facts.push(match unit.armour {
        Some(armour) => {
            format!("Armour stops {} of {} damage.", percent(rules.armour), armour.name())
        }
        None => "No armour: every gun hurts it.".to_owned(),
    });
    facts.extend(unit.releases.map(|other| format!("Releases a {}.", other.name())));
    facts
}

pub fn unit_traits(rules: &Rules, kind: UnitKind) -> String {
    unit_facts(rules, kind).join(" ")
}

pub fn newcomer(rules: &Rules, kind: UnitKind) -> String {
    format!("New: {}. {}", kind.name(), unit_facts(rules, kind)[0])
}

pub fn focus(run: &Run, focus: Focus) -> String {
    let rules = run.rules();
    match focus {
        Focus::Nothing => "Nothing selected.".to_owned(),
        Focus::Hand(kind) => {
            let (gist, traits) = (tower_gist(rules, kind, false), tower_traits(rules, kind, false));
            format!("{} in hand: {gist}. {traits}", kind.name())
        }
        Focus::Built(at) => cell(run, at, focus),
        Focus::Unit(kind) => {
            format!("{}: {}. {}", kind.name(), unit_gist(rules, kind), unit_traits(rules, kind))
        }
    }
}

/// What is on a cell and, for a tower in hand, how much of the road it would reach from there.
pub fn cell(run: &Run, cell: Cell, focus: Focus) -> String {
    let track = run.layout().track();
    let what = match (run.layout().tower(cell), track.ground(cell), focus) {
        (Some(tower), ..) => {
            format!("{}{}", tower.kind.name(), if tower.upgraded { ", upgraded" } else { "" })
        }
        (_, Some(Ground::Open), Focus::Hand(kind)) => {
            let spans = track.spans(cell, run.rules().towers[kind].range);
            let steps: u32 = spans.iter().map(|span| span.to - span.from).sum();
            let cells = tenths(f64::from(steps) / f64::from(STEPS_PER_CELL));
            format!("Open ground, reaching {cells} cells of road")
        }
        (_, Some(Ground::Open), _) => "Open ground".to_owned(),
        (_, Some(Ground::Path), _) => "Road".to_owned(),
        _ => "Blocked".to_owned(),
    };
    format!("{what}. Column {}, row {}.", cell.x + 1, cell.y + 1)
}

pub fn standing(run: &Run) -> String {
    format!("{}, {} credits.", lives(run.lives()), run.credits())
}

/// What is on the road, for someone who has paused and cannot see it.
pub fn battle(run: &Run) -> String {
    let (units, mut text) = (run.units(), String::new());
    for kind in UnitKind::ALL {
        let count = units.iter().filter(|unit| unit.kind == kind).count();
        if count > 0 {
            text += &format!("{}: {count}. ", kind.name());
        }
    }
    if let Some(along) = units.iter().map(|unit| unit.along).max() {
        let cells = run.layout().track().length().saturating_sub(along) / STEPS_PER_CELL;
        text += &format!("Cells left to the castle: {cells}. ");
    }
    text + &standing(run)
}

/// An action that has just been carried out.
pub fn deed(run: &Run, action: Action) -> String {
    let deed = match action {
        Action::Build(_, kind) => format!("{} built.", kind.name()),
        Action::Upgrade(_) => "Upgraded.".to_owned(),
        Action::Sell(_) => "Sold.".to_owned(),
        Action::Launch => format!("Wave {} is on its way.", run.preview().wave),
        _ => format!("{}.", run.level().name),
    };
    format!("{deed} {}", standing(run))
}

pub fn report(lives_lost: u32, income: u32) -> String {
    match lives_lost {
        0 => format!("None got through! +{income} credits."),
        _ => format!("{} lost. +{income} credits.", lives(lives_lost)),
    }
}
