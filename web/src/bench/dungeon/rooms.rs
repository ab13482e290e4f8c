//! The rooms, and the monsters of the one that is open.

use dungeon::{Shipped, Stat};
use serde_json::{Value, json};
use yew::prelude::*;

use super::describe;
use crate::bench::desk::value;
use crate::bench::form::Form;
use crate::dungeon::MonsterFigure;

#[derive(Properties, PartialEq)]
pub struct RoomsProps {
    pub form: Form,
    pub open: usize,
    pub on_go: Callback<usize>,
}

#[component]
pub fn Rooms(props: &RoomsProps) -> Html {
    let RoomsProps { form, open, on_go } = props;
    let newcomer = use_memo((), |()| {
        let mut monster = Shipped::Untuned.dungeon().rooms.swap_remove(0).monsters.swap_remove(0);
        (monster.name, monster.health) = ("Goblin".to_owned(), 30);
        value(&monster)
    });
    let new_room = json!({ "name": "New Room", "target_deaths": 1, "monsters": [*newcomer] });
    let dungeon = form.desk.content.as_ref().ok().and_then(|content| content.dungeon());
    let ruled = dungeon.filter(|dungeon| dungeon.bounds.forbid_kills_from_full_health);
    let lethal = ruled.map(|dungeon| dungeon.lethal_rooms()).unwrap_or_default();
    let face = |index: usize, room: &Form| {
        let monsters = room.at("monsters");
        let leader = monsters.item(monsters.count().saturating_sub(1)).at("name").shown();
        html! {
            <>
                <MonsterFigure name={leader} />
                <span>{format!("{}. {}", index + 1, room.at("name").shown())}</span>
                if lethal.contains(&index) { <span class="tag bench-bad">{"Lethal"}</span> }
            </>
        }
    };
    let rooms = form.at("rooms");
    let room = rooms.item(*open);
    let monsters = room.at("monsters");
    html! {
        <>
            {Form::picker("Rooms", rooms.faces(&face), *open, on_go)}
            <div class="bench-heading">
                <h2>{format!("Room {}", open + 1)}</h2>
                {rooms.arrange("room", *open, on_go)}
            </div>
            <div class="bench-fields bench-named">
                {room.at("name").text("Room name")}
                {room.at("target_deaths").number("Target deaths", 0.1)}
            </div>
            for index in 0..monsters.count() { {monster(&monsters, index)} }
            <p class="note">
                {"A monster's name picks its figure: try dragon, lich, knight, slime, spider, bat, ghost or golem. \
                  Drops are chances from 0 to 1. The agent leaves a locked stat alone."}
            </p>
            <div class="row">
                {monsters.add("monster", Value::clone(&newcomer), &Callback::noop())}
                {rooms.add("room", new_room, on_go)}
            </div>
        </>
    }
}

fn monster(monsters: &Form, index: usize) -> Html {
    let monster = monsters.item(index);
    let name = monster.at("name").shown();
    html! {
        <div class="bench-item" role="group" aria-label={format!("Monster {}, {name}", index + 1)}>
            <div class="bench-heading">
                <MonsterFigure name={name.clone()} />
                {monsters.arrange("monster", index, &Callback::noop())}
            </div>
            <div class="bench-fields bench-named">
                {monster.at("name").text("Monster name")}
                {monster.at("health").number("Health", 1.0)}
            </div>
            <div class="bench-fields bench-stats">
                for stat in Stat::ALL { {lockable(&monster, stat)} }
            </div>
        </div>
    }
}

fn lockable(monster: &Form, stat: Stat) -> Html {
    let ((label, step), locks) = (describe(stat), monster.at("locked"));
    let held: Vec<Stat> = serde_json::from_value(locks.value().clone()).unwrap_or_default();
    let locked = held.contains(&stat);
    let toggled: Vec<Stat> =
        Stat::ALL.into_iter().filter(|other| held.contains(other) != (*other == stat)).collect();
    let what = label.to_lowercase();
    let set = locks.setter(&format!("{} {what}", if locked { "unlock" } else { "lock" }));
    let shackle = if locked { "M8 11V8a4 4 0 0 1 8 0v3" } else { "M8 11V6a4 4 0 0 1 8 0" };
    html! {
        <div class="bench-lockable">
            {monster.at(stat.key()).number(label, step)}
            <button type="button" aria-label={format!("Lock {what}")} title={format!("Lock {what}")}
                aria-pressed={locked.to_string()} onclick={set.reform(move |_: MouseEvent| value(&toggled))}>
                <svg viewBox="0 0 24 24" aria-hidden="true">
                    <path d={shackle} /><rect x="5" y="11" width="14" height="10" rx="2" />
                </svg>
            </button>
        </div>
    }
}
