use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub options: Vec<String>,
    pub selected: Option<usize>,
    pub on_change: Callback<usize>,
    /// The ID of what describes it.
    pub about: Option<AttrValue>,
    pub invalid: bool,
}

/// A drop-down list, for inside a label.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let select = use_node_ref();
    // Once someone has chosen, the `selected` attribute no longer moves the choice.
    let (node, index) = (select.clone(), props.selected.map_or(-1, |index| index as i32));
    use_effect(move || _ = node.cast::<HtmlSelectElement>().map(|s| s.set_selected_index(index)));
    let onchange = props.on_change.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <select ref={select} {onchange} aria-describedby={props.about.clone()} aria-invalid={props.invalid.to_string()}>
            for option in &props.options { <option>{option}</option> }
        </select>
    }
}
