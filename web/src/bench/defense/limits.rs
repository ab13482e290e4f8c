//! What a designer allows the evolved directors: their spacing, and the sub-waves that they build of.

use defense::Shipped;
use serde_json::json;
use yew::prelude::*;

use super::levels::{group, new_group};
use crate::bench::FormProps;
use crate::bench::desk::value;
use crate::bench::lists::use_open;

#[component]
pub(in crate::bench) fn Limits(FormProps { form: rules }: &FormProps) -> Html {
    let usual = use_memo((), |()| value(&Shipped::Scripted.defense().rules.spacing));
    let spacing = rules.at("spacing").or((*usual).clone());
    let subwaves = rules.at("subwaves").or(json!([]));
    let (open, on_go) = use_open(subwaves.count());
    let groups = subwaves.item(open);
    html! {
        <>
            <h2>{"Limits on evolved waves"}</h2>
            <div class="bench-fields">
                {spacing.item(0).number("Least seconds between units", 0.05)}
                {spacing.item(1).number("Most seconds between units", 0.05)}
            </div>
            <p class="note">
                {"If there are sub-waves, a director builds its waves of those, each with its own timing."}
            </p>
            if subwaves.count() > 0 {
                {subwaves.numbered("Sub-waves", "Sub-wave", open, &on_go)}
                for index in 0..groups.count() { {group(&groups, index)} }
            }
            <div class="row">
                if subwaves.count() > 0 { {groups.add("group", new_group(), &Callback::noop())} }
                {subwaves.add("sub-wave", json!([new_group()]), &on_go)}
            </div>
        </>
    }
}
