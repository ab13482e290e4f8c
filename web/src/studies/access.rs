//! Whether this site has a collector, and whether it lets this tab in.

use study::wire::Overview;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::token;
use crate::browser::api::Request;
use crate::parts::{Notice, Tone};

#[derive(Clone, Debug, PartialEq)]
pub enum Access {
    Asking,
    /// A static host, or a server that keeps no data.
    Absent,
    /// There is a collector, but the token would cross the network in the clear.
    Insecure,
    /// With the reason, if a token was tried and refused.
    Locked(Option<String>),
    Unreachable(String),
    Owner(Overview),
}

impl Access {
    async fn ask() -> Self {
        let token = token::get();
        let failure = match Request::get("studies").bearer(&token).json().await {
            Ok(overview) => return Self::Owner(overview),
            Err(failure) => failure,
        };
        match (failure.status, failure.from_collector) {
            (401, true) if !token::is_safe_here() => Self::Insecure,
            (401, true) if token.is_empty() => Self::Locked(None),
            (status @ (401 | 403), true) => {
                token::set("");
                Self::Locked(Some(match status {
                    401 => {
                        "That is not this collector's token. It may have been replaced.".to_owned()
                    }
                    _ => format!("Refused: {failure}."),
                }))
            }
            (0 | 408 | 429 | 500.., _) => Self::Unreachable(failure.to_string()),
            _ => Self::Absent,
        }
    }

    /// The site's address on the classroom's network, if it is open to that.
    pub fn classroom(&self) -> Option<&str> {
        match self {
            Self::Owner(overview) => overview.classroom.as_deref(),
            _ => None,
        }
    }
}

/// The collector's answer, and a way to ask again.
#[hook]
pub fn use_access() -> (Access, Callback<()>) {
    let access = use_state(|| Access::Asking);
    let ask = use_callback(access.setter(), |(), access| {
        let access = access.clone();
        spawn_local(async move { access.set(Access::ask().await) });
    });
    use_effect_with(ask.clone(), |ask| ask.emit(()));
    ((*access).clone(), ask)
}

#[derive(Properties, PartialEq)]
pub struct UnlockProps {
    pub access: Access,
    /// The second half of [`use_access`].
    pub on_change: Callback<()>,
}

/// Says what stands between this tab and the collector, and asks for the token where that is safe.
#[component]
pub fn Unlock(props: &UnlockProps) -> Html {
    let input = use_node_ref();
    let onsubmit = {
        let input = input.clone();
        props.on_change.reform(move |event: SubmitEvent| {
            event.prevent_default();
            input.cast::<HtmlInputElement>().inspect(|input| token::set(&input.value()));
        })
    };
    match &props.access {
        Access::Asking | Access::Owner(_) => Html::default(),
        Access::Absent => html! {
            <Notice>
                {"This site has no collector, so a study travels in its link and each person hands in a \
                  file. To collect answers as people give them, run "}
                <code>{"playtune serve --data DIR"}</code>{"."}
            </Notice>
        },
        Access::Insecure => html! {
            <Notice tone={Tone::Warning}>
                {"This page came over plain HTTP, where others on the network could read the owner's \
                  token, so it neither asks for the token nor sends it. Manage studies on the collector's \
                  own computer, at 127.0.0.1, or over HTTPS. Participants can use this address."}
            </Notice>
        },
        Access::Unreachable(why) => html! {
            <Notice tone={Tone::Error}>
                <p>{format!("Studies on the collector cannot be shown: {why}.")}</p>
                <button type="button" onclick={props.on_change.reform(drop)}>{"Try again"}</button>
            </Notice>
        },
        Access::Locked(refusal) => html! {
            <form class="studies-unlock" {onsubmit}>
                <div class="share">
                    <label class="field">
                        <span>{"Owner's token"}</span>
                        <input ref={input} type="password" autocomplete="off" required=true />
                    </label>
                    <button>{"Unlock"}</button>
                </div>
                <p class="note">
                    {"This site collects answers for its owner. "}<code>{"playtune token --data DIR"}</code>
                    {" prints the token, which is kept until this tab closes."}
                </p>
                if let Some(refusal) = refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
            </form>
        },
    }
}
