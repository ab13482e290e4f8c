//! What participants read and are asked before they play, and where they come from.

use study::Question;
use yew::prelude::*;

use super::fields::{Fields, Label, section};
use crate::browser::route::Route;
use crate::parts::{Choice, ShareLink};
use crate::studies::review::options;
use crate::studies::service::Service;

const MOST_QUESTIONS: usize = 30;

pub fn texts(fields: &Fields) -> Html {
    let protocol = &fields.draft.protocol;
    let title = Label(
        "Title",
        "protocol.title",
        "Participants see it, so it should not give the arms away.",
    );
    let information = Label(
        "Information",
        "protocol.information",
        "Add who runs the study, how to reach you, how long you keep the data, and any ethics approval.",
    );
    let consent = Label("Consent", "protocol.consent", "");
    let debrief =
        Label("Debrief", "protocol.debrief", "Shown at the end, when the blind is lifted.");
    section(
        "What people read",
        html! {
            <>
                {fields.text(title, 1, &protocol.title, |draft, text| draft.protocol.title = text)}
                {fields.text(information, 11, &protocol.information, |draft, text| draft.protocol.information = text)}
                {fields.text(consent, 4, &protocol.consent, |draft, text| draft.protocol.consent = text)}
                {fields.text(debrief, 7, &protocol.debrief, |draft, text| draft.protocol.debrief = text)}
            </>
        },
    )
}

pub fn questions(fields: &Fields) -> Html {
    let questions = &fields.draft.protocol.questions;
    let add = fields.button("Add a question", questions.len() < MOST_QUESTIONS, |draft| {
        draft.protocol.questions.push(Question {
            text: String::new(),
            options: vec![],
            admit: vec![],
        });
    });
    section(
        "Screening and background",
        html! {
            <>
                for index in 0..questions.len() { {question(fields, index)} }
                <div class="row">
                    {add}<span class="note">{"Everyone is also asked whether they have played this game before."}</span>
                </div>
            </>
        },
    )
}

fn question(fields: &Fields, index: usize) -> Html {
    let (question, number) = (&fields.draft.protocol.questions[index], index + 1);
    let [text, choices, admit] =
        ["text", "options", "admit"].map(|key| format!("protocol.questions[{number}].{key}"));
    // An answer that admits stays in view after its option is reworded, until it is unticked.
    let mut answers = options(question);
    answers.extend(question.admit.iter().filter(|a| !options(question).contains(a)).cloned());
    let tick = |answer: &String| {
        let (checked, toggled) = (question.admit.contains(answer), answer.clone());
        let onchange = fields.edit(move |draft, _: Event| {
            let admit = &mut draft.protocol.questions[index].admit;
            admit.retain(|other| *other != toggled);
            admit.extend((!checked).then(|| toggled.clone()));
        });
        let stale = !options(question).contains(answer);
        html! {
            <label class="studies-tick">
                <input type="checkbox" {checked} {onchange} aria-invalid={stale.to_string()} />{answer}
            </label>
        }
    };
    let choices =
        Label("Options", &choices, "One on each line. With none, people type their answer.");
    html! {
        <fieldset class="studies-item">
            <legend>{format!("Question {number}")}</legend>
            {fields.text(Label("Question", &text, ""), 1, &question.text, move |draft, text| {
                draft.protocol.questions[index].text = text;
            })}
            {fields.text(choices, 3, &question.options.join("\n"), move |draft, text| {
                draft.protocol.questions[index].options = text.split('\n').map(str::to_owned).collect();
            })}
            if !answers.is_empty() {
                <fieldset class="choice">
                    <legend>{"Admit only people who answer"}</legend>
                    <p class="row">{for answers.iter().map(tick)}</p>
                </fieldset>
                {fields.remarks(&admit, "With none ticked, everyone is admitted.")}
            }
            <div>{fields.remove(format!("question {number}"), move |draft| _ = draft.protocol.questions.remove(index))}</div>
        </fieldset>
    }
}

pub fn recruiting(fields: &Fields) -> Html {
    let (service, recruiter) = (fields.draft.service, &fields.draft.protocol.recruiter);
    let names = Service::ALL.map(|service| service.name().into()).to_vec();
    let url_help = match service {
        Service::Prolific => {
            "Copy it from your study's completion settings on Prolific. It looks like \
             https://app.prolific.com/submissions/complete?cc=C1A2B3C4."
        }
        Service::Sona => {
            "Copy the client-side one from SONA's Study Information page. Leave its XXXX as it is."
        }
        Service::None | Service::Other => "Where people go at the end. {id} stands for their ID.",
    };
    let url = Label("Completion URL", "protocol.recruiter.completion_url", url_help);
    let code = Label(
        "Completion code",
        "protocol.recruiter.completion_code",
        if service == Service::Prolific {
            "Leave it empty to use the one in the URL."
        } else {
            "Optional."
        },
    );
    let parameter = Label(
        "ID parameter",
        "protocol.recruiter.id_parameter",
        "The name under which the service adds each person's ID to the link. Empty for none.",
    );
    let stand_in = service.entry(&Route::to("").link(), &service.settle(recruiter));
    section(
        "Recruiting service",
        html! {
            <>
                <Choice label="People come from" options={names}
                    selected={Service::ALL.iter().position(|other| *other == service)}
                    on_change={fields.edit(|draft, index: usize| draft.service = Service::ALL[index])} />
                if service == Service::Sona {
                    <ShareLink label="SONA shows a completion URL only once it has a Study URL. Give it this for now"
                        link={stand_in} />
                }
                if service == Service::Other {
                    {fields.text(parameter, 1, &recruiter.id_parameter, |draft, text| {
                        draft.protocol.recruiter.id_parameter = text;
                    })}
                }
                if service != Service::None {
                    {fields.text(url, 1, &recruiter.completion_url, |draft, text| {
                        draft.protocol.recruiter.completion_url = text;
                    })}
                    {fields.text(code, 1, &recruiter.completion_code, |draft, text| {
                        draft.protocol.recruiter.completion_code = text;
                    })}
                    <p class="note">{"Opening the study gives you the link to paste into the service."}</p>
                }
            </>
        },
    )
}
