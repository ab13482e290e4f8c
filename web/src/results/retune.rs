//! From one study's replays to the next study's arm.

use std::rc::Rc;

use analyst::{Reply, Request};
use dungeon::Mix;
use study::Content;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Asking;
use crate::dungeon::Retune;
use crate::parts::{Notice, Tone};
use crate::studies::labs::follow_up;

#[component]
pub fn RetuneForGroup(props: &Asking) -> Html {
    // Runs that were fetched under other exclusions are not shown.
    let fetched = use_state(|| None);
    let Some(study) = props.report.study.clone().filter(|_| props.report.analysis.analysed > 0)
    else {
        return Html::default();
    };
    let arms = study.arms.iter().map(|arm| arm.content.dungeon().cloned());
    let Some(dungeons) = arms.collect::<Option<Vec<_>>>() else { return Html::default() };
    let arm = study.arms.iter().position(|arm| !arm.control).unwrap_or(0);
    let (dungeon, name) = (dungeons[arm].clone(), study.arms[arm].name.clone());
    let (desk, report, show) = (props.desk.clone(), props.report.clone(), fetched.setter());
    let onclick = move |_| {
        let (desk, report, show, dungeons) =
            (desk.clone(), report.clone(), show.clone(), dungeons.clone());
        spawn_local(async move {
            let runs = desk.ask(Request::Replays(Mix::MOST_PLAYERS as u32)).await.map(|reply| {
                let replays =
                    if let Reply::Replays(replays) = reply { replays } else { Vec::new() };
                let runs = replays.into_iter().map(|(arm, replay)| (dungeons[arm].clone(), replay));
                Rc::new(runs.collect::<Vec<_>>())
            });
            show.set(Some((report, runs)));
        });
    };
    let action = move |tuned| {
        let (study, content) = (study.clone(), Content::Dungeon(tuned));
        let onclick = move |_| follow_up(&study, arm, &content).go();
        html! { <button type="button" class="primary" {onclick}>{"Draft the next study"}</button> }
    };
    let runs = (*fetched).clone().filter(|(report, _)| Rc::ptr_eq(report, &props.report));
    html! {
        <section class="card stack screen-only">
            <h2>{"The next study"}</h2>
            <p class="results-prose">
                {format!("Fit simulated players to these replays, retune “{name}” for them, and test the two \
                    against each other.")}
            </p>
            <div class="row"><button type="button" {onclick}>{"Retune for this group"}</button></div>
            {match runs.map(|(_, runs)| runs) {
                None => Html::default(),
                Some(Ok(runs)) => html! { <Retune {dungeon} {runs} whom="this group" {action} /> },
                Some(Err(why)) => html! {
                    <Notice tone={Tone::Error}>{format!("The replays could not be read: {why}.")}</Notice>
                },
            }}
        </section>
    }
}
