//! The levels, and the map and scripted waves of the one that is open.

use serde_json::{Value, json};
use yew::prelude::*;

use super::game_of;
use super::map::MapEditor;
use super::stats::unit_choices;
use crate::bench::form::{Form, Number};
use crate::bench::lists::use_open;
use crate::defense::art::UnitFigure;

const GROUP: [Number; 3] =
    [("count", "Count", 1.0), ("at", "Starts at second", 0.05), ("gap", "Seconds apart", 0.05)];

pub fn new_group() -> Value {
    json!({ "unit": "transport", "count": 5, "at": 0, "gap": 1 })
}

#[derive(Properties, PartialEq)]
pub struct LevelsProps {
    pub form: Form,
    pub open: usize,
    pub on_go: Callback<usize>,
}

#[component]
pub fn Levels(props: &LevelsProps) -> Html {
    let LevelsProps { form, open, on_go } = props;
    let levels = form.at("levels");
    let level = levels.item(*open);
    let waves = level.at("waves");
    let (wave, on_wave) = use_open(waves.count());
    let groups = waves.item(wave).at("groups");
    let names = levels.faces(&|index, level| {
        html! { <span>{format!("{}. {}", index + 1, level.at("name").shown())}</span> }
    });
    let points = game_of(form).map(|game| game.levels[*open].waves[wave].points(&game.rules));
    html! {
        <>
            {Form::picker("Levels", names, *open, on_go)}
            <div class="bench-heading">
                <h2>{format!("Level {}", open + 1)}</h2>
                {levels.arrange("level", *open, on_go)}
            </div>
            <div class="bench-fields bench-named">
                {level.at("name").text("Level name")}
                {level.at("credits").number("Credits", 1.0)}
            </div>
            <MapEditor form={level.at("map")} />
            <h3>{"Scripted waves"}</h3>
            {waves.numbered("Waves", "Wave", wave, &on_wave)}
            <div class="bench-fields">{waves.item(wave).at("income").number("Income after it", 1.0)}</div>
            for index in 0..groups.count() { {group(&groups, index)} }
            if let Some(points) = points {
                <p class="note">{format!("This wave costs {points} points, which is also a director's budget for it.")}</p>
            }
            <div class="row">
                {groups.add("group", new_group(), &Callback::noop())}
                {waves.add("wave", json!({ "income": 25, "groups": [new_group()] }), &on_wave)}
            </div>
        </>
    }
}

pub fn group(groups: &Form, index: usize) -> Html {
    let group = groups.item(index);
    let kind: Option<defense::UnitKind> =
        serde_json::from_value(group.at("unit").value().clone()).ok();
    html! {
        <div class="bench-item" role="group" aria-label={format!("Group {}", index + 1)}>
            <div class="bench-heading">
                if let Some(kind) = kind { <UnitFigure {kind} /> }
                {groups.arrange("group", index, &Callback::noop())}
            </div>
            <div class="bench-fields">
                {group.at("unit").select("Unit", unit_choices())}
                {group.numbers(&GROUP)}
            </div>
        </div>
    }
}
