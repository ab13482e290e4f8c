use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ChoiceProps {
    pub label: AttrValue,
    pub options: Vec<AttrValue>,
    pub selected: Option<usize>,
    pub on_change: Callback<usize>,
    #[prop_or_default]
    pub disabled: bool,
}

/// One of a few options, all in view, as a row of radio buttons.
#[component]
pub fn Choice(props: &ChoiceProps) -> Html {
    let group = use_memo((), |()| AttrValue::from(crate::browser::fresh_id()));
    html! {
        <fieldset class="choice" disabled={props.disabled}>
            <legend>{&props.label}</legend>
            <div>
                for (index, option) in props.options.iter().enumerate() {
                    <label>
                        <input type="radio" name={(*group).clone()} checked={props.selected == Some(index)}
                            onchange={props.on_change.reform(move |_| index)} />
                        <span>{option}</span>
                    </label>
                }
            </div>
        </fieldset>
    }
}
