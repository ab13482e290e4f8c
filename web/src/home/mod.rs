use yew::prelude::*;

#[component]
pub fn Home() -> Html {
    html! { <crate::shell::Page title="Playtune"><h1>{"Playtune"}</h1></crate::shell::Page> }
}
