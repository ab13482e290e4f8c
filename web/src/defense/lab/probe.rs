//! Tower counts that the visitor sets, the network that reads them, and the wave that comes out.

use std::rc::Rc;

use defense::{Champion, Lanes, Rules, Situation, TowerKind, UnitKind};
use yew::prelude::*;

use super::network::NetworkDrawing;
use super::setup::Question;
use super::words;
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

/// The network's inputs, the priorities that it gives, and the units that are sent.
fn answer(
    champion: &Champion,
    rules: &Rules,
    Question { towers, points }: Question,
) -> (Vec<f32>, [f64; 6], [u32; 6]) {
    let Some(goal) = champion.goal(0) else {
        let inputs = towers.map(|count| count as f32).to_vec();
        return (inputs, champion.priorities(towers), champion.units(rules, towers, points));
    };
    let layout = Lanes::shipped().build(rules, towers);
    let situation = Situation::new(rules, &layout, points);
    let senses = goal.senses(&situation);
    let priorities = goal.recipe(champion.propose(senses)).priorities;
    (senses.to_vec(), priorities, champion.choose(&situation).0.counts())
}

#[component]
pub fn Probe(props: &ProbeProps) -> Html {
    let question @ Question { towers, points } = props.question;
    let (inputs, priorities, units) = answer(&props.champion, &props.rules, question);
    let tries = props.champion.goal(0).is_some();
    let names = |label: &'static str, usual: [&'static str; 6], others: &[&'static str]| {
        html! {
            <ul class="neat-nodes" aria-label={label}>
                for name in usual.iter().chain(others) { <li>{*name}</li> }
            </ul>
        }
    };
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
            if tries { {names("Inputs", TowerKind::ALL.map(TowerKind::name), &Situation::OTHER_SENSES)} }
            <NetworkDrawing champion={props.champion.clone()} {inputs} />
            if tries { {names("Outputs", UnitKind::ALL.map(UnitKind::name), &["Order", "Spacing"])} }
            <ul class="neat-ends" aria-label="The wave">
                for (kind, (priority, count)) in UnitKind::ALL.into_iter().zip(priorities.into_iter().zip(units)) {
                    <li class={classes!((count == 0).then_some("unsent"))}>
                        <span class="note"><span class="sr-only">{"Priority "}</span>{decimal(priority, 2)}</span>
                        <UnitFigure {kind} /><span>{kind.name()}</span><b class="neat-sent">{count}</b>
                    </li>
                }
            </ul>
            <p class="note">
                {words::about(props.champion.method()).network}
                {" Solid links raise a node and dashed ones lower it; thicker is stronger."}
            </p>
        </section>
    }
}
