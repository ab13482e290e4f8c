//! The dungeon's bench.

mod contest;
mod rooms;
mod tries;

use ::dungeon::Stat;
use yew::prelude::*;

use self::contest::Contest;
use self::rooms::Rooms;
use super::FormProps;
use super::desk::value;
use super::form::{Form, Number};
use super::lists::use_open;
use crate::parts::{Choice, Notice, Retryable, Tone};

const HERO: [Number; 11] = [
    ("health", "Health", 1.0),
    ("strength", "Strength", 1.0),
    ("longsword", "Longsword damage", 1.0),
    ("greatsword", "Greatsword damage", 1.0),
    ("potions", "Potions", 1.0),
    ("potion_heal", "A potion heals", 1.0),
    ("xp_per_level", "Experience for a level", 1.0),
    ("health_per_level[1]", "Least health for a level", 1.0),
    ("health_per_level[2]", "Most health for a level", 1.0),
    ("strength_per_level[1]", "Least strength for a level", 1.0),
    ("strength_per_level[2]", "Most strength for a level", 1.0),
];

/// A stat's label and step.
fn describe(stat: Stat) -> (&'static str, f64) {
    match stat {
        Stat::Damage => ("Damage", 0.1),
        Stat::SpecialDamage => ("Special damage", 0.1),
        Stat::SpecialEvery => ("Special every", 1.0),
        Stat::PotionDrop => ("Potion drop", 0.01),
        Stat::LongswordDrop => ("Longsword drop", 0.01),
        Stat::GreatswordDrop => ("Greatsword drop", 0.01),
    }
}

#[component]
pub(super) fn DungeonBench(props: &FormProps) -> Html {
    let form = &props.form;
    let options: Vec<AttrValue> = ["Rooms", "Hero", "Bounds"].map(AttrValue::Static).into();
    let (part, on_change) = use_open(options.len());
    let (room, on_go) = use_open(form.at("rooms").count());
    let body = match part {
        0 => html! { <Rooms form={form.clone()} open={room} {on_go} /> },
        1 => html! { <div class="bench-fields">{form.at("hero").numbers(&HERO)}</div> },
        _ => bounds(&form.at("bounds")),
    };
    html! {
        <div class="bench-split">
            <section class="card stack" aria-label="Editor">
                <Choice label="Edit" {options} selected={Some(part)} {on_change} />
                {body}
                {form.at("bounds.forbid_kills_from_full_health").check("Forbid kills from full health")}
                {kills(form)}
            </section>
            <Retryable><Contest form={form.clone()} /></Retryable>
        </div>
    }
}

fn bounds(form: &Form) -> Html {
    let pair = |stat: Stat| {
        let ((label, step), pair) = (describe(stat), form.at(stat.key()));
        html! {
            <div class="bench-fields">
                {pair.item(0).number(&format!("{label}, lowest"), step)}
                {pair.item(1).number(&format!("{label}, highest"), step)}
            </div>
        }
    };
    html! {
        <>
            <p class="note">{"The agent keeps each stat that is not locked within these. You need not."}</p>
            <div class="columns bench-bounds">{for Stat::ALL.into_iter().map(pair)}</div>
        </>
    }
}

/// The rooms that break the rule, and the way to mend them.
fn kills(form: &Form) -> Html {
    let dungeon = form.desk.content.as_ref().ok().and_then(|content| content.dungeon());
    let Some(dungeon) = dungeon.filter(|dungeon| dungeon.bounds.forbid_kills_from_full_health)
    else {
        return Html::default();
    };
    let (lethal, health) = (dungeon.lethal_rooms(), dungeon.full_health());
    if lethal.is_empty() {
        return html! { <Notice tone={Tone::Good}>{"No room can kill the hero from full health."}</Notice> };
    }
    let sentence = |index: usize| {
        let (room, least) = (&dungeon.rooms[index], health[index][0]);
        let (number, name, worst) = (index + 1, &room.name, room.worst_turn());
        format!("Room {number}, {name}, can deal {worst} in a turn to a hero with {least} health.")
    };
    let mut softened = ::dungeon::Dungeon::clone(dungeon);
    let remedy = match softened.forbid_kills() {
        Ok(()) => {
            let set = form.setter("weaken the rooms");
            let onclick = set.reform(move |_: MouseEvent| value(&softened));
            html! { <button type="button" {onclick}>{"Weaken these rooms"}</button> }
        }
        Err(problem) => {
            html! { <p>{format!("They cannot all be weakened: {}.", problem.message)}</p> }
        }
    };
    html! {
        <Notice tone={Tone::Warning}>
            <ul>for index in lethal { <li>{sentence(index)}</li> }</ul>
            {remedy}
        </Notice>
    }
}
