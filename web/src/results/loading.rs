//! Hands a study's records to the worker, and asks it for the analysis.

use std::rc::{Rc, Weak};

use analyst::{Analyst, Choices, Handle, Reply, Report, Request};
use game::{Document, Problem};
use gloo::file::File;
use study::{Results, table};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::route::Route;
use crate::browser::worker::{Fault, Worker};
use crate::studies::store::{Shelf, Source};

#[derive(Clone, PartialEq)]
pub enum Origin {
    /// With the number of times that it has been read again.
    Study(Source, u32),
    Files(Vec<File>, Box<table::Options>),
}

/// The worker that holds the records, for as long as the page shows them.
#[derive(Clone)]
pub struct Desk(Weak<Worker<Analyst>>, UseStateSetter<State>);

impl PartialEq for Desk {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

#[derive(Clone)]
pub enum State {
    /// How many records or files have been read.
    Loading(u32),
    Failed(String),
    /// A table that other options might make readable.
    Unreadable(Problem),
    Ready(Desk, Rc<Report>),
}

impl Desk {
    pub async fn ask(&self, request: Request) -> Result<Reply, String> {
        let reply = self.0.upgrade().ok_or("the records are being read again")?.call(&request);
        reply.await.map_err(|fault| {
            // The records went with the worker, so no part of the page can carry on.
            if matches!(fault, Fault::Crashed(_)) && self.0.strong_count() > 0 {
                self.1.set(State::Failed(fault.to_string()));
            }
            fault.to_string()
        })
    }

    /// Gives the last reply.
    async fn load(&self, origin: &Origin, progress: impl Fn(u32)) -> Result<Reply, String> {
        let told = |problem: Problem| problem.to_string();
        match origin {
            Origin::Study(source, _) if source.shelf == Shelf::Browser => {
                self.ask(Request::Json(source.results(drop).await.map_err(told)?.to_json())).await
            }
            Origin::Study(source, _) => {
                let mut after = String::new();
                while let Reply::Page(Some(last), read) =
                    self.ask(Request::Page(source.page(&after).await.map_err(told)?)).await?
                {
                    after = last;
                    progress(read);
                }
                self.ask(Request::Details(Box::new(source.details().await.map_err(told)?))).await
            }
            Origin::Files(files, options) => {
                let mut reply = Reply::Taken;
                for (read, file) in (0..).zip(files) {
                    let named = |why: String| format!("{}: {why}", file.name());
                    Results::check_size(file.size()).map_err(told).map_err(named)?;
                    let handle = Handle(AsRef::<web_sys::File>::as_ref(file).into());
                    let (alone, options) = (files.len() == 1, options.clone());
                    let request = Request::File { file: handle, alone, options };
                    reply = self.ask(request).await.map_err(named)?;
                    progress(read);
                }
                Ok(reply)
            }
        }
    }
}

/// What is shown stays until something newer is ready, so that a choice does not move the page.
/// The callback reads everything again, with a new worker.
#[hook]
pub fn use_desk(origin: &Origin, choices: &Choices) -> (State, Callback<()>) {
    let tries = use_state(|| 0_u32);
    let state = use_state(|| State::Loading(0));
    let loaded = use_state(|| None::<Desk>);
    let first = matches!(*state, State::Loading(_));
    let (show, set_loaded) = (state.setter(), loaded.setter());
    use_effect_with((origin.clone(), *tries), move |(origin, _)| {
        let (origin, worker) = (origin.clone(), Rc::new(Worker::spawn()));
        let desk = Desk(Rc::downgrade(&worker), show.clone());
        spawn_local(async move {
            let progress = |read| _ = first.then(|| show.set(State::Loading(read)));
            match desk.load(&origin, progress).await {
                _ if desk.0.strong_count() == 0 => {}
                Ok(Reply::Unreadable(problem)) => show.set(State::Unreadable(problem)),
                Ok(_) => set_loaded.set(Some(desk)),
                Err(why) => show.set(State::Failed(why)),
            }
        });
        move || drop(worker)
    });
    let show = state.setter();
    use_effect_with(((*loaded).clone(), choices.clone()), move |(desk, choices)| {
        let (Some(desk), choices) = (desk.clone(), choices.clone()) else { return };
        spawn_local(async move {
            match desk.ask(Request::Analyse(choices)).await {
                _ if desk.0.strong_count() == 0 => {}
                Ok(Reply::Report(report)) => show.set(State::Ready(desk, report.into())),
                Ok(_) => {}
                Err(why) => show.set(State::Failed(why)),
            }
        });
    });
    let show = state.setter();
    let read_again = move |()| {
        show.set(State::Loading(0));
        loaded.set(None);
        tries.set(*tries + 1);
    };
    ((*state).clone(), read_again.into())
}

/// The exclusion rules are kept in the address, so that a reload or a link shows the same results.
#[hook]
pub fn use_choices() -> (Choices, Callback<Choices>) {
    let choices = use_state(|| Choices {
        exclusions: Route::current().get("exclude").and_then(|keys| keys.parse().ok()),
        ..Choices::default()
    });
    let choose = use_callback(choices.setter(), |chosen: Choices, choices| {
        if let Some(exclusions) = &chosen.exclusions {
            Route::current().with("exclude", exclusions).remember();
        }
        choices.set(chosen);
    });
    ((*choices).clone(), choose)
}
