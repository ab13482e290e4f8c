//! The visitor's runs: to reopen, export, import and erase.

use game::{Document, Problem, Version};
use gloo::file::File;
use study::Outcome;
use study::history::{Entry, History};
use yew::prelude::*;

use crate::browser::route::Route;
use crate::browser::{files, local_time};
use crate::chart::plural;
use crate::journey::{self, runs};
use crate::parts::{Confirm, MakerTag, Notice, OpenFile, Tone};
use crate::shell::{Page, Width};

fn export() {
    let history = History { version: Version, runs: runs::all() };
    files::download("playtune-history.json", "application/json", &history.to_json());
}

async fn import(file: &File) -> Result<String, Problem> {
    let history = files::read(file, History::from_json).await?;
    let total = history.runs.len();
    let (mut added, mut kept) = (0, true);
    for run in history.runs.into_iter().filter_map(|run| run.merge(runs::get)) {
        kept &= runs::put(&run);
        added += 1;
    }
    let known = if added < total {
        format!(" {} already here.", plural(total - added, "was", "were"))
    } else {
        String::new()
    };
    let warning =
        if kept { "" } else { ", but this browser has no room for all, so keep the file" };
    Ok(format!("Imported {}{warning}.{known}", plural(added, "run", "runs")))
}

#[component]
pub fn HistoryScreen() -> Html {
    let message = use_state(|| None::<(Tone, String)>);
    let say = {
        let message = message.setter();
        Callback::from(move |said| message.set(Some(said)))
    };
    let on_open = {
        let say = say.clone();
        move |picked: Vec<File>| {
            let say = say.clone();
            yew::platform::spawn_local(async move {
                say.emit(match import(&picked[0]).await {
                    Ok(summary) => (Tone::Good, summary),
                    Err(problem) => {
                        (Tone::Error, format!("{} was not imported: {problem}.", picked[0].name()))
                    }
                });
            });
        }
    };
    let erase_all = say.reform(|()| {
        runs::erase_all();
        (Tone::Good, "Your history is erased.".to_owned())
    });
    let erase = say.reform(|run: Entry| {
        runs::pair_of(&run)
            .map_or(vec![run], Vec::from)
            .iter()
            .for_each(|run| runs::erase(&run.id));
        (Tone::Good, "Erased.".to_owned())
    });
    let (all, stored) = (runs::all(), runs::count());
    html! {
        <Page title="History" width={Width::Narrow}>
            <h1>{"Your history"}</h1>
            <p class="lead">{"Your runs and answers stay in this browser. Export them to keep a copy or to move them."}</p>
            <div class="row history-tools">
                <button disabled={all.is_empty()} onclick={|_| export()}>{"Export all"}</button>
                <OpenFile label="Import" accept=".json" {on_open} />
                if stored > 0 {
                    <Confirm class="danger" label="Erase all" yes="Yes, erase all" on_confirm={erase_all}
                        warning="Every run and answer in this browser will be gone for good." />
                }
            </div>
            if let Some((tone, text)) = &*message { <Notice tone={*tone}>{text}</Notice> }
            if stored > all.len() {
                <Notice tone={Tone::Warning}>
                    {format!("{} damaged or from a newer Playtune, and left as found.",
                        plural(stored - all.len(), "stored run is", "stored runs are"))}
                </Notice>
            }
            if all.is_empty() {
                <div class="card">
                    <p>{"Nothing here yet."}</p>
                    <a class="button primary" href={Route::to("")}>{"Play a game"}</a>
                </div>
            }
            <ul class="history">
                for run in &all { {row(run, &erase)} }
            </ul>
        </Page>
    }
}

fn result(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Defense(outcome) => format!(
            "{} won, {} lost",
            plural(outcome.levels_won(), "level", "levels"),
            plural(outcome.lives_lost() as usize, "life", "lives")
        ),
        Outcome::Dungeon(outcome) => {
            let deaths: usize =
                outcome.deaths.iter().fold(0, |sum, &deaths| sum.saturating_add(deaths as usize));
            format!(
                "{} cleared, {}",
                plural(outcome.cleared as usize, "room", "rooms"),
                plural(deaths, "death", "deaths")
            )
        }
    }
}

fn row(run: &Entry, erase: &Callback<Entry>) -> Html {
    let finished = run.is_over() && !run.is_masked();
    let details = [
        Some(local_time(run.started)),
        Some(
            run.progress
                .as_ref()
                .map_or("not started".to_owned(), |progress| result(&progress.outcome)),
        ),
        run.scores().map(|_| "rated".to_owned()),
        run.blind.as_ref().filter(|_| finished).map(|_| "blind test".to_owned()),
    ];
    let warning = match run.blind {
        Some(_) => "Both rounds of this blind test and their answers will be gone for good.",
        None => "This run and its answers will be gone for good.",
    };
    let erased = run.clone();
    html! {
        <li key={run.id.clone()} class="card">
            <div>
                <h2>
                    if let Some(blind) = run.blind.as_ref().filter(|_| run.is_masked()) {
                        {format!("Blind test, round {}", blind.turn)}
                    } else {
                        {run.content.name()}{" "}<MakerTag maker={run.maker} />
                    }
                </h2>
                <p class="note">{details.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            </div>
            <a class="button" href={journey::next_step(run)}>{if finished { "Compare" } else { "Carry on" }}</a>
            <Confirm class="quiet" label="Remove" yes="Yes, remove it" {warning}
                on_confirm={erase.reform(move |()| erased.clone())} />
        </li>
    }
}
