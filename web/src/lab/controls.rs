use tuning::Choice as _;
use yew::prelude::*;

use super::{MOST_SEED, Part, Shown, Speed};
use crate::browser::fresh_seed;
use crate::parts::{Choice, NumberField};

#[derive(Properties, PartialEq)]
pub struct ControlBarProps {
    pub state: &'static str,
    pub counters: Vec<(&'static str, String)>,
    /// What the speed counts, such as "Steps".
    pub unit: &'static str,
    pub speed: Speed,
    pub on_speed: Callback<Speed>,
    /// The buttons.
    pub children: Html,
}

#[component]
pub fn ControlBar(props: &ControlBarProps) -> Html {
    let speeds: Vec<_> = Speed::ALL.iter().map(|&speed| (speed, speed.label())).collect();
    html! {
        <section class="lab-controls card" aria-label="Training">
            <div class="row">{props.children.clone()}</div>
            <Shown part={Part::Speed}>
                {pick(&format!("{} a second", props.unit), &speeds, props.speed, props.on_speed.clone())}
            </Shown>
            <Counters state={props.state} counters={props.counters.clone()} />
        </section>
    }
}

#[derive(Properties, PartialEq)]
pub struct CountersProps {
    pub state: &'static str,
    /// Names and values. Each has the id `lab-` and its name in lower case.
    pub counters: Vec<(&'static str, String)>,
}

#[component]
pub fn Counters(props: &CountersProps) -> Html {
    html! {
        <dl class="lab-counters">
            <div><dt>{"State"}</dt><dd id="lab-state" aria-live="polite">{props.state}</dd></div>
            for (name, value) in &props.counters {
                <div><dt>{*name}</dt><dd id={format!("lab-{}", name.to_lowercase())}>{value}</dd></div>
            }
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct SeedFieldProps {
    pub seed: u64,
    pub on_change: Callback<u64>,
}

#[component]
pub fn SeedField(props: &SeedFieldProps) -> Html {
    html! {
        <Shown part={Part::Seed}>
            <div class="lab-seed">
                <NumberField label="Seed" value={props.seed as f64} min={0.0} max={MOST_SEED as f64}
                    on_change={props.on_change.reform(|seed: f64| seed as u64)} />
                <button type="button" onclick={props.on_change.reform(|_| fresh_seed())}>{"New seed"}</button>
            </div>
        </Shown>
    }
}

/// A row of radio buttons for labelled values.
pub fn pick<T: Copy + PartialEq + 'static>(
    label: &str,
    options: &[(T, &'static str)],
    selected: T,
    on_change: Callback<T>,
) -> Html {
    let (values, options): (Vec<T>, Vec<AttrValue>) =
        options.iter().map(|&(value, label)| (value, label.into())).unzip();
    let selected = values.iter().position(|&value| value == selected);
    let on_change = on_change.reform(move |index: usize| values[index]);
    html! { <Choice label={label.to_owned()} {options} {selected} {on_change} /> }
}

/// A control's callback, which hands on a copy of `whole` with the control's value put in.
pub fn editor<S: Clone + 'static, T: 'static>(
    whole: &S,
    on_edit: &Callback<S>,
    change: impl Fn(&mut S, T) + 'static,
) -> Callback<T> {
    let whole = whole.clone();
    on_edit.reform(move |value| {
        let mut whole = whole.clone();
        change(&mut whole, value);
        whole
    })
}
