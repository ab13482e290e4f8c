//! One round of play, against the clock.

use std::cell::Cell;
use std::rc::Rc;

use game::{Game, Recorder};
use study::{Play, Progress, Work};
use yew::prelude::*;

use super::Studied;
use super::clock::{Lapse, use_clock};
use super::desk::Desk;
use super::frame::{controls, warnings};
use super::visit::Visit;
use crate::journey::Session;
use crate::shell::{Page, Width};

#[derive(Properties, PartialEq)]
pub struct StepProps {
    pub desk: Rc<Desk>,
    pub step: usize,
    pub round: usize,
}

pub fn play_of(visit: &Visit, round: usize) -> Option<&Play> {
    match visit.work(2 * round)? {
        Work::Play(play) => Some(play),
        _ => None,
    }
}

pub fn limit_ms(visit: &Visit) -> Option<u32> {
    visit.minutes.map(|minutes| (minutes * 60_000.0) as u32)
}

/// The run of a round as far as this browser has it, unless today's rules cannot replay it.
pub fn run_of<S: Studied>(visit: &Visit, round: usize) -> Option<Recorder<S::Game>> {
    let given = &visit.admission.as_ref()?.rounds[round];
    let content = S::content(&given.content)?.clone();
    match play_of(visit, round).and_then(|play| play.replay.as_ref()) {
        Some(replay) => Recorder::resume(content, replay, &mut ()).ok(),
        None => Some(Recorder::start(content, given.seed)),
    }
}

pub fn blank() -> Work {
    Work::Play(Play::default())
}

#[component]
pub fn Round<S: Studied>(props: &StepProps) -> Html {
    let &StepProps { ref desk, step, round } = props;
    let start = use_memo((), |()| {
        let run = run_of::<S>(&desk.visit(), round);
        let over = Cell::new(run.as_ref().is_none_or(|run| run.game().is_over()));
        (run.is_some(), play_of(&desk.visit(), round).and_then(|play| play.replay.clone()), over)
    });
    let limit = limit_ms(&desk.visit());
    let (timed, run) = (desk.clone(), start.clone());
    use_clock(Callback::from(move |lapse: Lapse| {
        let (playable, _, over) = &*run;
        timed.edit(step, &blank(), &|part| {
            // The clock stops with the run, so that the ending can be read in peace.
            if let (Work::Play(play), false) = (&mut part.work, over.get()) {
                let played_ms = play.played_ms.saturating_add(lapse.shown_ms);
                play.played_ms = played_ms.min(limit.unwrap_or(u32::MAX));
                play.hidden_ms = play.hidden_ms.saturating_add(lapse.hidden_ms);
                part.done = Some(play.played_ms) == limit;
            }
            part.done |= !playable;
            part.done || lapse.due
        });
    }));

    let visit = desk.visit();
    let given = visit.admission.as_ref().map(|admission| &admission.rounds[round]);
    let Some((given, content)) =
        given.and_then(|g| Some((g, S::content(&g.content)?))).filter(|_| start.0)
    else {
        return Html::default();
    };
    let title = match visit.rounds() {
        1 => "Play".to_owned(),
        rounds => format!("Round {} of {rounds}", round + 1),
    };
    let played_ms = play_of(&visit, round).map_or(0, |play| play.played_ms);
    let left = limit.map(|limit| limit.saturating_sub(played_ms).saturating_add(500) / 1_000);
    let (playing, finished, run) = (desk.clone(), desk.clone(), start.clone());
    let session = Session {
        seed: given.seed,
        resume: start.1.clone(),
        title: title.clone().into(),
        controls: html! {
            <>
                if let Some(left) = left {
                    <span class={classes!("take-clock", (left <= 30).then_some("soon"))} role="timer">
                        <span class="sr-only">{"Time left: "}</span>{format!("{}:{:02}", left / 60, left % 60)}
                    </span>
                }
                {controls(desk)}
            </>
        },
        on_progress: Callback::from(move |progress: Progress| {
            run.2.set(progress.over);
            playing.edit(step, &blank(), &|part| {
                if let Work::Play(play) = &mut part.work {
                    play.replay = Some(progress.replay.clone());
                }
                true
            });
        }),
        on_finish: Callback::from(move |()| finished.finish(step, &blank())),
    };
    html! {
        <Page {title} width={Width::Game} sealed=true>
            {S::view(content.clone(), session)}
            {warnings(desk)}
        </Page>
    }
}
