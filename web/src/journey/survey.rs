use std::rc::Rc;

use study::history::{Entry, Survey};
use study::{Form, Ratings};
use yew::prelude::*;

use super::{comparison_of, runs};
use crate::parts::Choice;
use crate::shell::{Missing, Page, Width};
use crate::survey::Statements;

#[derive(Properties, PartialEq)]
pub struct SurveyScreenProps {
    pub id: String,
}

/// The survey after a run, which leads on to its comparison.
#[component]
pub fn SurveyScreen(props: &SurveyScreenProps) -> Html {
    let entry = use_memo((), |()| runs::get(&props.id));
    let Some(entry) = &*entry else { return html! { <Missing /> } };
    if entry.is_masked() || !entry.is_over() {
        // The comparison sends such a run on to its next step.
        comparison_of(entry).redirect();
        return Html::default();
    }
    html! {
        <Page title="Survey" width={Width::Narrow}>
            <h1>{"How was it?"}</h1>
            <RunSurvey entry={entry.clone()} done_label="See how you compare"
                on_done={|entry| comparison_of(&entry).go()} />
            <p class="survey-skip"><a href={comparison_of(entry)}>{"Skip the survey"}</a></p>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct RunSurveyProps {
    pub entry: Entry,
    /// A form that must be used, so that two runs are rated alike.
    #[prop_or_default]
    pub form: Option<Form>,
    pub done_label: AttrValue,
    pub on_done: Callback<Entry>,
}

/// Asks the statements about one run, and stores each answer as it is given.
#[component]
pub(super) fn RunSurvey(props: &RunSurveyProps) -> Html {
    const FORMS: [Form; 2] = [Form::Short, Form::Full];
    let run = runs::use_open(&props.entry);
    let full = use_memo((), |()| Form::Full.questionnaire());
    // Answers are held on the full form, so that none is lost by looking at the short one.
    let given = use_state(|| match &props.entry.survey {
        Some(survey) => full.carry_over(&survey.form.questionnaire(), &survey.ratings),
        None => vec![None; full.items.len()],
    });
    let form = use_state(|| {
        props.form.or(props.entry.survey.as_ref().map(|s| s.form)).unwrap_or(Form::Short)
    });
    let questionnaire: Rc<_> = use_memo(*form, |form| form.questionnaire());
    let ratings = questionnaire.carry_over(&full, &given);

    let store = {
        let (run, form) = (run.clone(), *form);
        move |ratings: Ratings, done: bool| {
            run.change(|entry| {
                let done = done || entry.survey.as_ref().is_some_and(|s| s.done && s.form == form);
                entry.survey = Some(Survey { form, ratings, done });
            });
        }
    };
    let on_change = {
        let (store, given, questionnaire) = (store.clone(), given.clone(), questionnaire.clone());
        move |ratings: Ratings| {
            let changed = full.carry_over(&questionnaire, &ratings);
            given.set(changed.iter().zip(&*given).map(|(new, old)| new.or(*old)).collect());
            store(ratings, false);
        }
    };
    let on_done = {
        let ratings = ratings.clone();
        props.on_done.reform(move |()| {
            store(ratings.clone(), true);
            run.entry()
        })
    };
    let selected = FORMS.iter().position(|option| option == &*form);
    html! {
        <div class="stack">
            if props.form.is_none() {
                <Choice label="Number of statements" {selected} on_change={move |index| form.set(FORMS[index])}
                    options={vec![AttrValue::from("Short: 14"), AttrValue::from("Full: 33")]} />
            }
            <Statements key={questionnaire.name.clone()} questionnaire={questionnaire.clone()} {ratings} {on_change}
                done_label={&props.done_label} {on_done} />
        </div>
    }
}
