//! The tower defense's bench.

mod director;
mod levels;
mod limits;
mod map;
mod report;
mod road;
mod stats;

use std::sync::Arc;

use ::defense::Defense;
use yew::prelude::*;

use self::director::Retrain;
use self::levels::Levels;
use self::limits::Limits;
use self::report::Balance;
use super::FormProps;
use super::form::Form;
use super::lists::use_open;
use crate::parts::{Choice, Retryable};

/// The game on the bench, unless it has a fault.
fn game_of(form: &Form) -> Option<Arc<Defense>> {
    form.desk.content.as_ref().ok()?.defense().cloned()
}

#[component]
pub(super) fn DefenseBench(props: &FormProps) -> Html {
    let (form, rules) = (&props.form, props.form.at("rules"));
    let options: Vec<AttrValue> =
        ["Towers", "Units", "Levels", "Rules"].map(AttrValue::Static).into();
    let (part, on_change) = use_open(options.len());
    let (kind, on_kind) = use_open(6);
    let (level, on_go) = use_open(form.at("levels").count());
    let body = match part {
        0 => stats::towers(&rules, kind, &on_kind),
        1 => stats::units(&rules, kind, &on_kind),
        2 => html! { <Levels form={form.clone()} open={level} {on_go} /> },
        _ => html! { <>{stats::rules(&rules)}<Limits form={rules} /></> },
    };
    html! {
        <div class="bench-split">
            <section class="card stack" aria-label="Editor">
                <Choice label="Edit" {options} selected={Some(part)} {on_change} />
                {body}
            </section>
            <div class="stack">
                <Retryable><Retrain form={form.clone()} /></Retryable>
                <Retryable><Balance form={form.clone()} /></Retryable>
            </div>
        </div>
    }
}
