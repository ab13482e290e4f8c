use std::rc::Rc;

use dungeon::{Dungeon, limits};
use game::{Document, Problem};
use gloo::file::File;
use tuning::dungeon::{Equations, Settings, StopRule, Update};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::setup::Setup;
use crate::browser::files;
use crate::lab::{SeedField, pick};
use crate::parts::{NumberField, OpenFile};

#[derive(Clone, Properties, PartialEq)]
pub struct FormProps {
    pub setup: Rc<Setup>,
    pub disabled: bool,
    /// Called with a changed setup, or with why a file could not be read.
    pub on_edit: Callback<Result<Setup, Problem>>,
}

impl FormProps {
    fn edit<T: 'static>(&self, change: impl Fn(&mut Setup, T) + 'static) -> Callback<T> {
        let setup = self.setup.clone();
        self.on_edit.reform(move |value| {
            let mut setup = Setup::clone(&setup);
            change(&mut setup, value);
            Ok(setup)
        })
    }
}

/// The targets, the dungeon and the agent's settings.
#[component]
pub fn Form(props: &FormProps) -> Html {
    let setup = &props.setup;
    let open = props.clone();
    let on_open = move |chosen: Vec<File>| {
        let form = open.clone();
        spawn_local(async move {
            match files::read(&chosen[0], Dungeon::from_toml).await {
                Ok(dungeon) => form.edit(|setup, dungeon| setup.dungeon = dungeon).emit(dungeon),
                Err(problem) => {
                    form.on_edit.emit(Err(Problem::at(chosen[0].name(), problem.to_string())));
                }
            }
        });
    };
    // A link that changes the agent opens with its settings in view.
    let unusual = *use_memo((), |()| setup.settings != Settings::default());
    html! {
        <fieldset class="lab-form card stack" disabled={props.disabled} aria-label="Setup">
            <div>
                <h2>{"Target deaths"}</h2>
                <p class="note">{format!("Averages for “{}”.", setup.dungeon.name)}</p>
                <div class="lab-targets">
                    for (index, room) in setup.dungeon.rooms.iter().enumerate() {
                        <NumberField label={format!("{}. {}", index + 1, room.name)}
                            value={room.target_deaths} min={0.0} max={limits::TARGET_DEATHS} step={0.5}
                            on_change={props.edit(move |s, to| s.dungeon.rooms[index].target_deaths = to)} />
                    }
                </div>
            </div>
            <div class="row">
                <OpenFile label="Open a dungeon" accept=".toml" {on_open} />
                <button type="button" class="quiet" onclick={props.edit(|setup, _| *setup = Setup::default())}>
                    {"Reset"}
                </button>
            </div>
            <details open={unusual}>
                <summary>{"Agent and seed"}</summary>
                {agent(props)}
            </details>
        </fieldset>
    }
}

fn agent(props: &FormProps) -> Html {
    let (settings, cacla) = (props.setup.settings, props.setup.cacla());
    let equations = [(Equations::Playtune, "Playtune's"), (Equations::Paper, "The paper's")];
    let updates = [(Update::Power, "1.5ᵐ·x + d"), (Update::Plain, "m·x + b")];
    let actors = [(false, "Learning"), (true, "Frozen")];
    let rules =
        [(StopRule::Score, "Score"), (StopRule::Exact, "Exact"), (StopRule::Relaxed, "Relaxed")];
    let rule = match settings.stop {
        StopRule::Score => "Stops when 100 plays reach the goal, and fresh plays confirm it.",
        StopRule::Exact => {
            "Stops when all 100 plays of a check match every target. That may never happen."
        }
        StopRule::Relaxed => {
            "Stops when two rooms at most miss their targets, by one death at most."
        }
    };
    html! {
        <div class="stack">
            <SeedField seed={settings.seed} on_change={props.edit(|setup, seed| setup.settings.seed = seed)} />
            <div>
                {pick("Equations", &equations, cacla.equations, props.edit(|s, to| s.cacla_mut().equations = to))}
                <p class="note">{"The paper's need hundreds of thousands of steps. Use full speed."}</p>
            </div>
            <div>
                {pick("Change to a stat x", &updates, cacla.update, props.edit(|s, to| s.cacla_mut().update = to))}
                <p class="note">{"The paper rejected m·x + b: it throws stats against their bounds."}</p>
            </div>
            <div>
                {pick("Actor", &actors, cacla.frozen, props.edit(|s, to| s.cacla_mut().frozen = to))}
                <p class="note">{"A frozen actor only explores, which shows what learning is worth."}</p>
            </div>
            <div>
                {pick("Stopping rule", &rules, settings.stop, props.edit(|s, to| s.settings.stop = to))}
                <p class="note">{rule}</p>
            </div>
            if settings.stop == StopRule::Score {
                <NumberField label="Goal score (0 is perfect)" value={settings.goal}
                    min={Settings::LOWEST_GOAL} max={0.0} step={0.05}
                    on_change={props.edit(|setup, goal| setup.settings.goal = goal)} />
            }
            <NumberField label="Most steps (0 is automatic)" value={settings.steps.unwrap_or(0) as f64}
                min={0.0} max={Settings::MOST_STEPS as f64}
                on_change={props.edit(|s, steps: f64| s.settings.steps = (steps > 0.0).then_some(steps as u64))} />
        </div>
    }
}
