//! The last step: freezing a draft, on the collector or into a link.

use std::rc::Rc;

use study::Plan;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::parts::{Dialog, Notice, Tone};
use crate::studies::access::{Access, Unlock, use_access};
use crate::studies::draft::{Draft, short_id};
use crate::studies::store::{Durable, Shelf, Source};

#[derive(Properties, PartialEq)]
pub struct OpeningProps {
    pub plan: Rc<Plan>,
    /// The id of the draft, which goes once the study is safely kept.
    pub draft: String,
    pub on_close: Callback<()>,
}

#[component]
pub fn Opening(props: &OpeningProps) -> Html {
    let (access, ask) = use_access();
    // One id for every try, so that a lost reply cannot open the study twice.
    let id = use_memo((), |()| short_id());
    let failure = use_state(|| None::<String>);
    let open = |shelf| {
        let source = Source { shelf, id: (*id).clone() };
        let (plan, draft, failure) = (props.plan.clone(), props.draft.clone(), failure.setter());
        move |_| {
            let (source, plan, draft, failure) =
                (source.clone(), plan.clone(), draft.clone(), failure.clone());
            spawn_local(async move {
                match source.open(&plan).await {
                    Ok(Durable(kept)) => {
                        if kept {
                            Draft::remove(&draft);
                        }
                        source.route().redirect();
                    }
                    Err(problem) => failure.set(Some(format!("It was not opened: {problem}."))),
                }
            });
        }
    };
    let (owner, absent) = (matches!(access, Access::Owner(_)), access == Access::Absent);
    html! {
        <Dialog title="Open the study?" on_close={props.on_close.clone()}>
            <p>{"Opening freezes its content and wording, and gives you the link. To change it later, copy it."}</p>
            <Unlock access={access.clone()} on_change={ask} />
            if let Some(failure) = &*failure { <Notice tone={Tone::Error}>{failure}</Notice> }
            <div class="row">
                <button type="button" onclick={props.on_close.reform(drop)}>{"Cancel"}</button>
                if owner || absent {
                    <button type="button" class="primary"
                        onclick={open(if owner { Shelf::Collector } else { Shelf::Browser })}>
                        {"Yes, open it"}
                    </button>
                }
            </div>
            if !absent && access != Access::Asking {
                <details>
                    <summary>{"Without the collector"}</summary>
                    <p>{"The study can travel in its link instead. Each person then hands you a file."}</p>
                    <button type="button" onclick={open(Shelf::Browser)}>{"Put it in a link"}</button>
                </details>
            }
        </Dialog>
    }
}
