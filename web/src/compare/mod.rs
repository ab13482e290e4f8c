use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub id: String,
}

#[component]
pub fn Compare(props: &CompareProps) -> Html {
    html! { {&props.id} }
}
