use std::rc::Rc;

use tuning::dungeon::{Choice as _, Progress};
use yew::prelude::*;

use super::form::pick;
use super::pace::Speed;
use super::training::Mode;
use crate::chart::{count, decimal};

#[derive(Clone, Copy)]
pub enum Command {
    Start,
    Switch(Mode),
    /// One step, while paused.
    Step,
    Speed(Speed),
    /// Replace a failed worker.
    Restart,
    /// Go back to the settings of the run on show.
    Recall,
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub mode: Option<Mode>,
    pub finished: bool,
    pub speed: Speed,
    pub progress: Option<Rc<Progress>>,
    pub on_command: Callback<Command>,
}

/// The buttons that run the training, and its counters.
#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let on = |command| props.on_command.reform(move |_| command);
    // One button changes its meaning, so that the keyboard's focus stays on it.
    let (label, command, status) = match props.mode {
        None if props.finished => ("Train again", Command::Start, "Finished"),
        None => ("Start training", Command::Start, "Ready"),
        Some(Mode::Running) => ("Pause", Command::Switch(Mode::Paused), "Training"),
        Some(Mode::Paused) => ("Resume", Command::Switch(Mode::Running), "Paused"),
        Some(Mode::Finishing) => ("Pause", Command::Switch(Mode::Paused), "Scoring"),
    };
    let live = matches!(props.mode, Some(Mode::Running | Mode::Paused));
    let progress = props.progress.as_deref();
    let measured = progress.filter(|progress| !progress.mean_deaths.is_empty());
    let score = measured.map(|p| decimal(p.dungeon.score(p.mean_deaths.iter().copied()), 2));
    let speeds: Vec<_> = Speed::ALL.iter().map(|&speed| (speed, speed.label())).collect();
    html! {
        <section class="lab-controls card" aria-label="Training">
            <div class="row">
                <button type="button" class="primary" disabled={props.mode == Some(Mode::Finishing)}
                    onclick={on(command)}>{label}</button>
                <button type="button" disabled={props.mode != Some(Mode::Paused)} onclick={on(Command::Step)}>
                    {"One step"}
                </button>
                <button type="button" disabled={!live} onclick={on(Command::Switch(Mode::Finishing))}>
                    {"Stop"}
                </button>
            </div>
            {pick("Steps a second", &speeds, props.speed, props.on_command.reform(Command::Speed))}
            <dl class="lab-counters">
                <div><dt>{"State"}</dt><dd id="lab-state" aria-live="polite">{status}</dd></div>
                <div><dt>{"Steps"}</dt><dd id="lab-steps">{count(progress.map_or(0, |p| p.steps))}</dd></div>
                <div><dt>{"Plays"}</dt><dd>{count(progress.map_or(0, |p| p.plays))}</dd></div>
                <div><dt>{"Score"}</dt><dd>{score.unwrap_or_else(|| "–".to_owned())}</dd></div>
            </dl>
        </section>
    }
}
