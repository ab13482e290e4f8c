//! The end: the completion code once it is earned, what the study was about, and how it went.

use std::rc::Rc;

use study::wire::Admission;
use study::{Completion, Maker, Work};
use yew::prelude::*;

use super::Studied;
use super::desk::Desk;
use super::frame::{STRANDED, action, hand_in, later_withdrawal, receipt, step_sheet, with};
use super::prose::prose;
use super::round::{StepProps, play_of, use_run};
use super::visit::Visit;
use crate::browser::route::Route;

pub fn view<S: Studied>(desk: &Rc<Desk>) -> Html {
    let visit = desk.visit();
    let Some(admission) = &visit.admission else { return Html::default() };
    let completion = match desk.source.study() {
        Some(study) => (visit.downloaded || desk.source.is_preview())
            .then(|| study.protocol.recruiter.completion(&visit.recruiter_id)),
        None => admission.standing.completion.clone(),
    };
    let body = html! {
        <div class="stack">
            <section class="card take-completion" aria-live="polite">{delivery(desk, completion.as_ref())}</section>
            <section><h2>{"About this study"}</h2>{prose(&admission.debrief)}</section>
            for round in 0..admission.rounds.len() { {own_round::<S>(desk, admission, round)} }
            {feelings(&visit, admission)}
            {later_withdrawal(desk)}
            if completion.is_some() {
                <div class="row take-foot">
                    <a class="button" href={Route::to("")}>{"Explore Playtune"}</a>
                    {action("", "I am a new participant", &with(desk, |desk| desk.hand_over()))}
                </div>
            }
        </div>
    };
    step_sheet(desk, if completion.is_some() { "Thank you" } else { "Nearly done" }, body)
}

fn delivery(desk: &Rc<Desk>, completion: Option<&Completion>) -> Html {
    let state = if desk.source.is_preview() {
        html! { <p>{"A participant sees the following once their answers are safe."}</p> }
    } else if !desk.source.is_collected() {
        let why = "Your answers are only on this device. Download them, and hand the file in as the \
                   researcher asked.";
        hand_in(desk, why)
    } else if let Some(completion) = completion {
        // Two codes side by side would get the wrong one pasted into the recruiter's form.
        html! { <><h2>{"All your answers are saved"}</h2> if completion.code.is_empty() { {receipt(desk)} }</> }
    } else {
        html! {
            <>
                <h2>{"Sending your answers…"}</h2>
                <p>{"Please keep this page open. Any completion code appears here once they have arrived."}</p>
                if desk.is_stranded() { {hand_in(desk, STRANDED)} }
                if desk.failure().is_some() { {action("", "Try now", &with(desk, |desk| desk.retry()))} }
            </>
        }
    };
    let Some(Completion { url, code }) = completion else { return state };
    html! {
        <>
            {state}
            if !code.is_empty() { <p>{"Your completion code is "}<code class="take-code">{code}</code></p> }
            if !url.is_empty() {
                <a class="button primary" href={url.clone()} rel="noreferrer">{"Return to get your credit"}</a>
            }
        </>
    }
}

#[component]
fn Summary<S: Studied>(props: &StepProps) -> Html {
    let run = use_run::<S>(&props.desk.visit(), props.round).and_then(Result::ok);
    run.map(|run| S::summary(run.recorder().game())).unwrap_or_default()
}

fn own_round<S: Studied>(desk: &Rc<Desk>, admission: &Admission, round: usize) -> Html {
    let (visit, given) = (desk.visit(), &admission.rounds[round]);
    let guess = match visit.work(2 * admission.rounds.len()) {
        Some(Work::Guess(guesses)) => guesses.get(round).copied(),
        _ => None,
    };
    let truth = match given.maker {
        Maker::Agent => "A learning agent set its difficulty.",
        Maker::Script => "A designer's script set its difficulty.",
        Maker::Unknown => "This study does not say what set its difficulty.",
    };
    let verdict = match (guess, given.maker) {
        (None | Some(Maker::Unknown), _) | (_, Maker::Unknown) => "",
        (Some(guess), maker) if guess == maker => " You guessed right.",
        _ => " You guessed otherwise.",
    };
    html! {
        <section class="card">
            <h2>{round_name(admission, round)}</h2>
            <p><b>{truth}</b>{verdict}</p>
            if play_of(&visit, round).is_some() { <Summary<S> desk={desk.clone()} step={2 * round} {round} /> }
        </section>
    }
}

fn round_name(admission: &Admission, round: usize) -> String {
    if admission.rounds.len() == 1 {
        "Your game".to_owned()
    } else {
        format!("Round {}", round + 1)
    }
}

/// The person's scores, with their rounds side by side.
fn feelings(visit: &Visit, admission: &Admission) -> Html {
    let questionnaire = &admission.questionnaire;
    let scored = |round| match visit.work(2 * round + 1)? {
        Work::Survey(answers) => Some((round, questionnaire.scores(&answers.ratings))),
        _ => None,
    };
    let rounds: Vec<_> = (0..admission.rounds.len()).filter_map(scored).collect();
    if rounds.is_empty() {
        return Html::default();
    }
    let (lowest, highest) = (questionnaire.scale.lowest, questionnaire.scale.highest());
    let cell = |score: Option<f64>| match score {
        Some(score) => {
            let share = (100.0 * (score - f64::from(lowest)) / f64::from(highest - lowest)) as u32;
            let tenths = (score * 10.0).round() / 10.0;
            html! { <td class="take-score" style={format!("--share: {share}%")}>{tenths}</td> }
        }
        None => html! { <td>{"–"}</td> },
    };
    html! {
        <section class="card">
            <h2>{"How it felt to you"}</h2>
            <div class="scroll">
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{format!("From {lowest} to {highest}")}</th>
                            for (round, _) in &rounds { <th scope="col">{round_name(admission, *round)}</th> }
                        </tr>
                    </thead>
                    <tbody>
                        for (index, component) in questionnaire.components.iter().enumerate() {
                            <tr>
                                <th scope="row">{&component.name}</th>
                                for (_, scores) in &rounds { {cell(scores[index])} }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <p class="note take-caveat">{&questionnaire.caveat}</p>
        </section>
    }
}
