//! The editor of a draft. Every keystroke is kept, and checked.

mod arms;
mod fields;
mod judging;
mod opening;
mod people;
mod survey;

use std::rc::Rc;

use game::{Document, Problem};
use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use self::arms::Arms;
use self::fields::{Change, Fields};
use self::opening::Opening;
use self::survey::Survey;
use super::draft::Draft;
use super::home_route;
use crate::browser::files;
use crate::chart::plural;
use crate::shell::{Page, Width};

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub id: String,
}

#[component]
pub fn Editor(props: &EditorProps) -> Html {
    let (id, redraw) = (props.id.clone(), use_force_update());
    let kept = use_mut_ref(|| true);
    let opening = use_state(|| false);
    // Storage holds the only copy, so the same draft in another tab stays in step with this one.
    use_effect_with((), {
        let redraw = redraw.clone();
        move |()| {
            let listener = EventListener::new(&window(), "storage", move |_| redraw.force_update());
            move || drop(listener)
        }
    });
    let draft = match Draft::load(&id) {
        Some(Ok(draft)) => Rc::new(draft),
        other => return missing(other.and_then(Result::err)),
    };
    let on_change = Callback::from({
        let (id, kept) = (id.clone(), kept.clone());
        move |change: Change| {
            if let Some(Ok(mut draft)) = Draft::load(&id) {
                change(&mut draft);
                *kept.borrow_mut() = draft.save(&id);
            }
            redraw.force_update();
        }
    });
    let (ready, faults) = match draft.review() {
        Ok((plan, study)) => (Some((Rc::new(plan), Rc::new(study))), Vec::new()),
        Err(faults) => (None, faults),
    };
    let (plan, study) = ready.unzip();
    let status = match faults.iter().find(|fault| fault.field.is_empty()) {
        Some(fault) => fault.to_string(),
        None if !faults.is_empty() => format!("{} to fix", plural(faults.len(), "thing", "things")),
        None => "Ready to open".to_owned(),
    };
    let fields = Fields { draft, faults: faults.into(), on_change };
    let open = {
        let (opening, ready) = (opening.setter(), plan.is_some());
        move |_| if ready { opening.set(true) } else { show_first_fault() }
    };
    let save = {
        let plan = plan.clone();
        move |_| match &plan {
            Some(plan) => {
                let name = files::file_name(&plan.protocol.title, "toml");
                files::download(&name, "application/toml", &plan.to_toml());
            }
            None => show_first_fault(),
        }
    };
    let kept = *kept.borrow() && !crate::browser::storage::has_unsaved();
    html! {
        <Page title="Draft study" width={Width::Narrow}>
            <a href={home_route()}>{"All studies"}</a>
            <h1>{"Draft study"}</h1>
            <p class="lead">
                {"Change what you like, or open it as it is. "}
                if kept { {"This browser keeps the draft as you type."} }
            </p>
            <div class="stack studies-editor">
                <Arms fields={fields.clone()} {study} />
                {people::texts(&fields)}
                {people::questions(&fields)}
                <Survey fields={fields.clone()} />
                {judging::judging(&fields)}
                {people::recruiting(&fields)}
            </div>
            <div class="studies-bar">
                <span role="status" class={classes!(plan.is_none().then_some("studies-fault"))}>{status}</span>
                <button type="button" onclick={save}>{"Save as a file"}</button>
                <button type="button" class="primary" onclick={open}>{"Open the study"}</button>
            </div>
            if let Some(plan) = plan.filter(|_| *opening) {
                <Opening {plan} draft={id} on_close={move |()| opening.set(false)} />
            }
        </Page>
    }
}

fn show_first_fault() {
    if let Ok(Some(control)) = document().query_selector(".studies-editor [aria-invalid=true]") {
        let _ = control.unchecked_into::<HtmlElement>().focus();
    }
}

fn missing(problem: Option<Problem>) -> Html {
    html! {
        <Page title="No such draft" width={Width::Narrow}>
            <h1>{"That draft is not here"}</h1>
            <p>{problem.map_or_else(
                || "It has been opened or deleted, or was written in another browser.".to_owned(),
                |problem| format!("It cannot be read: {problem}"),
            )}</p>
            <a class="button primary" href={home_route()}>{"All studies"}</a>
        </Page>
    }
}
