use std::rc::Rc;

use tuning::dungeon::Progress;
use yew::prelude::*;

use super::training::Mode;
use crate::chart::{count, decimal};
use crate::lab::{ControlBar, Speed};

#[derive(Clone, Copy)]
pub enum Command {
    Start,
    Switch(Mode),
    /// One step, while paused.
    Step,
    /// Replace a failed worker.
    Restart,
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub mode: Option<Mode>,
    pub finished: bool,
    pub speed: Speed,
    pub progress: Option<Rc<Progress>>,
    pub on_command: Callback<Command>,
    pub on_speed: Callback<Speed>,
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
    let counters = vec![
        ("Steps", count(progress.map_or(0, |p| p.steps))),
        ("Plays", count(progress.map_or(0, |p| p.plays))),
        ("Score", score.unwrap_or_else(|| "–".to_owned())),
    ];
    html! {
        <ControlBar state={status} {counters} unit="Steps" speed={props.speed} on_speed={&props.on_speed}>
            <button type="button" class="primary" disabled={props.mode == Some(Mode::Finishing)}
                onclick={on(command)}>{label}</button>
            <button type="button" disabled={props.mode != Some(Mode::Paused)} onclick={on(Command::Step)}>
                {"One step"}
            </button>
            <button type="button" disabled={!live} onclick={on(Command::Switch(Mode::Finishing))}>
                {"Stop"}
            </button>
        </ControlBar>
    }
}
