use game::{Game, Problem};
use study::PlayLink;
use study::history::Entry;
use yew::prelude::*;

use super::{GameScreen, Screen, Session, runs, survey_of};
use crate::browser::route::Route;
use crate::browser::{fresh_id, fresh_seed, now};
use crate::parts::{Confirm, Notice, Tone};
use crate::shell::{Page, Width};

#[derive(Properties, PartialEq)]
pub struct PlayProps {
    pub route: Route,
}

/// The run that the address names, or else the latest unfinished one on its content, or a new one.
fn entry_of<S: Screen>(route: &Route) -> Result<Entry, Problem> {
    let link = PlayLink::from_query(|name| route.get(name)).unwrap_or_default();
    let (content, maker) = link.open_as::<<S::Game as Game>::Content>()?;
    let seed = route.get("seed").map(|seed| seed.trim().parse::<u64>()).transpose();
    let seed = seed.map_err(|_| Problem::at("seed", "must be a whole number"))?;
    let fits = |run: &Entry| run.content == content && run.blind.is_none();
    let named = route.get("run").and_then(|id| runs::get(&id));
    let wanted = |run: &Entry| fits(run) && seed.is_none_or(|seed| seed == run.seed);
    let stored = named.filter(fits).or_else(|| runs::unfinished().into_iter().find(wanted));
    Ok(stored.unwrap_or_else(|| {
        Entry::new(fresh_id(), now(), content, maker, seed.unwrap_or_else(fresh_seed))
    }))
}

/// Plays the content that the address names or carries.
#[component]
pub fn Play<S: Screen>(props: &PlayProps) -> Html {
    let entry = use_state(|| entry_of::<S>(&props.route));
    match &*entry {
        Ok(current) => {
            let (setter, current_run, route) =
                (entry.setter(), current.clone(), props.route.clone());
            let on_restart = Callback::from(move |abandoned: Entry| {
                if !abandoned.is_over() {
                    runs::erase(&abandoned.id);
                }
                let seed = if route.get("seed").is_some() { abandoned.seed } else { fresh_seed() };
                let fresh = Entry::new(fresh_id(), now(), abandoned.content, abandoned.maker, seed);
                route.clone().with("run", &fresh.id).remember();
                setter.set(Ok(fresh));
            });
            html! {
                <Page title={current.content.name().to_owned()} width={Width::Game}>
                    <Run<S> key={current.id.clone()} entry={current_run} route={props.route.clone()} {on_restart} />
                </Page>
            }
        }
        Err(problem) => html! {
            <Page title="This link does not work" width={Width::Narrow}>
                <h1>{"This link does not work"}</h1>
                <Notice tone={Tone::Error}>{problem.to_string()}</Notice>
                <p>{"Your own runs and answers are untouched."}</p>
                <a class="button primary" href={Route::to("")}>{"Play something else"}</a>
            </Page>
        },
    }
}

#[derive(Properties, PartialEq)]
struct RunProps {
    entry: Entry,
    route: Route,
    on_restart: Callback<Entry>,
}

#[component]
fn Run<S: Screen>(props: &RunProps) -> Html {
    let run = runs::use_open(&props.entry);
    let (playing, finished, restarted, route) =
        (run.clone(), run.clone(), run.clone(), props.route.clone());
    let remembered = use_mut_ref(String::new);
    let session = Session {
        title: props.entry.content.name().to_owned().into(),
        controls: html! {
            <Confirm class="quiet" label="Start over" yes="Yes, start over"
                warning="A run that is not finished will be thrown away."
                on_confirm={props.on_restart.reform(move |()| restarted.entry())} />
        },
        on_progress: Callback::from(move |progress| {
            playing.change(|entry| entry.progress = Some(progress));
            // With the run in the address, a reload returns to it even after its last move.
            let id = playing.id();
            if remembered.replace(id.clone()) != id {
                route.clone().with("run", id).remember();
            }
        }),
        on_finish: Callback::from(move |()| survey_of(&finished.entry()).go()),
    };
    html! { <GameScreen<S> entry={props.entry.clone()} {session} /> }
}
