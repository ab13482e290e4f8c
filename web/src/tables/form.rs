use game::{Document, Problem};
use gloo::file::File;
use study::table::Options;
use study::{Design, Form, Questionnaire};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::files;
use crate::parts::{Choice, Notice, OpenFile, Tone};

#[derive(Properties, PartialEq)]
pub struct ImportFormProps {
    pub options: Options,
    /// Read the table again with these.
    pub on_change: Callback<Options>,
    /// Why the table was refused, if it was. The form shows it, and unfolds if it can help.
    #[prop_or_default]
    pub problem: Option<Problem>,
}

/// Asks what a table of answers cannot say for itself.
#[component]
pub fn ImportForm(props: &ImportFormProps) -> Html {
    let ImportFormProps { options, on_change, problem } = props;
    let unreadable = use_state(|| None::<String>);
    let asked = problem.as_ref().map_or("", |problem| &problem.field);
    let changed = |change: &dyn Fn(&mut Options)| {
        let mut options = options.clone();
        change(&mut options);
        options
    };
    let choice = |label: &'static str, choices: Vec<(String, Options)>| {
        let selected = choices.iter().position(|(_, choice)| choice == options);
        let names: Vec<AttrValue> = choices.iter().map(|(name, _)| name.clone().into()).collect();
        let on_change = on_change.reform(move |index: usize| choices[index].1.clone());
        html! { <Choice {label} options={names} {selected} {on_change} /> }
    };
    let text =
        |name: &str, label: &str, usual: &'static str, field: fn(&mut Options) -> &mut String| {
            let (value, options) = (field(&mut options.clone()).clone(), options.clone());
            let onchange = on_change.reform(move |event: Event| {
                let mut options = options.clone();
                let typed = event.target_unchecked_into::<HtmlInputElement>().value();
                *field(&mut options) = typed.trim().to_owned();
                options
            });
            html! {
                <label class="field">
                    <span>{label}</span>
                    <input type="text" {value} placeholder={usual} {onchange}
                        aria-invalid={(asked == name).then_some("true")}
                        aria-describedby={(asked == name).then_some("table-problem")} />
                </label>
            }
        };

    let mut forms = vec![
        ("Detect", None),
        ("Short form", Some(Form::Short.questionnaire())),
        ("Full form", Some(Form::Full.questionnaire())),
    ];
    if let Some(own) = &options.questionnaire
        && forms.iter().all(|(_, form)| form.as_ref() != Some(own))
    {
        forms.push((&own.name, Some(own.clone())));
    }
    let forms = forms
        .into_iter()
        .map(|(name, form)| (name.to_owned(), changed(&|o| o.questionnaire = form.clone())));
    let own_lowest = options.questionnaire.as_ref().map(|own| own.scale.lowest);
    let own_lowest = own_lowest.filter(|lowest| !(0..=1).contains(lowest));
    let codings = [None, Some(0), Some(1)].into_iter().chain(own_lowest.map(Some)).map(|lowest| {
        let name = lowest.map_or("Detect".to_owned(), |lowest| format!("From {lowest}"));
        (name, changed(&|o| o.lowest = lowest))
    });
    let designs = [
        ("Detect", None),
        ("One arm (between)", Some(Design::Between)),
        ("Every arm (within)", Some(Design::Within)),
    ]
    .map(|(name, design)| (name.to_owned(), changed(&|o| o.design = design)));

    let on_open = {
        let (options, on_change, unreadable) =
            (options.clone(), on_change.clone(), unreadable.setter());
        move |chosen: Vec<File>| {
            let (options, on_change, unreadable) =
                (options.clone(), on_change.clone(), unreadable.clone());
            spawn_local(async move {
                let read = files::read(&chosen[0], Questionnaire::from_toml).await;
                unreadable.set(read.as_ref().err().map(|p| format!("{}: {p}", chosen[0].name())));
                if let Ok(own) = read {
                    on_change.emit(Options { questionnaire: Some(own), ..options });
                }
            });
        }
    };

    html! {
        <div>
            if let Some(problem) = problem {
                <Notice tone={Tone::Error}>
                    <p id="table-problem">{format!("The table was not read: {}.", problem.message)}</p>
                </Notice>
            }
            <details class="card results-choices" open={!asked.is_empty() || *options != Options::default()}>
                <summary>{"How to read this table"}</summary>
                <div class="stack">
                    <div class="columns" style="--column: 14rem; align-items: end">
                        {text("arm", "Column with the arm", "arm", |o| &mut o.arm)}
                        {text("participant", "Column with the person's ID", "participant", |o| &mut o.participant)}
                        {text("items", "Statements: prefix, or list of columns", "q", |o| &mut o.items)}
                        {text("missing", "Further codes for a missing answer", "such as -1, skipped", |o| &mut o.missing)}
                    </div>
                    <div class="row" style="align-items: end; gap: var(--gap)">
                        {choice("The answers are numbered", codings.collect())}
                        {choice("Each person played", designs.into())}
                        {choice("Questionnaire", forms.collect())}
                        <OpenFile label="Load a questionnaire" accept=".toml" {on_open} />
                    </div>
                    if let Some(message) = &*unreadable { <Notice tone={Tone::Error}>{message}</Notice> }
                </div>
            </details>
        </div>
    }
}
