//! The questionnaire, and what is added to it.

use game::Document;
use gloo::file::File;
use study::{Form, Questionnaire};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::fields::{Fields, Label, section};
use crate::browser::files;
use crate::parts::{Choice, Fold, Notice, OpenFile, Tone};
use crate::studies::draft::Attention;

const FORMS: [Form; 2] = [Form::Short, Form::Full];
const MOST_ITEMS: usize = 200;
const MOST_OPEN: usize = 20;

#[derive(Properties, PartialEq)]
pub struct SurveyProps {
    pub fields: Fields,
}

#[component]
pub fn Survey(SurveyProps { fields }: &SurveyProps) -> Html {
    let (draft, questionnaire) = (&fields.draft, &fields.draft.questionnaire);
    let refusal = use_state(|| None::<String>);
    let load = {
        let (refusal, adopt) = (refusal.setter(), fields.edit(|draft, own| draft.adopt(own)));
        move |files: Vec<File>| {
            let (refusal, adopt) = (refusal.clone(), adopt.clone());
            spawn_local(async move {
                let read = files::read(&files[0], Questionnaire::from_toml)
                    .await
                    .map(|own| adopt.emit(own));
                refusal.set(read.err().map(|problem| format!("{}: {problem}", files[0].name())));
            });
        }
    };
    let save = {
        let own = questionnaire.clone();
        move |_| {
            files::download(
                &files::file_name(&own.name, "toml"),
                "application/toml",
                &own.to_toml(),
            )
        }
    };
    let forms: Vec<AttrValue> = vec!["Short, 14 statements".into(), "Full, 33 statements".into()];
    let form = draft.form();
    let room = questionnaire.items.len() + draft.attention.len() < MOST_ITEMS;
    let add_attention = fields.button("Add an attention item", room, |draft| {
        let answer = draft.questionnaire.scale.labels[1].clone();
        let text = format!("To show that you are reading, choose “{answer}” here.");
        draft.attention.push(Attention { text, answer });
    });
    let add_open =
        fields.button("Add a free-text question", draft.open.len() < MOST_OPEN, |draft| {
            let usual = draft
                .open
                .is_empty()
                .then_some("Is there anything else you would like to say about the game?");
            draft.open.push(usual.unwrap_or_default().to_owned());
        });
    section(
        "Survey",
        html! {
            <>
                <Choice label="GEQ-style questionnaire" options={forms}
                    selected={FORMS.iter().position(|other| Some(*other) == form)}
                    on_change={fields.edit(|draft, index: usize| draft.adopt(FORMS[index].questionnaire()))} />
                <div>
                    <Fold label={format!("{}: {} statements", questionnaire.name, questionnaire.items.len())}>
                        <ol>for item in &questionnaire.items { <li>{&item.text}</li> }</ol>
                    </Fold>
                    <p class="note">{&questionnaire.caveat}</p>
                </div>
                <div class="row">
                    <OpenFile label="Load your own questionnaire" accept=".toml" on_open={load} />
                    <button type="button" class="quiet" onclick={save}>{"Save this one to start from"}</button>
                </div>
                if let Some(refusal) = &*refusal { <Notice tone={Tone::Error}>{refusal}</Notice> }
                for index in 0..draft.attention.len() { {attention(fields, index)} }
                for index in 0..draft.open.len() { {free_text(fields, index)} }
                <div class="row">{add_attention}{add_open}</div>
            </>
        },
    )
}

fn attention(fields: &Fields, index: usize) -> Html {
    let (item, questionnaire) = (&fields.draft.attention[index], &fields.draft.questionnaire);
    let number = questionnaire.items.len() + index + 1;
    let [text, expect] =
        ["text", "expect"].map(|key| format!("questionnaire.items[{number}].{key}"));
    let labels = questionnaire.scale.labels.clone();
    let chosen = labels.iter().position(|label| *label == item.answer);
    html! {
        <fieldset class="studies-item">
            <legend>{format!("Attention item {}", index + 1)}</legend>
            {fields.text(Label("Statement", &text, ""), 1, &item.text, move |draft, text| {
                draft.attention[index].text = text;
            })}
            {fields.select(Label("The answer that passes", &expect, ""), labels, chosen, move |draft, chosen| {
                let (item, answer) = (&mut draft.attention[index], &draft.questionnaire.scale.labels[chosen]);
                item.text = item.text.replace(&format!("“{}”", item.answer), &format!("“{answer}”"));
                item.answer.clone_from(answer);
            })}
            <div>{fields.remove(format!("attention item {}", index + 1), move |draft| _ = draft.attention.remove(index))}</div>
        </fieldset>
    }
}

fn free_text(fields: &Fields, index: usize) -> Html {
    let (number, text) = (index + 1, &fields.draft.open[index]);
    let field = format!("questionnaire.open[{number}]");
    html! {
        <fieldset class="studies-item">
            <legend>{format!("Free-text question {number}")}</legend>
            {fields.text(Label("Wording", &field, ""), 1, text, move |draft, text| draft.open[index] = text)}
            <div>{fields.remove(format!("free-text question {number}"), move |draft| _ = draft.open.remove(index))}</div>
        </fieldset>
    }
}
