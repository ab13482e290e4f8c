//! A questionnaire's statements, each with its row of answers.

use std::rc::Rc;

use study::{Answers, Questionnaire, Ratings};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::parts::{Notice, Tone};

#[derive(Properties, PartialEq)]
pub struct StatementsProps {
    pub questionnaire: Rc<Questionnaire>,
    pub ratings: Ratings,
    pub on_change: Callback<Ratings>,
    /// One for each open question.
    #[prop_or_default]
    pub texts: Vec<String>,
    /// Called with an open question's index and its new answer.
    #[prop_or_default]
    pub on_write: Callback<(usize, String)>,
    pub done_label: AttrValue,
    pub on_done: Callback<()>,
}

/// A question that is answered in the person's own words.
pub fn own_words(question: &str, answer: &str, on_write: Callback<String>) -> Html {
    let written = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();
    html! {
        <label class="statement own-words">
            {question}
            <textarea rows="3" dir="auto" autocomplete="off" maxlength={Answers::LONGEST_TEXT.to_string()}
                value={answer.to_owned()} oninput={on_write.reform(written)} />
        </label>
    }
}

/// Nobody is made to answer: gaps are pointed out once, and can then be left.
#[component]
pub fn Statements(props: &StatementsProps) -> Html {
    let list = use_node_ref();
    let reminded = use_state(|| false);
    let Questionnaire { instruction, scale, items, open, .. } = &*props.questionnaire;
    let missing = props.ratings.iter().filter(|rating| rating.is_none()).count();

    let submit = {
        let (list, reminded, on_done) = (list.clone(), reminded.clone(), props.on_done.clone());
        move |_| {
            if missing == 0 || *reminded {
                return on_done.emit(());
            }
            reminded.set(true);
            let gap = list
                .cast::<Element>()
                .and_then(|list| list.query_selector(".unanswered input").ok()?);
            let _ = gap.map(|gap| gap.unchecked_into::<HtmlElement>().focus());
        }
    };
    let answer = |index: usize, value: i32, label: &String| {
        let mut ratings = props.ratings.clone();
        let checked = ratings[index].replace(value) == Some(value);
        html! {
            <label>
                <input type="radio" name={format!("item-{index}")} {checked}
                    onchange={props.on_change.reform(move |_| ratings.clone())} />
                <span>{label}</span>
            </label>
        }
    };
    html! {
        <div class={classes!("survey", reminded.then_some("reminded"), (scale.labels.len() > 5).then_some("long-scale"))}>
            <p class="lead">{instruction}</p>
            <div ref={list}>
                for (index, item) in items.iter().enumerate() {
                    <fieldset class={classes!("statement", props.ratings[index].is_none().then_some("unanswered"))}>
                        <legend><span class="statement-number">{index + 1}</span>{&item.text}</legend>
                        <div class="answers">
                            for (value, label) in (scale.lowest..).zip(&scale.labels) {
                                {answer(index, value, label)}
                            }
                        </div>
                    </fieldset>
                }
                for (index, (question, text)) in open.iter().zip(&props.texts).enumerate() {
                    {own_words(question, text, props.on_write.reform(move |text| (index, text)))}
                }
            </div>
            <div class="survey-bar">
                if *reminded && missing > 0 {
                    <Notice tone={Tone::Warning}>
                        {format!("{missing} left unanswered, marked with a dashed line. You may leave them.")}
                    </Notice>
                }
                <label>
                    {format!("{} of {} answered", items.len() - missing, items.len())}
                    <progress max={items.len().to_string()} value={(items.len() - missing).to_string()} />
                </label>
                <button class={classes!((missing == 0).then_some("primary"))} onclick={submit}>
                    if *reminded && missing > 0 { {"Continue anyway"} } else { {&props.done_label} }
                </button>
            </div>
        </div>
    }
}
