//! Tower counts that the visitor sets, the network that reads them, and the wave that comes out.

use std::rc::Rc;

use defense::{Champion, Lanes, Rules, Situation, TowerKind, UnitKind};
use yew::prelude::*;

use super::network::NetworkDrawing;
use super::setup::Question;
use super::words;
use crate::chart::decimal;
use crate::defense::art::{TowerFigure, UnitFigure};
use crate::lab::use_deferred;
use crate::parts::NumberField;

/// Milliseconds between two answers while champions come and go.
const LEAST_SHOWING: u32 = 400;

#[derive(Properties, PartialEq)]
pub struct ProbeProps {
    pub champion: Rc<Champion>,
    pub rules: Rc<Rules>,
    pub question: Question,
    pub training: bool,
    pub on_ask: Callback<Question>,
}

#[derive(Default)]
struct Answer {
    champion: Option<Rc<Champion>>,
    inputs: Vec<f32>,
    priorities: [f64; 6],
    units: [u32; 6],
}

fn answer((asked, rules, question): &(Rc<Champion>, Rc<Rules>, Question)) -> Answer {
    let (Question { towers, points }, champion) = (*question, Some(asked.clone()));
    let Some(goal) = asked.goal(0) else {
        let (priorities, units) = (asked.priorities(towers), asked.units(rules, towers, points));
        return Answer { champion, inputs: towers.map(|n| n as f32).to_vec(), priorities, units };
    };
    let layout = Lanes::shipped().build(rules, towers);
    let situation = Situation::new(rules, &layout, points);
    let senses = goal.senses(&situation);
    let priorities = goal.recipe(asked.propose(senses)).priorities;
    let units = asked.choose(&situation).0.counts();
    Answer { champion, inputs: senses.to_vec(), priorities, units }
}

#[component]
pub fn Probe(props: &ProbeProps) -> Html {
    let question @ Question { towers, points } = props.question;
    let wait = if props.training { LEAST_SHOWING } else { 0 };
    let answer =
        use_deferred((props.champion.clone(), props.rules.clone(), question), wait, answer);
    let Answer { ref champion, ref inputs, priorities, units } = *answer.unwrap_or_default();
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
    let sent = UnitKind::ALL.into_iter().zip(units).filter(|unit| unit.1 > 0 && !props.training);
    let spoken: String = sent.map(|(kind, count)| format!("{}: {count}. ", kind.name())).collect();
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
                            {step(kind, "Remove", "−", -1)}<output aria-label={format!("{} towers", kind.name())}>{count}</output>{step(kind, "Add", "+", 1)}
                        </div>
                    </li>
                }
            </ul>
            if tries { {names("Inputs", TowerKind::ALL.map(TowerKind::name), &Situation::OTHER_SENSES)} }
            if let Some(champion) = champion { <NetworkDrawing {champion} inputs={inputs.clone()} /> }
            if tries { {names("Outputs", UnitKind::ALL.map(UnitKind::name), &["Order", "Spacing"])} }
            <ul class="neat-ends" aria-label="The wave">
                for (kind, (priority, count)) in UnitKind::ALL.into_iter().zip(priorities.into_iter().zip(units)) {
                    <li class={classes!((count == 0).then_some("unsent"))}>
                        <span class="note"><span class="sr-only">{"Priority "}</span>{decimal(priority, 2)}</span>
                        <UnitFigure {kind} /><span>{kind.name()}</span><b class="neat-sent">{count}</b>
                    </li>
                }
            </ul>
            <p class="sr-only" role="status">{spoken}</p>
            <p class="note">
                {words::about(props.champion.method()).network}
                {" Solid links raise a node and dashed ones lower it; thicker is stronger."}
            </p>
        </section>
    }
}
