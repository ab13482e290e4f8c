//! The results page: what a study, or a table of answers, shows.

mod answer;
mod charts;
mod exports;
mod grid;
mod loading;
mod people;
mod planner;
mod play;
mod retune;
mod rules;
mod sections;

use std::rc::Rc;

use analyst::Report;
use gloo::file::{File, FileList};
use study::table::Options;
use yew::prelude::*;

use self::loading::{Desk, Origin, State, use_choices, use_desk};
pub use self::planner::Planner;
use self::sections::Sections;
use crate::browser::route::Route;
use crate::chart::count;
use crate::parts::{Notice, OpenFile, Tone};
use crate::shell::Page;
use crate::studies::access::{Access, Unlock, use_access};
use crate::studies::store::{Shelf, Source};
use crate::tables::ImportForm;

/// The screen at an address under `#/results`.
pub fn screens(route: &Route) -> Option<Html> {
    match route.segments()[..] {
        ["results"] => Some(html! { <FileResults /> }),
        ["results", shelf, id] => {
            Source::from_route(shelf, id).map(|source| html! { <StudyResults {source} /> })
        }
        _ => None,
    }
}

#[derive(Properties, PartialEq)]
struct StudyResultsProps {
    source: Source,
}

/// For a study on the collector or in this browser.
#[component]
fn StudyResults(props: &StudyResultsProps) -> Html {
    let (access, ask) = use_access();
    let reads = use_state(|| 0);
    let refresh = {
        let reads = reads.clone();
        move |_| reads.set(*reads + 1)
    };
    let open = props.source.shelf == Shelf::Browser || matches!(access, Access::Owner(_));
    html! {
        <Page title="Results">
            <div class="row results-bar">
                <a href={props.source.route()}>{"Back to the study"}</a>
                if open { <button type="button" onclick={refresh}>{"Refresh"}</button> }
            </div>
            if open {
                <Reading origin={Origin::Study(props.source.clone(), *reads)} />
            } else {
                <h1>{"Results"}</h1>
                <Unlock {access} on_change={ask} />
            }
        </Page>
    }
}

/// For files that are picked or dropped. They are read here, and stored nowhere.
#[component]
fn FileResults() -> Html {
    let files = use_state(Vec::<File>::new);
    let options = use_state(Options::default);
    let openings = use_state(|| 0_u32);
    let on_open = {
        let (files, options, openings) = (files.clone(), options.clone(), openings.clone());
        Callback::from(move |opened| {
            Route::to("results").remember();
            files.set(opened);
            options.set(Default::default());
            openings.set(*openings + 1);
        })
    };
    let dropped = on_open.filter_reform(|event: DragEvent| {
        event.prevent_default();
        Some(FileList::from(event.data_transfer()?.files()?).to_vec()).filter(|all| !all.is_empty())
    });
    let ondrop = move |event: DragEvent| _ = dropped.emit(event);
    let picker = html! {
        <OpenFile label="Open files" accept=".json,.csv,.tsv,.txt" multiple=true {on_open} />
    };
    let on_options = use_callback(options.setter(), |chosen, options| options.set(chosen));
    html! {
        <Page title="Results">
            <div class="results-drop" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                if files.is_empty() {
                    <h1>{"Results from files"}</h1>
                    <div class="card results-empty">
                        <p class="lead">
                            {"Drop a study's results here, or the files that participants handed in, or a \
                              table of answers from a spreadsheet or a survey tool."}
                        </p>
                        {picker}
                        <p class="note">
                            {"Nothing leaves this browser. A table needs an "}<code>{"arm"}</code>
                            {" column and one for each statement: "}<code>{"q1"}</code>{", "}
                            <code>{"q2"}</code>{" and so on."}
                        </p>
                    </div>
                } else {
                    <div class="row results-bar"><a href={Route::to("studies")}>{"Studies"}</a>{picker}</div>
                    <Reading key={*openings} {on_options}
                        origin={Origin::Files((*files).clone(), Box::new(Options::clone(&options)))} />
                }
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct ReadingProps {
    origin: Origin,
    #[prop_or_default]
    on_options: Callback<Options>,
}

/// What every section of the page is drawn from.
#[derive(Properties, PartialEq)]
pub struct Shown {
    pub report: Rc<Report>,
}

/// For the sections that ask the worker for more.
#[derive(Properties, PartialEq)]
pub struct Asking {
    pub report: Rc<Report>,
    pub desk: Desk,
}

#[component]
fn Reading(props: &ReadingProps) -> Html {
    let (choices, choose) = use_choices();
    let (state, read_again) = use_desk(&props.origin, &choices);
    // What was chosen for a table may name an arm or a component that it no longer has.
    let fresh = analyst::Choices { judging: Default::default(), ..choices.clone() };
    let try_again = choose.reform(move |_| {
        read_again.emit(());
        fresh.clone()
    });
    let (file, is_table) = match (&props.origin, &state) {
        (Origin::Study(..), _) => (None, false),
        (Origin::Files(files, _), State::Ready(_, report)) => {
            (files.first(), report.study.is_none())
        }
        (Origin::Files(files, _), state) => (files.first(), matches!(state, State::Unreadable(_))),
    };
    let study = if let State::Ready(_, report) = &state { report.study.as_ref() } else { None };
    let title = study.map(|study| study.protocol.title.clone());
    let title = title.or_else(|| file.filter(|_| is_table).map(File::name));
    let problem =
        if let State::Unreadable(problem) = &state { Some(problem.clone()) } else { None };
    html! {
        <div class="results stack">
            <h1>{title.as_deref().unwrap_or("Results")}</h1>
            if let (true, Origin::Files(_, options)) = (is_table, &props.origin) {
                <div class="screen-only">
                    <ImportForm options={(**options).clone()} on_change={props.on_options.clone()} {problem} />
                </div>
            }
            {match &state {
                State::Loading(0) => html! { <Notice>{"Reading…"}</Notice> },
                State::Loading(read) => html! { <Notice>{format!("Reading… {} so far.", count((*read).into()))}</Notice> },
                State::Failed(why) => html! {
                    <Notice tone={Tone::Error}>
                        <p>{format!("The results cannot be shown: {why}.")}</p>
                        <button type="button" onclick={try_again}>{"Try again"}</button>
                    </Notice>
                },
                State::Unreadable(_) => Html::default(),
                State::Ready(desk, report) => html! {
                    <Sections {report} desk={desk.clone()} {choices} {choose} from_files={file.is_some()} />
                },
            }}
        </div>
    }
}
