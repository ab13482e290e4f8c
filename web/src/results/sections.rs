//! The sections of a report, in order, and the way to each.

use std::rc::Rc;

use analyst::{Choices, Report};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::answer::{Answer, Components, Tests};
use super::exports::Exports;
use super::loading::Desk;
use super::people::PeopleList;
use super::play::PlayResults;
use super::retune::RetuneForGroup;
use super::rules::{Rules, TableChoices};

/// The page is drawn in this many goes after the first, so that none keeps it busy for long.
const GOES: u32 = 5;

#[derive(Properties, PartialEq)]
pub struct SectionsProps {
    pub report: Rc<Report>,
    pub desk: Desk,
    pub choices: Choices,
    pub choose: Callback<Choices>,
    /// Files cannot know whether more people will take part, so the reader may say.
    pub from_files: bool,
}

#[component]
pub fn Sections(props: &SectionsProps) -> Html {
    let SectionsProps { report, desk, choices, choose, from_files } = props;
    let drawn = use_state(|| 0);
    let draw = drawn.setter();
    use_effect_with(*drawn, move |&drawn| {
        let next = (drawn < GOES).then(|| Timeout::new(0, move || draw.set(drawn + 1)));
        move || drop(next)
    });
    let closed = Choices { closed: true, ..choices.clone() };
    let on_close = from_files.then(|| choose.reform(move |()| closed.clone()));
    let analysed = report.analysis.analysed > 0;
    let has_people = report.analysis.flow.iter().any(|flow| flow.consented > 0);
    let contents = [
        ("Components", "components", analysed),
        ("Numbers", "numbers", analysed),
        ("Exclusions", "exclusions", true),
        ("Play", "play", analysed && report.study.is_some()),
        ("People", "people", has_people),
        ("Methods", "methods", true),
        ("Downloads", "downloads", true),
    ];
    html! {
        <>
            <nav class="row results-contents screen-only" aria-label="On this page">
                for (name, id, _) in contents.into_iter().filter(|(_, _, shown)| *shown) {
                    <button type="button" class="quiet" onclick={move |_| jump_to(id)}>{name}</button>
                }
            </nav>
            if *drawn >= 1 { <Answer {report} {on_close} /> }
            if report.study.is_none() { <TableChoices {report} choices={choices.clone()} {choose} /> }
            if *drawn >= 2 { <Components {report} /> }
            if *drawn >= 3 {
                <Tests {report} />
                <Rules {report} choices={choices.clone()} {choose} />
            }
            if *drawn >= 4 { <PlayResults {report} /> }
            if *drawn >= GOES {
                <RetuneForGroup {report} desk={desk.clone()} />
                if has_people { <PeopleList {report} desk={desk.clone()} /> }
                <section class="card">
                    {heading("methods", "Methods")}
                    <p class="results-prose">{&report.analysis.methods}</p>
                </section>
                <Exports {report} desk={desk.clone()} />
            }
        </>
    }
}

/// A heading that the list at the top leads to.
pub fn heading(id: &str, text: &str) -> Html {
    html! { <h2 id={format!("results-{id}")} tabindex="-1">{text}</h2> }
}

/// The address's `#` is taken, so a plain link cannot do this.
fn jump_to(id: &str) {
    if let Some(heading) = gloo::utils::document().get_element_by_id(&format!("results-{id}")) {
        heading.scroll_into_view();
        let _ = heading.unchecked_into::<HtmlElement>().focus();
    }
}
