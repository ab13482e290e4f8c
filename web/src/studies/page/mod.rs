//! One opened study: its link, who has taken part, and its records.

mod invite;
mod manage;
mod turnout;

use yew::prelude::*;

use self::invite::invite;
use self::manage::{Care, Erase, Records};
use self::turnout::turnout;
use super::access::{Access, Unlock, use_access};
use super::inbox::Inbox;
use super::store::{Shelf, Source, use_results};
use super::{game_name, home_route};
use crate::board::BoardCard;
use crate::chart::count;
use crate::parts::{Notice, Tone};
use crate::shell::Page;

#[derive(Properties, PartialEq)]
pub struct StudyPageProps {
    pub source: Source,
}

#[component]
pub fn StudyPage(StudyPageProps { source }: &StudyPageProps) -> Html {
    let (access, ask) = use_access();
    html! {
        <Page title="Study">
            <a href={home_route()}>{"All studies"}</a>
            if source.shelf == Shelf::Browser || matches!(access, Access::Owner(_)) {
                <Opened source={source.clone()} classroom={access.classroom().map(str::to_owned)} />
            } else {
                <h1>{"Study"}</h1>
                <Unlock {access} on_change={ask} />
            }
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct OpenedProps {
    source: Source,
    classroom: Option<String>,
}

#[component]
fn Opened(OpenedProps { source, classroom }: &OpenedProps) -> Html {
    let watched = use_results(source);
    let Some(results) = &watched.results else {
        return html! {
            <>
                <h1>{"Study"}</h1>
                if let Some(problem) = &watched.problem {
                    <Notice tone={Tone::Error}>{format!("This study cannot be shown: {problem}.")}</Notice>
                } else {
                    <p role="status">{format!("Reading its records: {} so far…", count(watched.loaded as u64))}</p>
                }
            </>
        };
    };
    let study = &results.study;
    let place = match source.shelf {
        Shelf::Collector => "Answers are saved on this collector.",
        Shelf::Browser => "It travels in its link, and each person hands you a file.",
    };
    let held = manage::Held {
        source: source.clone(),
        results: results.clone(),
        reload: watched.reload.clone(),
    };
    let why_files = match source.shelf {
        Shelf::Collector => {
            "Someone who could not reach the collector is offered a file to send you."
        }
        Shelf::Browser => {
            "Everyone ends with a file to send you. Keep them: a browser can clear its storage."
        }
    };
    let inbox = html! {
        <section class="card stack">
            <h2>{"Files that people handed in"}</h2>
            <p class="note">{why_files}</p>
            <Inbox source={source.clone()} on_import={watched.reload.clone()} />
        </section>
    };
    html! {
        <>
            <h1>{&study.protocol.title}</h1>
            <p>
                <span class="tag">{if results.closed { "Closed" } else { "Open" }}</span>
                {format!(" {}. {place}", game_name(study.game()))}
            </p>
            if let Some(problem) = &watched.problem {
                <Notice tone={Tone::Warning}>{format!("These figures may be out of date: {problem}.")}</Notice>
            }
            <div class="columns studies-page">
                if !results.closed { {invite(study, source.shelf, classroom.as_deref())} }
                <div class="stack">
                    <a class="button primary" href={source.results_route()}>{"See the results"}</a>
                    {turnout(results, source.shelf)}
                    if source.shelf == Shelf::Browser { {inbox.clone()} }
                    <BoardCard source={source.clone()} results={results.clone()} classroom={classroom.clone()} />
                </div>
            </div>
            <div class="columns studies-page studies-upkeep">
                <Records held={held.clone()} />
                <Erase held={held.clone()} />
                if source.shelf == Shelf::Collector { {inbox} }
                <Care {held} />
            </div>
        </>
    }
}
