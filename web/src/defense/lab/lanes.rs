//! The champion's waves on the ten lanes, and the share of each unit: the paper's Figures 2 and 4.

use std::rc::Rc;

use defense::{Champion, Lanes, Rules, UnitKind};
use yew::prelude::*;

use super::lane::{LaneView, Stage};
use super::setup::Viewing;
use crate::browser::prefers_reduced_motion;
use crate::chart::{Figure, decimal};
use crate::defense::art::UnitFigure;
use crate::lab::pick;

#[derive(Properties, PartialEq)]
pub struct LanesProps {
    pub champion: Rc<Champion>,
    pub rules: Rc<Rules>,
    /// The lanes that the champion was chosen on, which are shown until the visitor picks others.
    pub harder: bool,
    pub training: bool,
    pub viewing: Viewing,
    pub on_view: Callback<Viewing>,
}

#[component]
pub fn LanesView(props: &LanesProps) -> Html {
    let LanesProps { champion, training, viewing, .. } = props;
    // No link sets things moving for someone who has asked for less motion.
    let calm = use_state(prefers_reduced_motion);
    let (moving, harder) = (!viewing.still && !*calm, viewing.harder.unwrap_or(props.harder));
    let stages = use_memo((harder, props.rules.clone()), |(harder, rules)| {
        let lanes = Lanes::shipped();
        let stage = |(index, lane)| {
            let (layout, map) = (lanes.layout(rules, &lane), lanes.map.clone());
            Rc::new(Stage {
                index,
                lane,
                map,
                look: (*harder).into(),
                rules: rules.clone(),
                layout,
            })
        };
        (0..).zip(lanes.stage(*harder).clone()).map(stage).collect::<Vec<_>>()
    });
    let (counts, redraw) = (use_mut_ref(|| [[0; 6]; Lanes::COUNT]), use_force_update());
    let noted = counts.clone();
    let on_wave = use_callback((), move |(index, units): (u32, _), ()| {
        noted.borrow_mut()[index as usize] = units;
        redraw.force_update();
    });
    let viewing = *viewing;
    let toggle = props.on_view.reform(move |_| {
        calm.set(false);
        Viewing { still: moving, ..viewing }
    });
    let on_pick = props.on_view.reform(move |harder| Viewing { harder: Some(harder), ..viewing });
    let shares = shares(&props.rules, &*counts.borrow());
    html! {
        <section class="card stack" aria-label="The ten lanes">
            <div class="row neat-heading">
                <h2>{"Its waves on the ten lanes"}</h2>
                {pick("Lanes", &[(false, "First"), (true, "Harder")], harder, on_pick)}
                <button type="button" onclick={toggle}>{if moving { "Hold still" } else { "Run the waves" }}</button>
            </div>
            <ol class="neat-lanes">
                for stage in stages.iter() {
                    <LaneView key={format!("{harder} {}", stage.index)} {stage} {champion} training={*training}
                        {moving} on_wave={&on_wave} />
                }
            </ol>
            {shares}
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
