use yew::prelude::*;

use super::training::Status;
use crate::chart::{count, decimal};
use crate::lab::{ControlBar, Speed};

#[derive(Clone, Copy)]
pub enum Command {
    Start,
    Run,
    Pause,
    Step,
    Download,
    /// Go back to the settings of the training on show.
    Recall,
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    /// The training, if it has the settings that are in the form.
    pub status: Option<Status>,
    pub speed: Speed,
    pub on_command: Callback<Command>,
    pub on_speed: Callback<Speed>,
}

/// The buttons that run the training, and its counters.
#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let on = |command| props.on_command.reform(move |_| command);
    let (label, command, state) = match &props.status {
        None => ("Start training", Command::Start, "Ready"),
        Some(status) if status.progress.is_done() => ("Train again", Command::Start, "Finished"),
        Some(status) if status.running => ("Pause", Command::Pause, "Training"),
        Some(_) => ("Resume", Command::Run, "Paused"),
    };
    let paused = matches!(command, Command::Run);
    let progress = props.status.as_ref().map(|status| &status.progress);
    let best = progress.and_then(|progress| progress.history.last());
    let counters = vec![
        ("Generation", count(progress.map_or(0, |progress| progress.generation.into()))),
        ("Waves", count(progress.map_or(0, |progress| progress.waves))),
        ("Fitness", best.map_or_else(|| "–".to_owned(), |point| decimal(point.best, 1))),
    ];
    html! {
        <ControlBar {state} {counters} unit="Generations" speed={props.speed} on_speed={&props.on_speed}>
            <button type="button" class="primary" onclick={on(command)}>{label}</button>
            <button type="button" disabled={!paused} onclick={on(Command::Step)}>{"Step"}</button>
            <button type="button" disabled={!paused} onclick={on(Command::Start)}>{"Restart"}</button>
        </ControlBar>
    }
}
