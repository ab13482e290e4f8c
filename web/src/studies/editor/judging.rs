//! How many people the study takes, and what is fixed beforehand for judging it.

use yew::prelude::*;

use super::fields::{Fields, Label, section};
use crate::results::Planner;

pub fn judging(fields: &Fields) -> Html {
    let (draft, components) = (&fields.draft, &fields.draft.questionnaire.components);
    let names =
        ["None".to_owned()].into_iter().chain(components.iter().map(|c| c.name.clone())).collect();
    let chosen = match &draft.protocol.primary {
        Some(key) => components.iter().position(|component| component.key == *key).map(|at| at + 1),
        None => Some(0),
    };
    let places = Label("Places per arm", "protocol.places", "Empty for no limit.");
    let primary = Label("Primary outcome", "protocol.primary", "Tested alone, without correction.");
    let margin = Label(
        "Equivalence margin",
        "protocol.margin",
        "The smallest gap that matters, in scale points.",
    );
    let planned = draft.margin.trim().parse::<f64>().ok();
    section(
        "Size and outcome",
        html! {
            <>
                <div class="columns">
                    {fields.text(places, 1, &draft.places, |draft, text| draft.places = text)}
                    {fields.select(primary, names, chosen, |draft, chosen| {
                        let components = &draft.questionnaire.components;
                        draft.protocol.primary = chosen.checked_sub(1).map(|at| components[at].key.clone());
                    })}
                    {fields.text(margin, 1, &draft.margin, |draft, text| draft.margin = text)}
                </div>
                if let Some(margin) = planned.filter(|margin| (0.01..=10.0).contains(margin)) {
                    <Planner design={draft.protocol.design} arms={draft.arms.len()} {margin}
                        components={components.len()} primary={draft.protocol.primary.is_some()} />
                }
            </>
        },
    )
}
