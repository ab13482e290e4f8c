//! The step that a visit has reached. It follows from what is stored, so a reload returns to it.

use std::rc::Rc;

use study::{Answers, Maker, Step, Work};
use yew::prelude::*;

use super::clock::{Lapse, use_clock};
use super::desk::Desk;
use super::frame::{
    DeskProps, action, later_withdrawal, message, notice, options, step_sheet, with,
};
use super::round::{self, Round, StepProps, limit_ms, play_of};
use super::{Studied, debrief};
use crate::parts::Tone;
use crate::survey::Statements;

pub fn view<S: Studied>(desk: &Rc<Desk>) -> Html {
    let visit = desk.visit();
    if visit.admission.is_none() || visit.withdrawing {
        return waiting(desk);
    }
    let desk = desk.clone();
    match visit.step() {
        Some((step, Step::Play(round))) if visit.part(step).is_none() => {
            introduction::<S>(&desk, step, round)
        }
        Some((step, Step::Play(round))) => {
            html! { <><Round<S> key={step} {desk} {step} {round} /></> }
        }
        Some((step, Step::Survey(round))) => {
            html! { <><Survey key={step} {desk} {step} {round} /></> }
        }
        Some((_, Step::Guess)) => html! { <Guess {desk} /> },
        None => debrief::view::<S>(&desk),
    }
}

/// For the two things that cannot go on without the collector.
fn waiting(desk: &Rc<Desk>) -> Html {
    let title = if desk.visit().withdrawing { "Erasing your data" } else { "Joining the study" };
    let Some(failure) = desk.failure() else {
        return message(title, "One moment…", Html::default());
    };
    let text = format!("Not done yet: {failure}. Keep this page open; it tries again by itself.");
    let retry = action("", "Try now", &with(desk, |desk| desk.retry()));
    let link = later_withdrawal(desk);
    message(title, &text, html! { <div class="stack">{retry}{link}</div> })
}

fn introduction<S: Studied>(desk: &Rc<Desk>, step: usize, round: usize) -> Html {
    let visit = desk.visit();
    let title = match visit.rounds() {
        1 => "Ready to play?".to_owned(),
        rounds => format!("Ready for round {} of {rounds}?", round + 1),
    };
    let length = match limit_ms(&visit).map(|limit| limit / 1_000) {
        Some(seconds) => {
            let (number, unit) =
                if seconds % 60 == 0 { (seconds / 60, "minute") } else { (seconds, "second") };
            let plural = if number == 1 { "" } else { "s" };
            format!(
                "You have up to {number} {unit}{plural}. The clock pauses while this page is out of view."
            )
        }
        None => "Play until the game ends; there is no time limit.".to_owned(),
    };
    let started = desk.clone();
    let start = Callback::from(move |()| started.edit(step, &round::blank(), &|_| false));
    let body = html! {
        <div class="stack take-plain">
            <div class="take-cast">{S::cast()}</div>
            if round == 0 { <p class="lead">{S::INTRODUCTION}</p> }
            <p>{length}{" Afterwards you will be asked how it felt. It is the game that is being tested, not you."}</p>
            <div class="row">{action("primary", "Start playing", &start)}</div>
            if round == 0 { <div class="take-foot">{later_withdrawal(desk)}</div> }
        </div>
    };
    step_sheet(desk, &title, body)
}

#[component]
fn Survey(props: &StepProps) -> Html {
    let &StepProps { ref desk, step, round } = props;
    let visit = desk.visit();
    let questionnaire = use_memo((), |()| {
        visit.admission.as_ref().expect("steps follow an admission").questionnaire.clone()
    });
    let none = Answers {
        ratings: vec![None; questionnaire.items.len()],
        texts: vec![String::new(); questionnaire.open.len()],
        spent_ms: 0,
    };
    let Answers { ratings, texts, .. } = match visit.work(step) {
        Some(Work::Survey(answers)) => answers.clone(),
        _ => none.clone(),
    };
    let (answering, blank) = (desk.clone(), Work::Survey(none));
    let answer = Rc::new(move |done: bool, edit: &dyn Fn(&mut Answers) -> bool| {
        answering.edit(step, &blank, &|part| {
            part.done = done;
            let Work::Survey(answers) = &mut part.work else { return false };
            edit(answers)
        });
    });
    let [timed, rated, written] = [(); 3].map(|()| answer.clone());
    use_clock(Callback::from(move |lapse: Lapse| {
        timed(false, &|answers| {
            answers.spent_ms = answers.spent_ms.saturating_add(lapse.shown_ms);
            lapse.due
        });
    }));
    let on_change = move |ratings| {
        rated(false, &|answers| {
            answers.ratings.clone_from(&ratings);
            true
        });
    };
    let on_write = move |(index, text): (usize, String)| {
        written(false, &|answers| {
            answers.texts[index].clone_from(&text);
            true
        });
    };
    let timed_out =
        play_of(&visit, round).is_some_and(|play| Some(play.played_ms) == limit_ms(&visit));
    let title = match visit.rounds() {
        1 => "How was it?".to_owned(),
        _ => format!("How was round {}?", round + 1),
    };
    let body = html! {
        <>
            if timed_out { {notice(Tone::Info, "Time is up. Thank you for playing.")} }
            <Statements {questionnaire} {ratings} {texts} {on_change} {on_write} done_label="Continue"
                on_done={move |()| answer(true, &|_| true)} />
        </>
    };
    step_sheet(desk, &title, body)
}

#[component]
fn Guess(DeskProps { desk }: &DeskProps) -> Html {
    const MAKERS: [Maker; 3] = [Maker::Script, Maker::Agent, Maker::Unknown];
    const NAMES: [&str; 3] = ["A designer's script", "A learning agent", "I cannot tell"];
    let rounds = desk.visit().rounds();
    let chosen = use_state(|| vec![None::<usize>; rounds]);
    let question = |round: usize| {
        let subject =
            if rounds == 1 { "the game".to_owned() } else { format!("round {}", round + 1) };
        let text = format!(
            "Was the difficulty of {subject} set by a designer's script or by a learning agent?"
        );
        let all = chosen.clone();
        let choose = Callback::from(move |index| {
            let mut changed = (*all).clone();
            changed[round] = Some(index);
            all.set(changed);
        });
        options(round, &text, &NAMES, chosen[round], &choose)
    };
    let guesses: Vec<Maker> = chosen.iter().flatten().map(|&index| MAKERS[index]).collect();
    let (disabled, guessing, work) = (guesses.len() < rounds, desk.clone(), Work::Guess(guesses));
    let body = html! {
        <>
            for round in 0..rounds { {question(round)} }
            <button class="primary" {disabled} onclick={move |_| guessing.finish(2 * rounds, &work)}>
                {"Finish"}
            </button>
        </>
    };
    step_sheet(desk, "One last question", body)
}
