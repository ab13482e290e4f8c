use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ShareLinkProps {
    pub label: AttrValue,
    pub link: AttrValue,
}

/// A link in view, with a button that copies it.
#[component]
pub fn ShareLink(props: &ShareLinkProps) -> Html {
    let input = use_node_ref();
    let copied = use_state(|| None::<AttrValue>);
    let onclick = {
        let (input, copied, link) = (input.clone(), copied.clone(), props.link.clone());
        move |_| {
            input.cast::<HtmlInputElement>().inspect(|input| input.select());
            // The newer clipboard interface is missing on a classroom's plain HTTP.
            let done =
                gloo::utils::document().unchecked_into::<HtmlDocument>().exec_command("copy");
            copied.set((done == Ok(true)).then(|| link.clone()));
        }
    };
    html! {
        <div class="share">
            <label class="field">
                <span>{&props.label}</span>
                <input ref={input} type="text" readonly=true value={props.link.clone()} />
            </label>
            <button type="button" {onclick} aria-live="polite">
                {if copied.as_ref() == Some(&props.link) { "Copied" } else { "Copy link" }}
            </button>
        </div>
    }
}
