use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub label: AttrValue,
    pub children: Html,
}

/// Something that is drawn only while it is unfolded, because it is heavy or it moves.
#[component]
pub fn Fold(props: &FoldProps) -> Html {
    let open = use_state_eq(|| false);
    let setter = open.setter();
    let ontoggle = move |event: Event| {
        setter.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! {
        <details {ontoggle}>
            <summary>{&props.label}</summary>
            if *open { {props.children.clone()} }
        </details>
    }
}
