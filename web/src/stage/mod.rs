//! What every game's screen is made of: its frame, introduction, hotkeys and replay controls.

mod intro;
mod keys;
mod scrubber;

use yew::prelude::*;

pub use intro::{Intro, Lesson, Tour, forget_tour, use_tour};
pub use keys::{Hotkey, use_keys};
pub use scrubber::Scrubber;

use crate::journey::Session;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub session: Session,
    pub on_help: Callback<()>,
    /// The game's own small buttons, shown before Help.
    #[prop_or_default]
    pub tools: Html,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A column that fills a game page and never makes it scroll, under a bar with the title and
/// controls. Style sheets can query its size as the container `stage`.
#[component]
pub fn Stage(props: &StageProps) -> Html {
    html! {
        <div class="stage">
            <div class={classes!("stage-column", props.class.clone())}>
                <div class="stage-bar">
                    <h1>{&props.session.title}</h1>
                    {props.session.controls.clone()}
                    {props.tools.clone()}
                    <button type="button" class="quiet" aria-keyshortcuts="H"
                        onclick={props.on_help.reform(drop)}>
                        {"Help"}<Hotkey name="H" />
                    </button>
                </div>
                {props.children.clone()}
            </div>
        </div>
    }
}
