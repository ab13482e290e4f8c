use yew::prelude::*;

use crate::browser::route::Route;
use crate::shell::Page;

const LABS: [(&str, &str); 2] = [("Dungeon", "dungeon"), ("Tower defense", "defense")];
const ROOMS: [(&str, &str); 2] = [("Train", "lab"), ("Design", "bench")];

#[derive(Properties, PartialEq)]
pub struct LabPageProps {
    pub title: AttrValue,
    pub lead: AttrValue,
    /// Buttons that stand beside the lead.
    #[prop_or_default]
    pub tools: Html,
    pub children: Html,
}

/// A lab's or a bench's page, with the way to the three others.
#[component]
pub fn LabPage(props: &LabPageProps) -> Html {
    let route = Route::current();
    let here = route.segments().get(1).copied().unwrap_or(LABS[0].1);
    let room = route.segments().first().copied().unwrap_or_default();
    let tab = |name: &'static str, to: [&str; 2]| {
        html! { <a href={Route::to(&to.join("/"))} aria-current={(to == [room, here]).then_some("page")}>{name}</a> }
    };
    html! {
        <Page title={&props.title}>
            <div class="lab-heading">
                <h1>{&props.title}</h1>
                <nav aria-label="Labs">for (name, key) in LABS { {tab(name, [room, key])} }</nav>
                <nav aria-label="Lab or bench">for (name, key) in ROOMS { {tab(name, [key, here])} }</nav>
            </div>
            <div class="lab-lead row"><p class="lead">{&props.lead}</p>{props.tools.clone()}</div>
            {props.children.clone()}
        </Page>
    }
}
