//! The way in from a study's page: the board itself, and a rehearsal.

use std::rc::Rc;

use game::Problem;
use study::{Results, Study};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::api::Request;
use crate::browser::route::Route;
use crate::browser::{fresh_id, fresh_seed, now};
use crate::parts::{Notice, Reach, ShareLink, Tone};
use crate::studies::store::{Shelf, Source};
use crate::studies::token;

/// The address of a study's board, with its read-only token.
async fn board_of(id: &str) -> Result<Route, Problem> {
    let request = Request::new("PUT", &format!("studies/{id}/board")).bearer(&token::get());
    Ok(Route::to(&format!("board/{id}")).with("key", request.json::<String>().await?))
}

/// Fills a new copy of a study with simulated people, and gives the address at which to see it.
async fn rehearse(
    study: &Study,
    shelf: Shelf,
    progress: impl Fn(String),
) -> Result<Route, Problem> {
    let (id, plan) = study.rehearsal(&fresh_id()[..12]);
    let (copy, source) = (plan.freeze(&id)?, Source { shelf, id });
    source.open(&plan).await?;
    let class = copy.simulated_class(fresh_seed(), now());
    let size = class.len();
    for (index, file) in class.enumerate() {
        progress(format!("Simulating person {} of {size}…", index + 1));
        source.take(file).await?;
    }
    match shelf {
        Shelf::Collector => board_of(&source.id).await,
        Shelf::Browser => Ok(source.route()),
    }
}

#[derive(Properties, PartialEq)]
pub struct BoardCardProps {
    pub source: Source,
    pub results: Rc<Results>,
    /// The site's address on the classroom's network, if it is open to that.
    pub classroom: Option<String>,
}

#[component]
pub fn BoardCard(BoardCardProps { source, results, classroom }: &BoardCardProps) -> Html {
    let board = use_state(|| None::<Route>);
    let (progress, problem) = (use_state(|| None::<String>), use_state(|| None::<Problem>));
    let (set_board, set_problem) = (board.setter(), problem.setter());
    use_effect_with(source.clone(), move |source| {
        let Source { shelf, id } = source.clone();
        if shelf == Shelf::Collector {
            spawn_local(async move {
                match board_of(&id).await {
                    Ok(route) => set_board.set(Some(route)),
                    Err(problem) => set_problem.set(Some(problem)),
                }
            });
        }
    });
    let onclick = {
        let (results, shelf) = (results.clone(), source.shelf);
        let (progress, problem) = (progress.setter(), problem.setter());
        move |_| {
            let (results, progress, problem) = (results.clone(), progress.clone(), problem.clone());
            progress.set(Some("Making a copy…".to_owned()));
            spawn_local(async move {
                let done = rehearse(&results.study, shelf, |words| progress.set(Some(words))).await;
                progress.set(None);
                problem.set(done.map(|route| route.go()).err());
            });
        }
    };
    let reach = Reach::of(classroom.as_deref());
    html! {
        <section class="card stack">
            <h2>{"In class"}</h2>
            <div class="row">
                if let Some(route) = &*board {
                    <a class="button primary" href={route.clone()}>{"Open the class board"}</a>
                }
                <button type="button" {onclick} disabled={progress.is_some()}>{"Rehearse"}</button>
                <span role="status">{progress.as_deref().unwrap_or_default()}</span>
            </div>
            <p class="note">
                if results.study.is_rehearsal() {
                    {"This is a rehearsal: its people are simulated. Delete it when you are done."}
                } else {
                    {"A rehearsal fills a separate copy of this study with simulated people."}
                }
            </p>
            if let Some(route) = &*board {
                <ShareLink label="Read-only link to the board, for another computer" link={reach.link(route)} />
            }
            if let Some(problem) = &*problem {
                <Notice tone={Tone::Error}>{format!("That did not work: {problem}.")}</Notice>
            }
        </section>
    }
}
