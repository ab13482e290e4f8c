//! The class board: a study as a projector shows it, while a class takes part.

mod card;
mod charts;

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use gloo::utils::document;
use study::board::Board;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

pub use self::card::BoardCard;
use crate::browser::api::{Failure, Request};
use crate::browser::route::Route;
use crate::chart::count;
use crate::parts::{Confirm, Figures, Notice, Reach, Tone};
use crate::shell::{Page, Width};
use crate::studies::store::{Shelf, Source};
use crate::studies::{Qr, token};

const POLL_MS: u32 = 1_500;

/// The board as it last came, and why the latest request failed, if it did.
#[hook]
fn use_board(id: AttrValue) -> (Option<Board>, Option<Failure>) {
    let (board, failure) = (use_state_eq(|| None), use_state_eq(|| None));
    let (set_board, set_failure) = (board.setter(), failure.setter());
    use_effect_with(id, move |id| {
        let mut key = Route::current().get("key").unwrap_or_default();
        key.retain(|c| c.is_ascii_alphanumeric());
        let request = Request::get(&format!("boards/{id}")).bearer(&key);
        let watching = Rc::new(Cell::new(true));
        let still = watching.clone();
        spawn_local(async move {
            while still.get() {
                let reply = request.json::<Board>().await;
                set_failure.set(reply.as_ref().err().cloned());
                match reply {
                    Ok(board) => set_board.set(Some(board)),
                    Err(failure) if failure.is_passing() => {}
                    Err(_) => return set_board.set(None),
                }
                TimeoutFuture::new(POLL_MS).await;
            }
        });
        move || watching.set(false)
    });
    ((*board).clone(), (*failure).clone())
}

#[derive(Properties, PartialEq)]
pub struct ClassBoardProps {
    /// The study's.
    pub id: AttrValue,
}

#[component]
pub fn ClassBoard(ClassBoardProps { id }: &ClassBoardProps) -> Html {
    let (board, failure) = use_board(id.clone());
    let Some(board) = board else {
        return html! {
            <Page title="Class board" width={Width::Narrow} sealed=true>
                <h1>{"Class board"}</h1>
                if let Some(failure) = failure {
                    <Notice tone={Tone::Error}>{format!("This board cannot be shown: {failure}.")}</Notice>
                } else {
                    <p role="status">{"Loading…"}</p>
                }
            </Page>
        };
    };
    let figures =
        [(board.joined, "joined"), (board.playing, "playing"), (board.finished, "finished")]
            .map(|(number, label)| (count(number.into()), label));
    html! {
        <Page title="Class board" width={Width::Game} sealed=true>
            <div class="class-board">
                <header>
                    <h1>{&board.title}</h1>
                    <Controls id={id.clone()} revealed={board.revealed} playing={board.playing} />
                </header>
                <section class="class-door" aria-label="Joining">
                    {door(&board)}
                    <div role="status"><Figures figures={figures.to_vec()} /></div>
                    if failure.is_some() {
                        <Notice tone={Tone::Warning}>{"The collector is not answering. Trying again…"}</Notice>
                    }
                </section>
                {charts::charts(&board)}
            </div>
        </Page>
    }
}

fn door(board: &Board) -> Html {
    if board.closed {
        return html! { <p class="class-address">{"This study has closed."}</p> };
    }
    let here =
        || Route::default().link().trim_end_matches("#/").trim_end_matches("index.html").to_owned();
    let site = board.classroom.clone().unwrap_or_else(here);
    let local = matches!(Reach::of(board.classroom.as_deref()), Reach::ThisComputer);
    html! {
        <>
            <Qr link={format!("{site}{}", board.short)} />
            <p class="class-address">{site.trim_start_matches("http://")}<wbr /><b>{&board.short}</b></p>
            if local {
                <p class="class-note">
                    {"Phones cannot reach this address. Start Playtune with "}<code>{"--classroom"}</code>{"."}
                </p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ControlsProps {
    id: AttrValue,
    revealed: bool,
    playing: u32,
}

/// Only a tab that holds the owner's token gets more than the full screen.
#[component]
fn Controls(ControlsProps { id, revealed, playing }: &ControlsProps) -> Html {
    let refusal = use_state(|| None::<Failure>);
    let send = |method: &'static str| {
        let request =
            Request::new(method, &format!("studies/{id}/board/reveal")).bearer(&token::get());
        let refusal = refusal.setter();
        Callback::from(move |()| {
            let (request, refusal) = (request.clone(), refusal.clone());
            spawn_local(async move { refusal.set(request.text().await.err()) });
        })
    };
    let full_screen = |_| match document().fullscreen_element() {
        Some(_) => document().exit_fullscreen(),
        None => drop(document().document_element().map(|root| root.request_fullscreen())),
    };
    let study = Source { shelf: Shelf::Collector, id: id.to_string() }.route();
    html! {
        <div class="row">
            if !token::get().is_empty() {
                if *revealed {
                    <button type="button" onclick={send("DELETE").reform(drop)}>{"Hide the arms"}</button>
                } else if *playing > 0 {
                    <Confirm label="Reveal the arms" yes="Reveal" on_confirm={send("PUT")}
                        warning="Not everyone has finished. Whoever sees the arms now is no longer blind." />
                } else {
                    <button type="button" class="primary" onclick={send("PUT").reform(drop)}>
                        {"Reveal the arms"}
                    </button>
                }
                <a class="button" href={study}>{"Study page"}</a>
            }
            <button type="button" onclick={full_screen}>{"Full screen"}</button>
            if let Some(refusal) = &*refusal {
                <Notice tone={Tone::Error}>{format!("Nothing changed: {refusal}.")}</Notice>
            }
        </div>
    }
}
