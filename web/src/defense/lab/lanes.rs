//! The champion's waves on the ten lanes, and the share of each unit: the paper's Figures 2 and 4.

use std::rc::Rc;

use defense::{
    Battle, Champion, Goal, Lane, Lanes, Layout, Map, Rehearsal, Rules, Situation, Ticks, UnitKind,
    Wave,
};
use yew::prelude::*;

use crate::browser::prefers_reduced_motion;
use crate::chart::{Figure, decimal};
use crate::defense::art::{Clock, Marks, UnitFigure, View, use_board};
use crate::parts::Choice;

/// The luck of every wave on show.
const SEED: u64 = 0;
const SPEED: f64 = 4.0;
/// Real seconds that a wave is left to run before a newer champion's takes its place.
const LEAST_SHOWING: f64 = 2.5;
/// The moment that a still picture shows.
const STILL: Ticks = Ticks::from_seconds(7);

#[derive(PartialEq)]
struct Stage {
    lane: Lane,
    map: Map,
    look: usize,
    rules: Rc<Rules>,
    layout: Layout,
}

#[derive(Properties, PartialEq)]
pub struct LanesProps {
    pub champion: Rc<Champion>,
    pub rules: Rc<Rules>,
    /// The lanes that the champion was chosen on, which are shown until the visitor picks others.
    pub harder: bool,
    /// While champions come and go, their waves are shown without trials, as training sees them.
    pub training: bool,
}

#[component]
pub fn LanesView(props: &LanesProps) -> Html {
    let moving = use_state(|| !prefers_reduced_motion());
    let picked = use_state(|| None);
    let harder = picked.unwrap_or(props.harder);
    let stages = use_memo((harder, props.rules.clone()), |(harder, rules)| {
        let lanes = Lanes::shipped();
        lanes.stage(*harder).clone().map(|lane| {
            let (layout, map) = (lanes.layout(rules, &lane), lanes.map.clone());
            Rc::new(Stage { lane, map, look: (*harder).into(), rules: rules.clone(), layout })
        })
    });
    // The lanes take the curve's aims in turn.
    let waves = use_memo(
        (props.champion.clone(), stages.clone(), props.training),
        |(champion, stages, training)| {
            let choose = |(wave, stage): (u32, &Rc<Stage>)| {
                let situation = Situation::new(&stage.rules, &stage.layout, stage.lane.budget);
                let situation = Situation { wave, ..situation };
                match champion.goal(wave).filter(|_| *training) {
                    Some(goal) => {
                        goal.recipe(champion.propose(goal.senses(&situation))).wave(&situation)
                    }
                    None => champion.choose(&situation).0,
                }
            };
            (0..).zip(stages.iter()).map(choose).collect::<Vec<_>>()
        },
    );
    let counts: Vec<_> = waves.iter().map(Wave::counts).collect();
    let toggle = {
        let moving = moving.clone();
        move |_| moving.set(!*moving)
    };
    let options: Vec<AttrValue> = vec!["First".into(), "Harder".into()];
    html! {
        <section class="card stack" aria-label="The ten lanes">
            <div class="row neat-heading">
                <h2>{"Its waves on the ten lanes"}</h2>
                <Choice label="Lanes" {options} selected={Some(usize::from(harder))}
                    on_change={move |index| picked.set(Some(index == 1))} />
                <button type="button" onclick={toggle}>{if *moving { "Hold still" } else { "Run the waves" }}</button>
            </div>
            <ol class="neat-lanes">
                for (index, (stage, wave)) in (0..).zip(stages.iter().zip(waves.iter())) {
                    <LaneView key={format!("{harder} {}", stage.lane.name)} stage={stage.clone()}
                        wave={wave.clone()} goal={props.champion.goal(index)} moving={*moving} />
                }
            </ol>
            {shares(&props.rules, &counts)}
        </section>
    }
}

