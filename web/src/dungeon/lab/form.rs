use std::rc::Rc;

use dungeon::{Dungeon, Mix};
use game::{Document, Problem};
use gloo::file::File;
use tuning::dungeon::{Cacla, Equations, Settings, StopRule, Tuner, Update};
use yew::platform::spawn_local;
use yew::prelude::*;

use super::players::Players;
use super::setup::Setup;
use super::target::Target;
use crate::browser::files;
use crate::lab::{Folded, Part, SeedField, Shown, pick, use_sight};
use crate::parts::{NumberField, OpenFile};

#[derive(Clone, Properties, PartialEq)]
pub struct FormProps {
    pub setup: Rc<Setup>,
    #[prop_or_default]
    pub disabled: bool,
    /// The mean deaths to show beside each target.
    #[prop_or_default]
    pub reached: Vec<f64>,
    pub on_drag: Callback<Setup>,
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

    fn drag(&self, room: usize) -> Callback<f64> {
        let setup = self.setup.clone();
        self.on_drag.reform(move |target| {
            let mut setup = Setup::clone(&setup);
            setup.dungeon.rooms[room].target_deaths = target;
            setup
        })
    }

    fn vary<T: 'static>(&self, change: fn(&mut Cacla, T)) -> Callback<T> {
        self.edit(move |setup, value| {
            if let Tuner::Cacla(cacla) = &mut setup.settings.tuner {
                change(cacla, value);
            }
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
    let sight = use_sight();
    // A link that changes the agent opens with its settings in view.
    let usual = if setup.cacla().is_some() { Settings::cacla() } else { Settings::default() };
    let unusual = setup.settings != Settings { players: setup.settings.players.clone(), ..usual };
    let on_players = {
        let (set, refuse) = (props.edit(|s, to| s.settings.players = to), props.on_edit.clone());
        move |players: Result<Mix, Problem>| match players {
            Ok(players) => set.emit(players),
            Err(problem) => refuse.emit(Err(problem)),
        }
    };
    let whom = match setup.settings.players.members() {
        [(player, _)] => player.to_string().replace(':', ", "),
        members => format!("a mix of {}", members.len()),
    };
    let reset = props.edit(|setup, _| {
        let tuner = setup.cacla().map_or(Tuner::Search, |_| Tuner::Cacla(Cacla::default()));
        *setup = Setup::default().with_tuner(tuner);
    });
    html! {
        <fieldset class="lab-form card stack" disabled={props.disabled} aria-label="Setup">
            <Shown part={Part::Targets}>
                <div>
                    <h2>{"Target deaths"}</h2>
                    <p class="note">{format!("Averages for “{}”.", setup.dungeon.name)}</p>
                    <div class="lab-targets">
                        for (index, room) in setup.dungeon.rooms.iter().enumerate() {
                            <Target number={index + 1} name={room.name.clone()} value={room.target_deaths}
                                reached={props.reached.get(index).copied()} on_drag={props.drag(index)}
                                on_change={props.edit(move |s, to| s.dungeon.rooms[index].target_deaths = to)} />
                        }
                    </div>
                </div>
            </Shown>
            <Shown part={Part::Dungeon}>
                <div class="row">
                    <OpenFile label="Open a dungeon" accept=".toml" {on_open} />
                    if !sight.is_a_students() { <button type="button" class="quiet" onclick={reset}>{"Reset"}</button> }
                </div>
            </Shown>
            <Shown part={Part::Player}>
                <Folded label={format!("Player: {whom}")}>
                    <Players players={setup.settings.players.clone()} on_change={on_players} />
                </Folded>
            </Shown>
            <Folded label={if setup.cacla().is_some() { "Agent and seed" } else { "Goal and seed" }} open={unusual}>
                {tuner(props)}
            </Folded>
        </fieldset>
    }
}

fn agent(props: &FormProps, cacla: Cacla) -> Html {
    let settings = &props.setup.settings;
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
    let noted = |part, control: Html, note: &str| {
        html! { <Shown {part}><div>{control}<p class="note">{note}</p></div></Shown> }
    };
    html! {
        <>
            {noted(Part::Equations,
                pick("Equations", &equations, cacla.equations, props.vary(|cacla, to| cacla.equations = to)),
                "The paper's need hundreds of thousands of steps. Use full speed.")}
            {noted(Part::Update,
                pick("Change to a stat x", &updates, cacla.update, props.vary(|cacla, to| cacla.update = to)),
                "The paper rejected m·x + b: it throws stats against their bounds.")}
            {noted(Part::Actor,
                pick("Actor", &actors, cacla.frozen, props.vary(|cacla, to| cacla.frozen = to)),
                "A frozen actor only explores, which shows what learning is worth.")}
            {noted(Part::Stopping,
                pick("Stopping rule", &rules, settings.stop, props.edit(|s, to| s.settings.stop = to)), rule)}
        </>
    }
}

fn tuner(props: &FormProps) -> Html {
    let settings = &props.setup.settings;
    html! {
        <>
            <SeedField seed={settings.seed} on_change={props.edit(|setup, seed| setup.settings.seed = seed)} />
            if let Some(cacla) = props.setup.cacla() { {agent(props, cacla)} }
            <Shown part={Part::Stopping}>
                if settings.stop == StopRule::Score {
                    <NumberField label="Goal score (0 is perfect)" value={settings.goal}
                        min={Settings::LOWEST_GOAL} max={0.0} step={0.05}
                        on_change={props.edit(|setup, goal| setup.settings.goal = goal)} />
                }
                <NumberField label="Most steps (0 is automatic)" value={settings.steps.unwrap_or(0) as f64}
                    min={0.0} max={Settings::MOST_STEPS as f64}
                    on_change={props.edit(|s, steps: f64| s.settings.steps = (steps > 0.0).then_some(steps as u64))} />
            </Shown>
        </>
    }
}
