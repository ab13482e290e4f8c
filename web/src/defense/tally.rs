//! So many of each unit or tower, as a row of small pictures.

use defense::{TowerKind, UnitKind};
use yew::prelude::*;

use super::art::{TowerFigure, UnitFigure};

fn row(kinds: [(&'static str, Html); 6], counts: [u32; 6]) -> Html {
    html! {
        <div class="defense-tally">
            for ((name, figure), count) in kinds.into_iter().zip(counts).filter(|kind| kind.1 > 0) {
                <span key={name} title={name}>{count}{figure}<span class="sr-only">{name}</span></span>
            }
        </div>
    }
}

pub fn units(counts: [u32; 6]) -> Html {
    row(UnitKind::ALL.map(|kind| (kind.name(), html! { <UnitFigure {kind} /> })), counts)
}

pub fn towers(counts: [u32; 6]) -> Html {
    row(TowerKind::ALL.map(|kind| (kind.name(), html! { <TowerFigure {kind} /> })), counts)
}
