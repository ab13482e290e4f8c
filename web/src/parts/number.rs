use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NumberFieldProps {
    pub label: AttrValue,
    pub value: f64,
    pub min: f64,
    pub max: f64,
    /// What the arrow keys add. When it is 1, only whole numbers are taken.
    #[prop_or(1.0)]
    pub step: f64,
    /// Called only with a value that is in range.
    pub on_change: Callback<f64>,
    #[prop_or_default]
    pub disabled: bool,
}

/// A labelled number. A wrong entry stays in view with the reason, and changes nothing.
#[component]
pub fn NumberField(props: &NumberFieldProps) -> Html {
    let input = use_node_ref();
    let wrong = use_state_eq(|| false);
    let setter = wrong.setter();
    use_effect_with((props.value, input.clone()), move |(value, input)| {
        if let Some(input) =
            input.cast::<HtmlInputElement>().filter(|input| input.value_as_number() != *value)
        {
            input.set_value(&value.to_string());
            setter.set(false);
        }
    });
    let NumberFieldProps { min, max, step, .. } = *props;
    let onchange = {
        let (wrong, on_change) = (wrong.clone(), props.on_change.clone());
        move |event: Event| {
            let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            let fits = (min..=max).contains(&value) && (step != 1.0 || value.fract() == 0.0);
            wrong.set(!fits);
            if fits {
                on_change.emit(value);
            }
        }
    };
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <input ref={input} type="number" inputmode={(min >= 0.0).then_some("decimal")} {onchange}
                min={min.to_string()} max={max.to_string()} step={step.to_string()}
                disabled={props.disabled} aria-invalid={wrong.to_string()} />
            if *wrong {
                <small role="alert">
                    {format!("Enter a {}number from {min} to {max}.", if step == 1.0 { "whole " } else { "" })}
                </small>
            }
        </label>
    }
}
