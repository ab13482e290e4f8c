//! Tower counts that the visitor sets, the network that reads them, and the wave that comes out.

use std::rc::Rc;

use defense::{Champion, Rules, TowerKind, UnitKind};
use yew::prelude::*;

use super::network::NetworkDrawing;
use super::setup::Question;
use crate::chart::decimal;
use crate::defense::art::{TowerFigure, UnitFigure};
use crate::parts::NumberField;

#[derive(Properties, PartialEq)]
pub struct ProbeProps {
    pub champion: Rc<Champion>,
    pub rules: Rc<Rules>,
    pub question: Question,
    pub on_ask: Callback<Question>,
}

#[component]
pub fn Probe(props: &ProbeProps) -> Html {
    let question @ Question { towers, points } = props.question;
    let priorities = props.champion.priorities(towers);
    let units = props.champion.units(&props.rules, towers, points);
    let step = |kind: TowerKind, verb: &str, sign: &str, by: i32| {
        let mut next = question;
        let count = &mut next.towers[kind as usize];
        *count = count.saturating_add_signed(by).min(Question::MOST_TOWERS);
        html! {
            <button type="button" aria-label={format!("{verb} a {} tower", kind.name().to_lowercase())}
                aria-disabled={(next == question).to_string()} onclick={props.on_ask.reform(move |_| next)}>
                {sign}
            </button>
        }
    };
    html! {
        <section class="card neat-probe" aria-label="The network">
            <div class="row neat-heading">
                <h2>{"Change the towers, and see its wave"}</h2>
                <NumberField label="Points to spend" value={f64::from(points)} min={0.0}
                    max={f64::from(defense::limits::BUDGET)}
                    on_change={props.on_ask.reform(move |points: f64| Question { points: points as u32, towers })} />
            </div>
            <ul class="neat-ends" aria-label="Towers">
                for (kind, count) in TowerKind::ALL.into_iter().zip(towers) {
                    <li>
                        <TowerFigure {kind} /><span class="neat-name">{kind.name()}</span>
                        <div class="neat-stepper">
                            {step(kind, "Remove", "−", -1)}<output>{count}</output>{step(kind, "Add", "+", 1)}
                        </div>
                    </li>
                }
            </ul>
            <NetworkDrawing champion={props.champion.clone()} inputs={towers.map(|count| count as f32).to_vec()} />
            <ul class="neat-ends" aria-label="The wave">
                for (kind, (priority, count)) in UnitKind::ALL.into_iter().zip(priorities.into_iter().zip(units)) {
                    <li class={classes!((count == 0).then_some("unsent"))}>
                        <span class="note"><span class="sr-only">{"Priority "}</span>{decimal(priority, 2)}</span>
                        <UnitFigure {kind} /><span>{kind.name()}</span><b class="neat-sent">{count}</b>
                    </li>
                }
            </ul>
            <p class="note">
                {"Tower counts go in at the top, an upgraded tower twice. A priority for each unit comes out at the \
                  bottom, above the number sent. Solid links raise a node and dashed ones lower it; thicker is \
                  stronger."}
            </p>
        </section>
    }
}
