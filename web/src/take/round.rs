//! One round of play, against the clock.

use std::cell::Cell;
use std::rc::Rc;

use game::{Game, Problem};
use study::{Play, Progress, Work};
use yew::prelude::*;

use super::Studied;
use super::clock::{Lapse, use_clock};
use super::desk::Desk;
use super::frame::{controls, warnings};
use super::visit::Visit;
use crate::journey::{Session, Start, resuming, use_start};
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

/// The run of a round as far as this browser has it, once it has been played through.
#[hook]
pub fn use_run<S: Studied>(visit: &Visit, round: usize) -> Option<Result<Start<S::Game>, Problem>> {
    let given = &visit.admission.as_ref().expect("steps follow an admission").rounds[round];
    let replay = play_of(visit, round).and_then(|play| play.replay.as_ref());
    use_start::<S::Game>(S::content(&given.content), given.seed, replay)
}

pub fn blank() -> Work {
    Work::Play(Play::default())
}

#[component]
pub fn Round<S: Studied>(props: &StepProps) -> Html {
    let &StepProps { ref desk, step, round } = props;
    let start = use_run::<S>(&desk.visit(), round);
    // The clock runs only with the game, so that the ending can be read in peace.
    let running = use_memo((), |()| Cell::new(false));
    let ready =
        start.as_ref().map(|start| start.as_ref().ok().map(|s| s.recorder().game().is_over()));
    let (skipped, clock) = (desk.clone(), running.clone());
    use_effect_with(ready, move |ready| match ready {
        Some(Some(over)) => clock.set(!over),
        // Today's rules cannot replay it.
        Some(None) => skipped.finish(step, &blank()),
        None => {}
    });
    let limit = limit_ms(&desk.visit());
    let (timed, clock) = (desk.clone(), running.clone());
    use_clock(Callback::from(move |lapse: Lapse| {
        timed.edit(step, &blank(), &|part| {
            if let (Work::Play(play), true) = (&mut part.work, clock.get()) {
                let played_ms = play.played_ms.saturating_add(lapse.shown_ms);
                play.played_ms = played_ms.min(limit.unwrap_or(u32::MAX));
                play.hidden_ms = play.hidden_ms.saturating_add(lapse.hidden_ms);
                part.done = Some(play.played_ms) == limit;
            }
            part.done || lapse.due
        });
    }));

    let visit = desk.visit();
    let title = match visit.rounds() {
        1 => "Play".to_owned(),
        rounds => format!("Round {} of {rounds}", round + 1),
    };
    let played_ms = play_of(&visit, round).map_or(0, |play| play.played_ms);
    let left = limit.map(|limit| limit.saturating_sub(played_ms).saturating_add(500) / 1_000);
    let (playing, finished) = (desk.clone(), desk.clone());
    let session = Session {
        title: title.clone().into(),
        controls: html! {
            <>
                if let Some(left) = left {
                    <span class={classes!("take-clock", (left <= 30).then_some("soon"))} role="timer">
                        <span class="sr-only">{"Time left: "}</span>{format!("{}:{:02}", left / 60, left % 60)}
                    </span>
                    <span class="sr-only" role="status">if left <= 30 { {"Time is nearly up."} }</span>
                }
                {controls(desk)}
            </>
        },
        on_progress: Callback::from(move |progress: Progress| {
            running.set(!progress.over);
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
            {start.and_then(Result::ok).map_or_else(resuming, |start| S::view(start, session))}
            {warnings(desk)}
        </Page>
    }
}
