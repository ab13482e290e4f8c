//! The curve that `flow` aims at: one upright slider for each wave.

use defense::{Curve, Milli};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CurveProps {
    pub curve: Curve,
    pub on_change: Callback<Curve>,
}

#[component]
pub fn CurveEditor(props: &CurveProps) -> Html {
    let (curve, count) = (props.curve, props.curve.aims().len());
    let changed = move |change: &dyn Fn(&mut Vec<Milli>)| {
        let mut aims = Vec::from(curve);
        change(&mut aims);
        Curve::try_from(aims).unwrap_or(curve)
    };
    let slide = |wave: usize| {
        props.on_change.reform(move |event: InputEvent| {
            let percent = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            changed(&|aims| aims[wave] = Milli(10 * percent as u32))
        })
    };
    let add = props.on_change.reform(move |_| changed(&|aims| aims.push(aims[count - 1])));
    let remove = props.on_change.reform(move |_| changed(&|aims| aims.truncate(count - 1)));
    html! {
        <div role="group" aria-label="The curve">
            <h2>{"The curve"}</h2>
            <p class="note">{"How far along the path each wave should get. It repeats to the end of a level."}</p>
            <div class="neat-aims">
                for (wave, aim) in curve.aims().iter().enumerate() {
                    <div>
                        <b>{format!("{}%", Milli(100 * aim.0))}</b>
                        <input type="range" min="0" max="100" value={(aim.0 / 10).to_string()}
                            aria-label={format!("Aim of wave {}", wave + 1)} oninput={slide(wave)} />
                        <span>{wave + 1}</span>
                    </div>
                }
            </div>
            <div class="row">
                <button type="button" disabled={count == Curve::MOST_AIMS} onclick={add}
                    aria-label="Add a wave">{"Add"}</button>
                <button type="button" disabled={count == 1} onclick={remove}
                    aria-label="Remove a wave">{"Remove"}</button>
            </div>
        </div>
    }
}
