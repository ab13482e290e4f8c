//! The lab with the search tuner, which needs no start button: every change is tuned at once.

use std::rc::Rc;
use std::sync::Arc;

use game::Problem;
use yew::prelude::*;

use super::charts::Deaths;
use super::explainer;
use super::fares::Fares;
use super::form::Form;
use super::monsters::Monsters;
use super::outcome::Outcome;
use super::setup::Setup;
use crate::chart::{count, decimal};
use crate::dungeon::use_search;
use crate::lab::{Counters, Part, Shown};
use crate::parts::Breakdown;

#[derive(Properties, PartialEq)]
pub struct ViewProps {
    pub setup: Rc<Setup>,
    pub on_edit: Callback<Result<Setup, Problem>>,
    pub on_drag: Callback<Setup>,
}

#[component]
pub fn SearchView(props: &ViewProps) -> Html {
    let setup = &props.setup;
    let job = Rc::new((setup.dungeon.clone(), setup.settings.clone()));
    let latest = use_search(Some(job.clone()));
    let is_current = latest.as_ref().is_some_and(|latest| latest.input == job);
    let fault =
        latest.as_ref().and_then(|latest| latest.output.as_ref().err()).filter(|_| is_current);
    // An answer for other targets stays in view while the next is found, but not one for other rooms.
    let latest = latest.as_ref().filter(|latest| setup.differs_only_in_targets(&latest.input.0));
    let reply = latest.and_then(|latest| Some(&latest.output.as_ref().ok()?.reply));
    let progress = reply.map(|reply| Rc::new(reply.progress.clone()));
    let kept = use_mut_ref(|| None);
    if reply.is_none_or(|reply| reply.result.is_some()) {
        kept.replace(reply.and_then(|reply| reply.result.clone()).map(Rc::new));
    }
    let tuned = kept.borrow().clone();
    let done = reply.and_then(|reply| reply.result.as_ref()).filter(|_| is_current);
    let state = match (fault, done) {
        (Some(_), _) => "Failed",
        (None, Some(_)) => "Finished",
        (None, None) => "Searching",
    };
    let counters = vec![
        ("Tries", count(progress.as_ref().map_or(0, |p| p.steps))),
        ("Plays", count(progress.as_ref().map_or(0, |p| p.plays))),
        ("Score", tuned.as_ref().map_or("–".to_owned(), |tuned| decimal(tuned.score, 2))),
    ];
    let reached =
        progress.as_ref().map(|progress| progress.mean_deaths.clone()).unwrap_or_default();
    html! {
        <div class="lab lab-search">
            <section class="lab-controls card" aria-label="Search"><Counters {state} {counters} /></section>
            <div class="lab-side">
                <Form {setup} {reached} on_edit={&props.on_edit} on_drag={&props.on_drag} />
                {explainer::search()}
            </div>
            <div class="lab-run stack">
                if let Some(fault) = fault { <Breakdown what="The search" fault={fault.clone()} /> }
                if let Some(tuned) = &tuned {
                    <Shown part={Part::Result}>
                        <Outcome {tuned} seed={setup.settings.seed} is_stale={done.is_none()} />
                    </Shown>
                }
                <div class="lab-live stack">
                    <Shown part={Part::Deaths}><Deaths {setup} progress={progress.clone()} /></Shown>
                    <Shown part={Part::Monsters}><Monsters {setup} {progress} /></Shown>
                    if let Some(tuned) = &tuned {
                        <Shown part={Part::Fares}>
                            <Fares dungeon={Arc::new(tuned.dungeon.clone())} players={setup.settings.players.clone()} />
                        </Shown>
                    }
                </div>
            </div>
        </div>
    }
}
