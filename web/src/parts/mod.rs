//! Small components that many screens share.

mod breakdown;
mod choice;
mod dialog;
mod figures;
mod fold;
mod maker;
mod notice;
mod number;
mod open_file;
mod reach;
mod select;
mod share;

use yew::prelude::*;

pub use breakdown::{Breakdown, Retryable};
pub use choice::Choice;
pub use dialog::{Confirm, Dialog};
pub use figures::Figures;
pub use fold::Fold;
pub use maker::MakerTag;
pub use notice::{Notice, Tone};
pub use number::NumberField;
pub use open_file::OpenFile;
pub use reach::Reach;
pub use select::Select;
pub use share::ShareLink;

#[derive(Properties, PartialEq)]
pub struct ArtProps {
    /// One of the project's own drawings, from `include_str!`. Never users' text.
    pub svg: &'static str,
    #[prop_or_default]
    pub class: Classes,
}

/// A decorative drawing, inline so that style sheets can colour and move its parts.
#[component]
pub fn Art(props: &ArtProps) -> Html {
    html! {
        <span class={classes!("art", props.class.clone())} aria-hidden="true">
            {Html::from_html_unchecked(props.svg.into())}
        </span>
    }
}
