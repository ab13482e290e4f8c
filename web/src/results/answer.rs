//! The verdicts, first in a sentence, then by component, then as a reviewer wants them.

use std::rc::Rc;

use analyst::Report;
use study::Design;
use study::analysis::{Finding, Verdict};
use study::wording::{or_dash, plural};
use yew::prelude::*;

use super::charts::{Differences, Swarm, verdict_mark};
use super::sections::heading;
use super::{Shown, grid};
use crate::parts::{Notice, Tone};

#[derive(Properties, PartialEq)]
pub struct AnswerProps {
    pub report: Rc<Report>,
    /// For files, which cannot know whether more people will take part.
    pub on_close: Option<Callback<()>>,
}

#[component]
pub fn Answer(props: &AnswerProps) -> Html {
    let Report { analysis, notes, .. } = &*props.report;
    let design = if analysis.design == Design::Within { "every arm" } else { "one arm" };
    let people = plural(analysis.analysed as usize, "person", "people");
    let tested = |pair: &usize| {
        analysis.components.iter().any(|finding| finding.comparisons()[*pair].ci95.is_some())
    };
    html! {
        <section class="card" aria-label="The answer">
            if analysis.simulated > 0 {
                <Notice tone={Tone::Warning}>
                    <strong>{"Simulated. "}</strong>
                    {format!(
                        "These results include {}, whose answers say nothing about what people feel.",
                        plural(analysis.simulated as usize, "simulated participant", "simulated participants"),
                    )}
                </Notice>
            }
            <div class="results-summary" aria-live="polite">
                for sentence in &analysis.summary { <p>{sentence}</p> }
            </div>
            <p class="note">
                {format!("{people} analysed and {} excluded. Each rated {design}. ", analysis.excluded)}
                {&analysis.caveat}
            </p>
            if analysis.provisional {
                <Notice>
                    <strong>{"Provisional. "}</strong>
                    {"The study is still open. Stopping as soon as a verdict appears makes false ones \
                      likelier, so collect the number of people that you planned. "}
                    if let Some(on_close) = &props.on_close {
                        <button type="button" class="screen-only" onclick={on_close.reform(drop)}>
                            {"Nobody more will take part"}
                        </button>
                    }
                </Notice>
            }
            if !notes.is_empty() { <ul class="note">for note in notes { <li>{note}</li> }</ul> }
            for pair in (0..analysis.components[0].comparisons().len()).filter(tested) {
                <Differences report={&props.report} {pair} />
            }
        </section>
    }
}

fn verdict_tag(verdict: Verdict, provisional: bool) -> Html {
    html! {
        <span class={classes!("tag", verdict_mark(verdict).hue.class())}>
            {verdict.name()}{if provisional { " so far" } else { "" }}
        </span>
    }
}

#[component]
pub fn Components(props: &Shown) -> Html {
    let analysis = &props.report.analysis;
    let card = |(index, finding): (usize, &Finding)| {
        let unscored: u32 = finding.arms.iter().map(|arm| arm.unscored).sum();
        let mut caption = match (finding.alpha, &finding.alpha_note) {
            (Some(..0.6), _) => {
                format!("Its items agree poorly: Cronbach's alpha is {}.", or_dash(finding.alpha))
            }
            (_, None) => format!("Cronbach's alpha is {}.", or_dash(finding.alpha)),
            (_, Some(note)) => note.clone(),
        };
        if unscored > 0 {
            let surveys = plural(unscored as usize, "survey", "surveys");
            caption += &format!(" Too many items are missing for a score in {surveys}.");
        }
        html! {
            <div class="card results-component">
                <Swarm report={&props.report} {index} {caption} />
                for test in finding.comparisons() {
                    <p>{verdict_tag(test.verdict, analysis.provisional)}{" "}{&test.sentence}</p>
                }
            </div>
        }
    };
    html! {
        if analysis.analysed > 0 {
            <section>
                {heading("components", "Each component")}
                <p class="note">{"Each dot is one person's score, and the upright bar is the arm's mean."}</p>
                <div class="columns results-components">
                    {for analysis.components.iter().enumerate().map(card)}
                </div>
            </section>
        }
    }
}

#[component]
pub fn Tests(props: &Shown) -> Html {
    let analysis = &props.report.analysis;
    // The paper used the full form, and a total grows with the number of items.
    let full = study::Form::Full.questionnaire().components;
    let published = props.report.study.as_ref().is_some_and(|study| {
        study.game() == study::GameId::Defense && study.questionnaire.components == full
    });
    let families = match analysis.components.iter().any(|finding| finding.primary) {
        true => {
            "The primary outcome is tested alone and the rest are adjusted among themselves, so \
                 each of those two families has its own 5% chance of a false difference."
        }
        false => {
            "Holm's p allows for making all these tests, so that the chance of any false \
                  difference is held to 5%."
        }
    };
    html! {
        if analysis.analysed > 0 {
            <section class="card">
                {heading("numbers", "The numbers")}
                {grid::table(&analysis.scores_grid())}
                {for analysis.test_grids().iter().map(grid::table)}
                <p class="note results-prose">
                    {format!(
                        "A component is different if Holm's p is below .05, and otherwise equivalent if \
                         the equivalence p is. {families} Hedges' g is the difference in standard deviations."
                    )}
                </p>
                {grid::table(&analysis.totals_grid(published))}
                <p class="note results-prose">
                    {"As in Hind and Harvey's Table III: ratings added up over people and items, with the \
                      unadjusted p. A total grows with the number of people, so compare arms by their means."}
                    if published { {" The paper had 11 people in each arm, who played the authors' own game."} }
                </p>
            </section>
        }
    }
}
