use yew::prelude::*;

#[component]
pub fn HistoryScreen() -> Html {
    html! { <crate::shell::Page title="Playtune"><h1>{"Playtune"}</h1></crate::shell::Page> }
}
