//! The numbers of towers, units and the rules around them.

use defense::{TowerKind, UnitKind};
use serde_json::Value;
use yew::prelude::*;

use super::game_of;
use crate::bench::form::{Form, Number};
use crate::chart::decimal;
use crate::defense::art::{TowerFigure, UnitFigure};

const TOWER: [Number; 17] = [
    ("cost", "Cost", 1.0),
    ("upgrade", "Upgrade cost", 1.0),
    ("range", "Range", 0.25),
    ("gun.damage[1]", "Least damage", 0.5),
    ("gun.damage[2]", "Most damage", 0.5),
    ("gun.cooldown", "Seconds between shots", 0.05),
    ("gun.critical.chance", "Critical chance", 0.05),
    ("gun.critical.times", "Critical multiplier", 0.25),
    ("gun.stun.chance", "Stun chance", 0.05),
    ("gun.stun.seconds", "Stun seconds", 0.05),
    ("gun.burn.damage", "Burn damage", 0.5),
    ("gun.burn.seconds", "Burn seconds", 1.0),
    ("gun.splash", "Splash radius", 0.25),
    ("slow.share", "Slows by", 0.05),
    ("slow.upgraded", "Upgraded, slows by", 0.05),
    ("boost.share", "Hastens by", 0.05),
    ("boost.upgraded", "Upgraded, hastens by", 0.05),
];

const UNIT: [Number; 6] = [
    ("points", "Points", 1.0),
    ("health", "Health", 1.0),
    ("shield", "Shield", 1.0),
    ("speed", "Speed", 0.1),
    ("guard.radius", "Guard radius", 0.25),
    ("guard.share", "Guard stops", 0.05),
];

const RULES: [Number; 10] = [
    ("lives", "Lives", 1.0),
    ("armour", "Armour stops", 0.05),
    ("shield_regain", "Shield regained a second", 0.1),
    ("shield_delay", "Seconds before it regains", 0.05),
    ("upgrade_damage", "Upgrade multiplier", 0.25),
    ("refund", "Refund on selling", 0.05),
    ("budget.easy", "Budget on easy", 0.05),
    ("budget.normal", "Budget on normal", 0.05),
    ("budget.hard", "Budget on hard", 0.05),
    ("endless_growth", "Endless growth", 0.01),
];

const MEASURES: &str =
    "Distances are in cells, speeds in cells a second, and chances and shares from 0 to 1.";

fn damage_types() -> Vec<(Value, &'static str)> {
    vec![("physical".into(), "Physical"), ("electric".into(), "Electric")]
}

pub fn unit_choices() -> Vec<(Value, &'static str)> {
    UnitKind::ALL.map(|kind| (kind.key().into(), kind.name())).into()
}

fn or_none(mut choices: Vec<(Value, &'static str)>) -> Vec<(Value, &'static str)> {
    choices.insert(0, (Value::Null, "None"));
    choices
}

pub fn towers(rules: &Form, open: usize, on_go: &Callback<usize>) -> Html {
    let table = rules.at("towers");
    let faces = TowerKind::ALL.map(|kind| {
        (table.at(kind.key()), html! { <><TowerFigure {kind} /><span>{kind.name()}</span></> })
    });
    let (kind, tower) = (TowerKind::ALL[open], faces[open].0.clone());
    let dps = game_of(rules).map(|game| game.rules.damage_per_second(kind, false));
    html! {
        <>
            {Form::picker("Towers", faces.into(), open, on_go)}
            <div class="bench-fields" role="group" aria-label={kind.name()}>
                {tower.numbers(&TOWER)}
                if !tower.at("gun").value().is_null() {
                    {tower.at("gun.type").select("Damage type", damage_types())}
                }
            </div>
            <p class="note">
                if let Some(dps) = dps.filter(|&dps| dps > 0.0) {
                    {format!("It deals {} damage a second. ", decimal(dps, 1))}
                }
                {MEASURES}
            </p>
        </>
    }
}

pub fn units(rules: &Form, open: usize, on_go: &Callback<usize>) -> Html {
    let table = rules.at("units");
    let faces = UnitKind::ALL.map(|kind| {
        (table.at(kind.key()), html! { <><UnitFigure {kind} /><span>{kind.name()}</span></> })
    });
    let (kind, unit) = (UnitKind::ALL[open], faces[open].0.clone());
    html! {
        <>
            {Form::picker("Units", faces.into(), open, on_go)}
            <div class="bench-fields" role="group" aria-label={kind.name()}>
                {unit.numbers(&UNIT)}
                {unit.at("unlock").or(1.into()).number("First sent in wave", 1.0)}
                {unit.at("armour").select("Armour", or_none(damage_types()))}
                {unit.at("releases").select("Releases", or_none(unit_choices()))}
                {unit.at("flies").check("Flies")}
            </div>
            <p class="note">{"Points are its price in a wave's budget. "}{MEASURES}</p>
        </>
    }
}

pub fn rules(rules: &Form) -> Html {
    html! { <><div class="bench-fields">{rules.numbers(&RULES)}</div><p class="note">{MEASURES}</p></> }
}
