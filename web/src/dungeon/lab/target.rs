use dungeon::limits;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::chart::decimal;
use crate::parts::NumberField;

/// The slider's end, unless the target has been higher.
const USUAL_MOST: f64 = 12.0;

#[derive(Properties, PartialEq)]
pub struct TargetProps {
    /// Counts from 1.
    pub number: usize,
    pub name: AttrValue,
    pub value: f64,
    /// The mean deaths that tuning has reached.
    pub reached: Option<f64>,
    /// Called all through a drag, and `on_change` at its end.
    pub on_drag: Callback<f64>,
    pub on_change: Callback<f64>,
}

/// One room's target, as a number and a slider.
#[component]
pub fn Target(props: &TargetProps) -> Html {
    // It never shrinks, so that the scale holds still under the finger.
    let most = use_mut_ref(|| USUAL_MOST);
    if props.value > *most.borrow() {
        most.replace((1.5 * props.value).ceil().min(limits::TARGET_DEATHS));
    }
    let most = most.borrow().to_string();
    let slider = use_node_ref();
    use_effect_with((props.value, slider.clone()), |(value, slider)| {
        slider.cast::<HtmlInputElement>().inspect(|slider| slider.set_value_as_number(*value));
    });
    let read = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value_as_number();
    html! {
        <div class="lab-target">
            <NumberField label={format!("{}. {}", props.number, props.name)} value={props.value}
                min={0.0} max={limits::TARGET_DEATHS} step={0.5} on_change={&props.on_change} />
            <input ref={slider} type="range" min="0" max={most} step="0.5"
                aria-label={format!("Slide the target of room {}", props.number)}
                oninput={props.on_drag.reform(move |event: InputEvent| read(&event))}
                onchange={props.on_change.reform(move |event: Event| read(&event))} />
            if let Some(reached) = props.reached { <span class="note">{"gets "}{decimal(reached, 2)}</span> }
        </div>
    }
}
