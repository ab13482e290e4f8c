//! What the labs share: their page, their controls, and settings in the address.

mod address;
mod controls;
mod pace;

use yew::prelude::*;

pub use address::{MOST_SEED, choice, number};
pub use controls::{ControlBar, Counters, SeedField, pick};
pub use pace::Speed;

use crate::browser::route::Route;
use crate::parts::Art;
use crate::shell::Page;

const LABS: [(&str, &str); 2] = [("Dungeon", "dungeon"), ("Tower defense", "defense")];
const ROOMS: [(&str, &str); 2] = [("Train", "lab"), ("Design", "bench")];

#[derive(Properties, PartialEq)]
pub struct LabPageProps {
    pub title: AttrValue,
    pub lead: AttrValue,
    pub children: Html,
}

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
            <p class="lead">{&props.lead}</p>
            {props.children.clone()}
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub struct HowItWorksProps {
    pub svg: &'static str,
    /// A verb and its sentence, for each step of the learner's loop.
    pub steps: &'static [(&'static str, &'static str)],
    pub children: Html,
}

#[component]
pub fn HowItWorks(props: &HowItWorksProps) -> Html {
    html! {
        <section class="lab-explainer card" aria-label="How it works">
            <h2>{"How it works"}</h2>
            <Art svg={props.svg} />
            <ol>
                for (verb, text) in props.steps { <li><b>{*verb}</b>{" "}{*text}</li> }
            </ol>
            {props.children.clone()}
        </section>
    }
}
