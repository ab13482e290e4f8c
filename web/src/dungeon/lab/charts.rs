use std::rc::Rc;

use tuning::dungeon::{self as job, Equations, Progress};
use yew::prelude::*;

use super::setup::Setup;
use crate::chart::{Hue, Line, LineChart, Mark, Shape, count};
use crate::dungeon::deaths_chart;

#[derive(Properties, PartialEq)]
pub struct RunProps {
    pub setup: Rc<Setup>,
    pub progress: Option<Rc<Progress>>,
}

#[component]
pub fn Deaths(props: &RunProps) -> Html {
    let deaths = props.progress.as_ref().map(|progress| progress.mean_deaths.clone());
    let player =
        (Mark::new("Simulated player", Hue::Agent, Shape::Circle), deaths.unwrap_or_default());
    let caption =
        "Each dot is the mean of the latest plays. The tuner's job is to bring it onto its bar.";
    let chart =
        deaths_chart(&props.setup.dungeon, ["Deaths against target", caption], [player], None);
    html! { <div class="card">{chart}</div> }
}

#[derive(Properties, PartialEq)]
pub struct SignalsProps {
    pub equations: Equations,
    pub progress: Option<Rc<Progress>>,
}

/// The paper's Figures 3 to 8.
#[component]
pub fn Signals(props: &SignalsProps) -> Html {
    let history = props.progress.as_ref().map_or(&[][..], |progress| &progress.history);
    let chart = |title: &'static str, axis: &'static str, of: fn(&job::Signals) -> f64, caption| {
        let points = history.iter().map(|point| [point.step as f64, of(&point.signals)]).collect();
        let lines = vec![Line { mark: Mark::new(title, Hue::Agent, Shape::Line), points }];
        let caption = AttrValue::Static(caption);
        html! { <LineChart {title} x_label="Step" y_label={axis} {lines} {caption} include={vec![0.0]} /> }
    };
    let (value, meaning) = match props.equations {
        Equations::Playtune => (
            "V(s), mean of the rooms",
            "The reward that the critic expects from here on. This agent values the state alone, room by room.",
        ),
        Equations::Paper => (
            "Q(s, a)",
            "The reward that the critic expects from here on, given the state and the action.",
        ),
    };
    let stride = history.first().map_or(1, |point| point.step);
    html! {
        <section class="card" aria-label="Learning curves">
            <div class="columns lab-curves">
                {chart("Reward", "−Σ (deaths − target)²", |signals| signals.reward,
                    "How near each play came to the targets. Zero is perfect; a sudden fall is a restart or bad luck.")}
                {chart("Q-value", value, |signals| signals.value, meaning)}
                {chart("TD error", "δ", |signals| signals.td_error,
                    "The critic's surprise. Only a step that went better than expected teaches the actor.")}
                {chart("Variance of the TD error", "Running mean of δ²", |signals| signals.variance,
                    "How large surprises usually are. One that stands out from this is learnt several times over.")}
                {chart("Exploration", "σ", |signals| signals.sigma,
                    "The size of the random part of each action. It shrinks so that the agent can settle.")}
            </div>
            if stride > 1 {
                <p class="note">{format!("Each point is the mean of {} steps.", count(stride))}</p>
            }
        </section>
    }
}
