//! Says that a worker failed, and offers to begin its work again.

use yew::prelude::*;

use super::{Notice, Tone};
use crate::browser::worker::Fault;

#[derive(Clone, PartialEq)]
struct Retry(Callback<MouseEvent>);

#[derive(Properties, PartialEq)]
pub struct RetryableProps {
    pub children: Html,
}

/// Builds its children anew, and so their workers, when a [`Breakdown`] among them asks.
#[component]
pub fn Retryable(props: &RetryableProps) -> Html {
    let attempt = use_state(|| 0u32);
    let retry = use_callback(attempt.clone(), |_, attempt| attempt.set(**attempt + 1));
    html! {
        <>
            <ContextProvider<Retry> key={*attempt} context={Retry(retry)}>
                {props.children.clone()}
            </ContextProvider<Retry>>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct BreakdownProps {
    /// What broke off, such as "The search".
    pub what: &'static str,
    pub fault: Fault,
}

#[component]
pub fn Breakdown(BreakdownProps { what, fault }: &BreakdownProps) -> Html {
    // What a worker refused once, it refuses again.
    let retry = use_context::<Retry>().filter(|_| matches!(fault, Fault::Crashed(_)));
    html! {
        <Notice tone={Tone::Error}>
            <p>{format!("{what} broke off: {fault}. Nothing of yours is lost.")}</p>
            if let Some(Retry(onclick)) = retry { <button type="button" {onclick}>{"Try again"}</button> }
        </Notice>
    }
}