fn shares(rules: &Rules, waves: &[[u32; 6]]) -> Html {
    let sent = |kind: UnitKind| waves.iter().map(|wave| wave[kind as usize]).sum::<u32>();
    let spent = |kind: UnitKind| sent(kind) * rules.units[kind].points;
    let cell = |amount: &dyn Fn(UnitKind) -> u32, kind| {
        let share = 100.0 * f64::from(amount(kind))
            / f64::from(UnitKind::ALL.map(amount).iter().sum::<u32>().max(1));
        html! { <td><span style={format!("--share:{share:.1}%")} />{decimal(share, 0)}{"%"}</td> }
    };
    html! {
        <Figure title="Share of each unit" caption="Over all ten waves. A unit that champions never buy \
            may be too weak for its price.">
            <table class="neat-shares">
                <thead><tr><th>{"Unit"}</th><th>{"Of units"}</th><th>{"Of points"}</th></tr></thead>
                <tbody>
                    for kind in UnitKind::ALL {
                        <tr>
                            <th scope="row"><UnitFigure {kind} />{kind.name()}</th>
                            {cell(&sent, kind)}{cell(&spent, kind)}
                        </tr>
                    }
                </tbody>
            </table>
        </Figure>
    }
}

#[derive(Properties, PartialEq)]
struct LaneProps {
    stage: Rc<Stage>,
    wave: Wave,
    goal: Option<Goal>,
    moving: bool,
}

/// The wave on a board, and the real seconds since it began.
#[derive(Default)]
struct Showing {
    wave: Wave,
    rehearsal: Rehearsal,
    clock: Clock,
    seconds: f64,
}

#[component]
fn LaneView(props: &LaneProps) -> Html {
    let (stage, wave, moving) = (props.stage.clone(), props.wave.clone(), props.moving);
    let units = wave.counts();
    let result = Battle::default().run(&stage.rules, &stage.layout, &wave, SEED);
    let showing = use_mut_ref(Showing::default);
    let live = use_board(Box::new(move |board, seconds| {
        let (Stage { map, look, rules, layout, .. }, showing) =
            (&*stage, &mut *showing.borrow_mut());
        let stale = showing.wave != wave && (!moving || showing.seconds > LEAST_SHOWING);
        if stale || showing.rehearsal.is_over() {
            *showing = Showing {
                wave: wave.clone(),
                rehearsal: Rehearsal::start(layout, &wave, SEED),
                ..Showing::default()
            };
            showing.rehearsal.advance(rules, layout, if moving { Ticks(0) } else { STILL });
            board.reset();
        }
        let seconds = if moving { seconds } else { 0.0 };
        showing.seconds += seconds;
        let events =
            showing.rehearsal.advance(rules, layout, showing.clock.advance(SPEED * seconds));
        let view =
            View { map, look: *look, rules, layout, units: showing.rehearsal.units(rules, layout) };
        board.show(&view, &events);
        board.draw(&view, showing.clock.between(), Marks::default());
    }));
    let (lane, reached) = (&props.stage.lane, decimal(100.0 * result.completion(), 0));
    let reached = match props.goal {
        None => format!("Fitness {reached}"),
        Some(Goal::Aim(aim)) => format!("{reached}%, aim {}", decimal(100.0 * aim.value(), 0)),
        Some(Goal::Lives) => format!("Path {reached}%"),
    };
    html! {
        <li>
            <div ref={live.node.clone()} class="defense-board" aria-hidden="true" />
            <p><b>{&lane.name}</b><span>{lane.budget}<abbr title="points">{" pts"}</abbr></span></p>
            <p class="neat-wave">
                for (kind, count) in UnitKind::ALL.into_iter().zip(units).filter(|unit| unit.1 > 0) {
                    <span>{count}<UnitFigure {kind} /><span class="sr-only">{kind.name()}</span></span>
                }
            </p>
            <p>
                <span>{reached}</span>
                <span>{format!("{} {}", result.leaked, if result.leaked == 1 { "life" } else { "lives" })}</span>
            </p>
        </li>
    }
}
