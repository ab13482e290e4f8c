//! What covers the board before the first level, after each one, and at the end.

use defense::{Action, Difficulty, Mode, Phase, Run, UnitKind};
use game::Game;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::panel::counter;
use super::table::Command;
use super::words;
use crate::defense::art::{UnitFigure, figure};

#[derive(Properties, PartialEq)]
struct SheetProps {
    title: AttrValue,
    drawing: &'static str,
    children: Html,
}

/// Its heading takes the focus, so that a key meant for the board presses none of its buttons.
#[component]
fn Sheet(props: &SheetProps) -> Html {
    let heading = use_node_ref();
    use_effect_with((props.title.clone(), heading.clone()), |(_, heading)| {
        let _ = heading.cast::<HtmlElement>().map(|heading| heading.focus());
    });
    html! {
        <div class="defense-curtain">
            <section class="card">
                {figure(props.drawing)}
                <h2 ref={heading} tabindex="-1">{&props.title}</h2>
                {props.children.clone()}
            </section>
        </div>
    }
}

fn choices(run: &Run, send: &Callback<Command>) -> Html {
    let mascots = [UnitKind::Transport, UnitKind::Carrier, UnitKind::Tank];
    let scope = match (run.content().mode, run.content().levels.len()) {
        (Mode::Endless, _) => "The waves never stop growing. How long can you last?".to_owned(),
        (_, 1) => "Build towers along the road, and let no robot through.".to_owned(),
        (_, levels) => {
            format!("Hold the road through {levels} levels. You can stop after any of them.")
        }
    };
    html! {
        <>
            <p>{scope}</p>
            <div class="defense-difficulties" role="group" aria-label="Difficulty">
                for (difficulty, kind) in Difficulty::ALL.into_iter().zip(mascots) {
                    <button type="button" onclick={send.reform(move |_| Command::Act(Action::Choose(difficulty)))}>
                        <UnitFigure {kind} />{difficulty.name()}
                        <small>{format!(" waves ×{}", run.rules().budget[difficulty])}</small>
                    </button>
                }
            </div>
        </>
    }
}

fn summary(run: &Run) -> (&'static str, &'static str, Html) {
    let (outcome, levels) = (run.outcome(), run.content().levels.len());
    let (won, endless) = (outcome.levels_won(), run.content().mode == Mode::Endless);
    let (title, drawing) = match run.lives() {
        _ if won == levels => ("Victory!", "trophy"),
        0 => ("The castle has fallen", "lair"),
        _ => ("Your watch is over", "keep"),
    };
    let facts = html! {
        <p class="defense-facts">
            if !endless { <span>{counter("trophy", "", format!("{won}/{levels}"))}{"Levels won"}</span> }
            <span>{counter("flag", "", outcome.waves().to_string())}{"Waves faced"}</span>
            <span>{counter("heart", "", outcome.lives_lost().to_string())}{"Lives lost"}</span>
        </p>
    };
    (title, drawing, facts)
}

pub fn curtain(run: &Run, send: &Callback<Command>, on_finish: &Callback<()>) -> Html {
    let button = |class: &'static str, name: &'static str, action| {
        let onclick = send.reform(move |_| Command::Act(action));
        html! { <button type="button" {class} {onclick}>{name}</button> }
    };
    let (level, end) = (&run.level().name, button("", "End the run", Action::End));
    let (title, drawing, text, buttons) = match run.phase() {
        Phase::Building | Phase::Fighting => return Html::default(),
        Phase::Choosing => ("Defend the castle", "keep", choices(run, send), Html::default()),
        Phase::Won => {
            let text = format!("You held {level} with {} left.", words::lives(run.lives()));
            let buttons = html! { <>{button("primary", "Next level", Action::Next)}{end}</> };
            ("Level won!", "trophy", html! { <p>{text}</p> }, buttons)
        }
        Phase::Lost => {
            let text = format!(
                "{level} fell to wave {}. Try a mix of towers at the bends, and upgrade them.",
                run.preview().wave
            );
            let buttons = html! {
                <>
                    {button("primary", "Try again", Action::Retry)}
                    if !run.is_last_level() { {button("", "Skip this level", Action::Next)} }
                    {end}
                </>
            };
            ("Level lost", "lair", html! { <p>{text}</p> }, buttons)
        }
        Phase::Over => {
            let (title, drawing, facts) = summary(run);
            let onclick = on_finish.reform(drop);
            (
                title,
                drawing,
                facts,
                html! { <button type="button" class="primary" {onclick}>{"Continue"}</button> },
            )
        }
    };
    html! { <Sheet {title} {drawing}>{text}<div class="row">{buttons}</div></Sheet> }
}
