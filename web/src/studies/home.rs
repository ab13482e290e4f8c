//! The templates, and the lists of studies and drafts.

use game::{Document, Problem};
use gloo::file::File;
use study::Plan;
use study::wire::Summary;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::access::{Access, Unlock, use_access};
use super::draft::Draft;
use super::inbox::Inbox;
use super::store::{Shelf, Source, kept_summaries};
use super::templates::Template;
use super::{game_name, token};
use crate::browser::route::Route;
use crate::browser::{files, local_time};
use crate::parts::{Confirm, Notice, OpenFile, Tone};
use crate::shell::Page;

#[component]
pub fn Home() -> Html {
    let (access, ask) = use_access();
    let kept = use_state(Vec::new);
    let refresh = use_callback((kept.setter(), ask.clone()), |(), (kept, ask)| {
        let kept = kept.clone();
        spawn_local(async move { kept.set(kept_summaries().await) });
        ask.emit(());
    });
    use_effect_with(kept.setter(), |kept| {
        let kept = kept.clone();
        spawn_local(async move { kept.set(kept_summaries().await) });
    });
    let collected = match &access {
        Access::Owner(overview) => &overview.studies[..],
        _ => &[],
    };
    let drafts = Draft::all();
    html! {
        <Page title="Studies">
            <h1>{"Studies"}</h1>
            <p class="lead">
                {"Run a blind A/B test from one link. Each person is given a version by chance, plays it, \
                  and says how it felt."}
            </p>
            <div class="stack">
                <Start />
                <section class="card">
                    <h2>{"Your studies"}</h2>
                    <Unlock access={access.clone()} on_change={ask.clone()} />
                    <ul class="studies-list">
                        for summary in collected { {study(Shelf::Collector, summary)} }
                        for summary in kept.iter() {
                            {summary.as_ref().map_or_else(unreadable, |summary| study(Shelf::Browser, summary))}
                        }
                        for (id, read) in &drafts { {draft(id, read, &refresh)} }
                    </ul>
                    if matches!(access, Access::Owner(_)) {
                        if collected.is_empty() { <p class="note">{"The collector holds no study yet."}</p> }
                        <button type="button" class="quiet" onclick={ask.reform(|_| token::set(""))}>
                            {"Forget the token"}
                        </button>
                    }
                </section>
                <section class="card">
                    <h2>{"Files that people handed in"}</h2>
                    <p>{"Each goes to its own study. If that travelled in a link, the files alone bring it back."}</p>
                    <Inbox on_import={refresh} />
                </section>
                <section class="card">
                    <h2>{"Results from elsewhere"}</h2>
                    <p>{"Analyse a saved results file, or a table from a spreadsheet or a survey tool."}</p>
                    <a class="button" href={Route::to("results")}>{"Analyse a file"}</a>
                </section>
            </div>
        </Page>
    }
}

#[component]
fn Start() -> Html {
    let refusal = use_state(|| None::<String>);
    let load = {
        let refusal = refusal.setter();
        move |files: Vec<File>| {
            let refusal = refusal.clone();
            spawn_local(async move {
                match files::read(&files[0], Plan::from_toml).await {
                    Ok(plan) => Draft::start(plan).go(),
                    Err(problem) => refusal.set(Some(format!("{}: {problem}", files[0].name()))),
                }
            });
        }
    };
    let card = |template: Template| {
        let (name, summary) = (template.name, template.summary);
        html! {
            <button type="button" class="studies-template" onclick={move |_| Draft::start(template.plan()).go()}>
                <b>{name}</b><span>{summary}</span>
            </button>
        }
    };
    html! {
        <section class="card stack">
            <h2>{"Start a study"}</h2>
            <div class="columns studies-templates">{for Template::ALL.map(card)}</div>
            <div><OpenFile label="Load a study file" accept=".toml" on_open={load} /></div>
            if let Some(refusal) = &*refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
        </section>
    }
}

fn study(shelf: Shelf, summary: &Summary) -> Html {
    let Summary { id, title, game, opened, closed, joined, finished } = summary;
    let place = if shelf == Shelf::Collector { "on the collector" } else { "in a link" };
    let about = format!(
        "{}, {place} · opened {} · {joined} joined, {finished} finished",
        game_name(*game),
        local_time(*opened)
    );
    html! {
        <li>
            <div><a href={Source { shelf, id: id.clone() }.route()}>{title}</a><p class="note">{about}</p></div>
            <span class="tag">{if *closed { "Closed" } else { "Open" }}</span>
        </li>
    }
}

fn unreadable(problem: &Problem) -> Html {
    html! { <li class="studies-fault">{format!("A study in this browser cannot be read: {problem}")}</li> }
}

fn draft(id: &str, read: &Result<Draft, Problem>, refresh: &Callback<()>) -> Html {
    let title = read.as_ref().map_or("", |draft| draft.protocol.title.trim());
    let about = match read {
        Ok(draft) => format!("{} · edited {}", game_name(draft.game), local_time(draft.edited)),
        Err(problem) => format!("It cannot be read: {problem}"),
    };
    let (route, id) = (Draft::route(id), id.to_owned());
    html! {
        <li>
            <div>
                <a href={route}>{if title.is_empty() { "Untitled" } else { title }}</a>
                <p class="note">{about}</p>
            </div>
            <Confirm label="Delete the draft" class="quiet" yes="Yes, delete it"
                warning={format!("The draft “{title}” will be gone.")}
                on_confirm={refresh.reform(move |()| Draft::remove(&id))} />
            <span class="tag">{"Draft"}</span>
        </li>
    }
}
