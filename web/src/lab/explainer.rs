use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{Part, Shown};
use crate::parts::Art;

#[derive(Properties, PartialEq)]
pub struct HowItWorksProps {
    pub learner: &'static str,
    /// The idea, in a sentence or two.
    pub idea: &'static str,
    pub svg: &'static str,
    /// A verb and its sentence, for each step of the learner's loop.
    pub steps: &'static [(&'static str, &'static str)],
    /// Where the steps can be seen in the lab.
    pub watch: &'static str,
    pub credit: &'static str,
}

#[component]
pub fn HowItWorks(props: &HowItWorksProps) -> Html {
    let title = format!("How it works: {}", props.learner);
    html! {
        <Shown part={Part::Explainer}>
            <section class="lab-explainer card" aria-label={title.clone()} tabindex="-1">
                <h2>{title}</h2>
                <p>{props.idea}</p>
                <Art svg={props.svg} />
                <ol>
                    for (verb, text) in props.steps { <li><b>{*verb}</b>{" "}{*text}</li> }
                </ol>
                <p><b>{"What to watch."}</b>{" "}{props.watch}</p>
                <p class="note">{props.credit}</p>
            </section>
        </Shown>
    }
}

/// The button that leads to the explainer, which on a phone is many screens down.
pub(super) fn shortcut() -> Html {
    let onclick = |_| {
        if let Ok(Some(explainer)) = gloo::utils::document().query_selector(".lab-explainer") {
            explainer.scroll_into_view();
            let _ = explainer.unchecked_into::<HtmlElement>().focus();
        }
    };
    html! {
        <Shown part={Part::Explainer}><button type="button" class="quiet" {onclick}>{"How it works"}</button></Shown>
    }
}
