//! Who was analysed, and the choices that the reader may change.

use std::rc::Rc;

use analyst::{Choices, Report};
use study::analysis::{Caught, Judging, Rule};
use yew::prelude::*;

use super::grid;
use super::sections::heading;
use crate::chart::plural;
use crate::parts::{Choice, NumberField};

#[derive(Properties, PartialEq)]
pub struct ChoicesProps {
    pub report: Rc<Report>,
    pub choices: Choices,
    pub choose: Callback<Choices>,
}

#[component]
pub fn Rules(props: &ChoicesProps) -> Html {
    let Report { analysis, exclusions, study, .. } = &*props.report;
    let chosen = props.choices.exclusions.as_ref().unwrap_or(exclusions);
    let applies = |caught: &&Caught| match caught.rule {
        Rule::OneAnswer => true,
        Rule::Marked | Rule::Simulated => caught.people > 0,
        _ => study.is_some() || caught.people > 0,
    };
    let switch = |caught: &Caught| {
        let on = chosen.has(caught.rule);
        let next =
            Choices { exclusions: Some(chosen.with(caught.rule, !on)), ..props.choices.clone() };
        html! {
            <label>
                <input type="checkbox" checked={on} onchange={props.choose.reform(move |_| next.clone())} />
                <span>{caught.rule.meaning()}</span>
                <span class="note">{plural(caught.people as usize, "person", "people")}</span>
            </label>
        }
    };
    html! {
        <section class={classes!("card", study.is_none().then_some("screen-only"))}>
            {heading("exclusions", "Who was analysed")}
            if study.is_some() {
                {grid::table(&analysis.flow_grid())}
                <p class="note">
                    {"Everyone who did every survey is analysed or excluded, even if they left before the \
                      guess. Arms that lose very different numbers of people may no longer be alike."}
                </p>
            }
            <fieldset class="results-rules screen-only">
                <legend>{"Exclude people who…"}</legend>
                {for analysis.exclusions.iter().filter(applies).map(switch)}
            </fieldset>
            <p class="note screen-only">
                {"A rule deletes nothing, and the methods say which are on. Choose them before looking at the \
                  verdicts."}
            </p>
        </section>
    }
}

/// What a study would have fixed before it opened.
#[component]
pub fn TableChoices(props: &ChoicesProps) -> Html {
    let Report { analysis, control, .. } = &*props.report;
    let (choices, judging) = (props.choices.clone(), props.choices.judging.clone());
    let judge = props.choose.reform(move |judging| Choices { judging, ..choices.clone() });
    let findings = analysis.components.iter();
    let (mut keys, mut labels) = (vec![String::new()], vec![AttrValue::from("None")]);
    keys.extend(findings.clone().map(|finding| finding.name.clone()));
    labels.extend(findings.clone().map(|finding| finding.label.clone().into()));
    let primary = findings.clone().position(|finding| finding.primary).map_or(0, |place| place + 1);
    let (arms, [a, b, c]) = (analysis.arms.clone(), [(); 3].map(|()| judging.clone()));
    html! {
        <details class="card screen-only results-choices">
            <summary>{"Margin, primary outcome and control"}</summary>
            <div class="stack">
                <p class="note">{"Give what you decided before you saw the answers."}</p>
                <NumberField label="Equivalence margin, in scale points" value={analysis.margin}
                    min={0.01} max={10.0} step={0.01}
                    on_change={judge.reform(move |margin| Judging { margin: Some(margin), ..a.clone() })} />
                <Choice label="Primary outcome" options={labels} selected={Some(primary)}
                    on_change={judge.reform(move |n: usize| Judging { primary: Some(keys[n].clone()), ..b.clone() })} />
                if analysis.arms.len() > 2 {
                    <Choice label="Control" selected={analysis.arms.iter().position(|arm| arm == control)}
                        options={analysis.arms.iter().cloned().map(AttrValue::from).collect::<Vec<_>>()}
                        on_change={judge.reform(move |n: usize| Judging { control: Some(arms[n].clone()), ..c.clone() })} />
                }
            </div>
        </details>
    }
}
