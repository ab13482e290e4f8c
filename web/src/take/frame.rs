//! What surrounds each step: the sealed page, the state of the saves, and the way out.

use std::rc::Rc;

use study::Step;
use study::wire::Admission;
use yew::prelude::*;

use super::desk::Desk;
use super::links;
use super::visit::Visit;
use crate::parts::{Confirm, Dialog, Notice, ShareLink, Tone};
use crate::shell::{Page, Width};

pub fn action(class: &'static str, label: &'static str, on_press: &Callback<()>) -> Html {
    html! { <button type="button" {class} onclick={on_press.reform(drop)}>{label}</button> }
}

/// A callback that does something to the desk.
pub fn with(desk: &Rc<Desk>, act: fn(&Rc<Desk>)) -> Callback<()> {
    let desk = desk.clone();
    Callback::from(move |()| act(&desk))
}

pub fn notice(tone: Tone, text: &str) -> Html {
    html! { <Notice {tone}>{text}</Notice> }
}

pub fn sheet(title: &str, bar: Html, body: Html) -> Html {
    html! {
        <Page title={title.to_owned()} width={Width::Narrow} sealed=true>
            {bar}<h1>{title}</h1>{body}
        </Page>
    }
}

/// A page that says one thing.
pub fn message(title: &str, text: &str, actions: Html) -> Html {
    let body = html! { <><p class="lead">{text}</p><div class="row">{actions}</div></> };
    sheet(title, Html::default(), body)
}

/// A question with one answer to choose. `number` tells it from the others on its page.
pub fn options(
    number: usize,
    question: &str,
    names: &[&str],
    chosen: Option<usize>,
    on_choose: &Callback<usize>,
) -> Html {
    html! {
        <fieldset class="statement take-options">
            <legend>{question}</legend>
            for (index, name) in names.iter().enumerate() {
                <label>
                    <input type="radio" name={format!("question-{number}")} checked={chosen == Some(index)}
                        onchange={on_choose.reform(move |_| index)} />
                    {*name}
                </label>
            }
        </fieldset>
    }
}

/// A page of an open visit, under its bar.
pub fn step_sheet(desk: &Rc<Desk>, title: &str, body: Html) -> Html {
    let bar = html! { <><div class="take-bar">{way(&desk.visit())}{controls(desk)}</div>{warnings(desk)}</> };
    sheet(title, bar, body)
}

/// How far through the study a person is, until they have finished.
fn way(visit: &Visit) -> Html {
    let Some((done, _)) = visit.step() else { return Html::default() };
    let steps = Step::all(visit.rounds()).len();
    html! {
        <label>
            {format!("Step {} of {steps}", done + 1)}
            <progress max={steps.to_string()} value={done.to_string()} />
        </label>
    }
}

/// The state of the saves, and the way out.
pub fn controls(desk: &Rc<Desk>) -> Html {
    let (class, state) = match desk.failure() {
        _ if !desk.source.is_collected() => ("", ""),
        Some(failure) if failure.from_collector => ("failed", "Not saved"),
        Some(_) => ("failed", "Offline"),
        None if desk.visit().unsent().next().is_some() => ("", "Saving…"),
        None => ("saved", "Saved"),
    };
    html! { <><span class={classes!("take-state", class)}>{state}</span><Options desk={desk.clone()} /></> }
}

pub fn warnings(desk: &Desk) -> Html {
    let trouble = desk.failure().map(|failure| {
        format!("Not saved yet: {failure}. Keep this page open; it tries again by itself.")
    });
    html! {
        <div class="take-warnings">
            if let Some(trouble) = trouble { {notice(Tone::Warning, &trouble)} }
            if desk.visit().is_oversized() {
                {notice(Tone::Warning, "The recording of your moves is too large to send. Your answers still save.")}
            }
        </div>
    }
}

/// The file and the receipt that stand in for a collector.
pub fn hand_in(desk: &Rc<Desk>, why: &str) -> Html {
    let class = if desk.visit().downloaded { "" } else { "primary" };
    html! {
        <>
            <p>{why}</p>
            <p>{action(class, "Download your result file", &with(desk, Desk::download))}</p>
            {receipt(desk)}
        </>
    }
}

pub fn receipt(desk: &Desk) -> Html {
    html! { <p>{"Your receipt is "}<code class="take-code">{desk.visit().receipt()}</code></p> }
}

pub const STRANDED: &str = "The study's server is not taking your answers. If that lasts, download them and \
                            send the file to the researcher, with the receipt if you are to be paid.";

/// How to withdraw after the page is closed.
pub fn later_withdrawal(desk: &Desk) -> Html {
    let visit = desk.visit();
    let Some(Admission { key, sitting, rounds, .. }) = &visit.admission else {
        return Html::default();
    };
    let text = match (desk.source.is_collected(), sitting) {
        (true, 0) => {
            let route =
                links::withdrawal(rounds[0].content.game(), desk.source.id(), key, &visit.secret);
            return html! { <ShareLink label="Keep this private link, in case you want to withdraw later" link={route.link()} /> };
        }
        (true, _) => {
            "You began in another browser. To withdraw, use that one or its private link, or give \
                      the researcher your receipt"
        }
        (false, _) => "To withdraw after handing in your file, give the researcher your receipt",
    };
    html! { <p class="note">{format!("{text}, {}.", visit.receipt())}</p> }
}

#[derive(Properties, PartialEq)]
pub struct DeskProps {
    pub desk: Rc<Desk>,
}

#[component]
fn Options(DeskProps { desk }: &DeskProps) -> Html {
    let open = use_state(|| false);
    let show = |shown| {
        let open = open.setter();
        Callback::from(move |()| open.set(shown))
    };
    let first_sitting =
        desk.visit().admission.as_ref().is_some_and(|admission| admission.sitting == 0);
    html! {
        <>
            {action("quiet", "Leave", &show(true))}
            if *open {
                <Dialog title="Leave the study" on_close={show(false)}>
                    <div class="stack take-leave">
                        <p>{"You may stop at any time, without giving a reason."}</p>
                        if desk.is_stranded() {
                            <div>{hand_in(desk, STRANDED)}</div>
                        } else if !desk.source.is_collected() {
                            <div>{hand_in(desk, "To stop here and still hand in what you have done:")}</div>
                        }
                        {later_withdrawal(desk)}
                        if first_sitting {
                            <Confirm class="danger" label="Withdraw and erase my data" yes="Yes, erase it"
                                warning="Your play and your answers will be erased for good."
                                on_confirm={with(desk, Desk::withdraw)} />
                        }
                        <Confirm label="I am a new participant" yes="Yes, I am someone else"
                            warning="What the last person did is kept for the researcher, and is closed here."
                            on_confirm={with(desk, |desk| desk.hand_over())} />
                        {action("primary", "Stay in the study", &show(false))}
                    </div>
                </Dialog>
            }
        </>
    }
}
