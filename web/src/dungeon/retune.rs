//! Fits simulated players to people's runs, and tunes a dungeon for those.

use std::rc::Rc;
use std::sync::Arc;

use dungeon::{Dungeon, Fit};
use game::Replay;
use tuning::dungeon::{Settings, Tuned};
use tuning::playtest::Fitter;
use yew::prelude::*;

use super::deaths_chart;
use super::jobs::{use_plays, use_search};
use super::lab::{Shortfalls, lab_link};
use crate::browser::latest::{Errand, use_latest};
use crate::chart::{Hue, Mark, Shape, count, decimal};
use crate::parts::{Breakdown, Notice, Retryable};

pub type Runs = Vec<(Arc<Dungeon>, Replay)>;

#[derive(Clone, Properties, PartialEq)]
pub struct RetuneProps {
    /// The dungeon to start from.
    pub dungeon: Arc<Dungeon>,
    pub runs: Rc<Runs>,
    /// Who made the runs, as in "tuned for …".
    pub whom: &'static str,
    /// Draws the main thing to do with the tuned dungeon.
    pub action: Callback<Arc<Dungeon>, Html>,
}

fn renamed(dungeon: &Dungeon, whom: &str) -> Dungeon {
    let ending = format!(", retuned for {whom}");
    let name: String = dungeon.name.trim_end_matches(&ending).chars().take(90).collect();
    Dungeon { name: name + &ending, ..dungeon.clone() }
}

fn describe(fit: &Fit, whom: &str) -> String {
    let (matched, choices) = (count(fit.matched.into()), count(fit.choices.into()));
    match fit.players.members() {
        [(player, _)] if fit.runs == 1 => format!(
            "The simulated player most like {whom} {}. It makes the same choice on {matched} of the \
             {choices} turns that offered a choice.",
            player.habits()
        ),
        _ => format!(
            "A simulated player was fitted to each of {} runs. They choose as the person did on {matched} of \
             the {choices} turns that offered a choice.",
            fit.runs
        ),
    }
}

#[component]
pub fn Retune(props: &RetuneProps) -> Html {
    html! { <Retryable><Retuning ..props.clone() /></Retryable> }
}

#[component]
fn Retuning(props: &RetuneProps) -> Html {
    let fitting = use_latest(Some(props.runs.clone()), |errand: Errand<Fitter, Runs, Fit>| {
        Box::pin(async move { errand.worker.call(&errand.input).await.map(|fit| errand.show(fit)) })
    });
    let fit = fitting.as_ref().and_then(|fitting| fitting.output.as_ref().ok());
    let job = fit.map(|fit| {
        let settings = Settings { players: fit.players.clone(), ..Settings::default() };
        Rc::new((renamed(&props.dungeon, props.whom), settings))
    });
    let tuning = use_search(job.clone()).filter(|tuning| Some(&tuning.input) == job.as_ref());
    let before =
        use_plays(fit.map(|fit| Rc::new((props.dungeon.clone(), vec![fit.players.clone()]))));
    let fault = (fitting.as_ref().and_then(|fitting| fitting.output.as_ref().err()))
        .or(tuning.as_ref().and_then(|tuning| tuning.output.as_ref().err()))
        .or(before.as_ref().and_then(|before| before.output.as_ref().err()));
    if let Some(fault) = fault {
        return html! { <Breakdown what="Retuning" fault={fault.clone()} /> };
    }
    let tuned =
        tuning.as_ref().and_then(|tuning| tuning.output.as_ref().ok()?.reply.result.clone());
    let before = before.and_then(|before| Some(before.output.as_ref().ok()?[0].mean_deaths()));
    let (Some(fit), Some(job), Some(tuned), Some(before)) = (fit, job, tuned, before) else {
        return html! { <Notice>{"Studying the moves, and tuning…"}</Notice> };
    };
    html! {
        <div class="stack retune">
            <p role="status">{describe(fit, props.whom)}</p>
            {chart(&tuned, before)}
            <Shortfalls tuned={Rc::new(tuned.clone())} />
            <div class="row">
                {props.action.emit(Arc::new(tuned.dungeon))}
                <a class="button" href={lab_link(&job.0, &job.1)}>{"Open it in the lab"}</a>
            </div>
            <p class="note">
                {"These deaths are the fitted players'. Retuning has been shown to work on simulated \
                  players only: people learn, and may play a new dungeon in a new way."}
            </p>
        </div>
    }
}

fn chart(tuned: &Tuned, before: Vec<f64>) -> Html {
    let caption = format!(
        "For the fitted play, the score goes from {} to {}, where 0 is a perfect fit.",
        decimal(tuned.dungeon.score(before.iter().copied()), 2),
        decimal(tuned.score, 2),
    );
    let players = [
        (Mark::new("Before", Hue::Simulated, Shape::Square), before),
        (Mark::new("Retuned", Hue::Agent, Shape::Circle), tuned.mean_deaths.clone()),
    ];
    deaths_chart(&tuned.dungeon, ["Expected deaths", &caption], players, None)
}
