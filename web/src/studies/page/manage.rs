//! What an owner does to a study and its records.

use std::rc::Rc;

use game::{Document, Problem};
use study::{Plan, Record, Results};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::files::{download, file_name};
use crate::browser::local_time;
use crate::chart::plural;
use crate::parts::{Confirm, Notice, Tone};
use crate::studies::draft::Draft;
use crate::studies::home_route;
use crate::studies::store::{Shelf, Source};

/// A study as the page last read it.
#[derive(Clone)]
pub struct Held {
    pub source: Source,
    pub results: Rc<Results>,
    pub reload: Callback<()>,
}

impl PartialEq for Held {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.results, &other.results) && self.reload == other.reload
    }
}

/// What came of the last thing that was tried. Empty text is a success that speaks for itself.
type Said = UseStateHandle<Result<&'static str, Problem>>;

impl Held {
    /// A callback that does a job on the study and reports on it.
    fn act<T>(
        &self,
        said: &Said,
        job: impl AsyncFn(Self) -> Result<&'static str, Problem> + Clone + 'static,
    ) -> Callback<T> {
        let (held, said) = (self.clone(), said.setter());
        Callback::from(move |_| {
            let (held, said, job) = (held.clone(), said.clone(), job.clone());
            spawn_local(async move { said.set(job(held).await) });
        })
    }

    fn file_name(&self, ending: &str) -> String {
        file_name(&self.results.study.protocol.title, ending)
    }
}

fn report(said: &Said) -> Html {
    match &**said {
        Ok("") => Html::default(),
        Ok(done) => html! { <Notice tone={Tone::Good}>{*done}</Notice> },
        Err(problem) => {
            html! { <Notice tone={Tone::Error}>{format!("That failed: {problem}.")}</Notice> }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct HeldProps {
    pub held: Held,
}

#[component]
pub fn Records(HeldProps { held }: &HeldProps) -> Html {
    let said: Said = use_state(|| Ok(""));
    // Read afresh: someone who is part-way through saves without changing the totals.
    let everything = held.act(&said, async |held: Held| {
        let json = held.source.results(drop).await?.to_json();
        download(&held.file_name("results.json"), "application/json", &json);
        Ok("")
    });
    let recruited = !held.results.study.protocol.recruiter.id_parameter.is_empty();
    let payees = held.act(&said, async move |held: Held| {
        let sheet = study::sheet::payees(&held.source.payees().await?);
        let name = if recruited { "recruiter-ids.csv" } else { "receipts.csv" };
        download(&held.file_name(name), "text/csv", &sheet);
        Ok("")
    });
    html! {
        <section class="card stack">
            <h2>{"Records"}</h2>
            <div class="row">
                <button type="button" onclick={everything}>{"Download everything (JSON)"}</button>
                <button type="button" onclick={payees}>
                    {if recruited { "Download recruiter IDs (CSV)" } else { "Download receipts (CSV)" }}
                </button>
            </div>
            {report(&said)}
            <p class="note">
                if recruited {
                    {"Only the CSV holds recruiter IDs, beside each person's receipt. Use it for payment. "}
                } else {
                    {"The CSV lists each person's receipt, and whether they finished. "}
                }
                {"Tables for R or a spreadsheet are with the "}
                <a href={held.source.results_route()}>{"results"}</a>{"."}
            </p>
        </section>
    }
}

#[component]
pub fn Erase(HeldProps { held }: &HeldProps) -> Html {
    let said: Said = use_state(|| Ok(""));
    let typed = use_state(String::new);
    let oninput = {
        let (typed, said) = (typed.setter(), said.setter());
        move |event: InputEvent| {
            typed.set(event.target_unchecked_into::<HtmlInputElement>().value());
            said.set(Ok(""));
        }
    };
    let receipt = typed.replace(|c: char| !c.is_ascii_alphanumeric(), "").to_ascii_uppercase();
    let found = held.results.records.iter().find(|record| Record::receipt(&record.key) == receipt);
    let gone = held.results.withdrawn.iter().any(|marker| Record::receipt(&marker.key) == receipt);
    let unasked = match held.source.shelf {
        Shelf::Collector => "People can also withdraw by themselves, with their private link.",
        Shelf::Browser => "Delete their file as well, since erasing reaches only this browser.",
    };
    let confirm = |record: &Record| {
        let key = record.key.clone();
        let erase = held.act(&said, async move |held: Held| {
            let erased = held.source.erase(&key).await;
            held.reload.emit(());
            erased.map(|()| "The record is erased.")
        });
        let warning = format!(
            "The record of the person who joined on {} will be erased for good. Files that were \
             downloaded or handed in, and backups, still hold it.",
            local_time(record.joined)
        );
        html! { <Confirm label="Erase this record" class="danger" {warning} yes="Yes, erase it" on_confirm={erase} /> }
    };
    html! {
        <section class="card stack">
            <h2>{"Withdrawals"}</h2>
            <div class="share">
                <label class="field">
                    <span>{"Receipt of someone who asks to withdraw"}</span>
                    <input type="text" autocomplete="off" spellcheck="false" placeholder="R and ten characters"
                        value={(*typed).clone()} {oninput} />
                </label>
                {for found.map(confirm)}
            </div>
            <p class="note" role="status">
                {match found {
                    _ if receipt.is_empty() || *said != Ok("") => unasked,
                    Some(_) => "There is a record with this receipt.",
                    None if gone => "That record has been erased already.",
                    None => "No record has this receipt.",
                }}
            </p>
            {report(&said)}
        </section>
    }
}

#[component]
pub fn Care(HeldProps { held }: &HeldProps) -> Html {
    let said: Said = use_state(|| Ok(""));
    let close = held.act(&said, async |held: Held| {
        let closed = held.source.close().await;
        held.reload.emit(());
        closed.map(|()| "")
    });
    let copy = held.act(&said, async |held: Held| {
        Draft::start(Plan::from(&held.results.study)).go();
        Ok("")
    });
    let save = held.act(&said, async |held: Held| {
        download(
            &held.file_name("toml"),
            "application/toml",
            &Plan::from(&held.results.study).to_toml(),
        );
        Ok("")
    });
    let delete = held.act(&said, async |held: Held| {
        held.source.delete().await?;
        home_route().redirect();
        Ok("")
    });
    let closing = match held.source.shelf {
        Shelf::Collector => {
            "Nobody new can join, and it cannot be reopened. People who have begun can finish."
        }
        Shelf::Browser => {
            "This marks its results as final, for good. The link itself cannot be switched off, so take \
             it down wherever you posted it."
        }
    };
    let deleting = format!(
        "The study and its {} will be erased for good. Download them first if you need them.",
        plural(held.results.records.len(), "record", "records")
    );
    html! {
        <section class="card stack">
            <h2>{"The study"}</h2>
            <div class="row">
                <button type="button" onclick={copy}>{"Copy to a draft"}</button>
                <button type="button" onclick={save}>{"Save as a file"}</button>
                if !held.results.closed {
                    <Confirm label="Close the study" warning={closing} yes="Yes, close it" on_confirm={close} />
                }
                <Confirm label="Delete the study" class="danger" warning={deleting} yes="Yes, delete it"
                    on_confirm={delete} />
            </div>
            {report(&said)}
        </section>
    }
}
