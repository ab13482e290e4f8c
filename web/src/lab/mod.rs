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
    html! {
        <Page title={&props.title}>
            <div class="lab-heading">
                <h1>{&props.title}</h1>
                <nav aria-label="Labs">
                    for (name, key) in LABS {
                        <a href={Route::to(&format!("lab/{key}"))} aria-current={(key == here).then_some("page")}>
                            {name}
                        </a>
                    }
                </nav>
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
