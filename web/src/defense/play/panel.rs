//! What stands around the board: the counters, the pace controls, the news and the shop.

use defense::{Action, Cell, Phase, Run, TowerKind};
use yew::prelude::*;

use super::table::{Command, Focus, Table};
use super::words;
use crate::defense::art::{TowerFigure, UnitFigure, figure};
use crate::stage::Hotkey;

/// A button that keeps the focus, and explains itself when pressed, even while it cannot be used.
pub struct Control<'a> {
    pub class: &'static str,
    /// Its name, if its face does not say it.
    pub label: Option<String>,
    pub key: &'a str,
    pub usable: bool,
    pub command: Command,
}

impl Control<'_> {
    pub fn view(self, send: &Callback<Command>, face: Html) -> Html {
        let (command, key) = (self.command, self.key.to_owned());
        html! {
            <button type="button" class={self.class} aria-label={self.label} aria-keyshortcuts={key.clone()}
                aria-disabled={(!self.usable).then_some("true")} onclick={send.reform(move |_| command)}>
                {face}<Hotkey name={key} />
            </button>
        }
    }
}

pub fn counter(drawing: &'static str, name: &'static str, value: String) -> Html {
    html! {
        <span class={classes!("defense-counter", drawing)}>
            {figure(drawing)}<span class="sr-only">{name}</span><b key={value.clone()}>{value}</b>
        </span>
    }
}

pub fn price(credits: u32) -> Html {
    html! { <span class="defense-price">{figure("coin")}{credits}<span class="sr-only">{" credits"}</span></span> }
}

pub fn counters(run: &Run) -> Html {
    let preview = run.preview();
    let of = preview.waves.map(|waves| format!("/{waves}")).unwrap_or_default();
    html! {
        <p class="defense-counters">
            {counter("heart", "Lives ", run.lives().to_string())}
            {counter("coin", "Credits ", run.credits().to_string())}
            {counter("flag", "Wave ", format!("{}{of}", preview.wave))}
        </p>
    }
}

pub fn pace(table: &Table, send: &Callback<Command>) -> Html {
    let fighting = table.run().phase() == Phase::Fighting;
    let (label, path) = match table.paused {
        true => ("Resume", "M4 2l10 6-10 6z"),
        false => ("Pause", "M3 2h4v12H3zM9 2h4v12H9z"),
    };
    let pause = Control {
        class: if table.paused { "primary" } else { "" },
        label: Some(label.to_owned()),
        key: "P",
        usable: fighting,
        command: Command::Pause(!table.paused),
    };
    let speed =
        Control { class: "", label: None, key: "F", usable: true, command: Command::Faster };
    let launch = Control {
        class: "primary defense-send",
        label: None,
        key: "N",
        usable: !fighting,
        command: Command::Act(Action::Launch),
    };
    html! {
        <div class="defense-pace">
            {pause.view(send, html! { <svg viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> })}
            {speed.view(send, html! { <><span class="sr-only">{"Speed "}</span>{format!("{}×", table.speed)}</> })}
            {launch.view(send, "Send wave".into())}
        </div>
    }
}

/// One line on what is going on. Before a wave, it says the same whoever will make the wave.
pub fn news(table: &Table) -> Html {
    let (run, preview) = (table.run(), table.run().preview());
    let next = format!("Next wave: strength {}", preview.budget);
    let text = match (&table.refusal, &table.report) {
        _ if !table.is_playing() => run.level().name.clone(),
        (Some(refusal), _) => refusal.clone(),
        _ if table.paused => "Paused. You can still build.".to_owned(),
        _ if run.phase() == Phase::Fighting => match table.newcomer {
            Some(kind) => words::newcomer(run.rules(), kind),
            None => format!("Wave {} is on its way.", preview.wave),
        },
        (_, Some(report)) => format!("{report} {next}."),
        _ => format!("{}. {next}.", run.level().name),
    };
    html! { <p class={classes!("defense-news", table.refusal.is_some().then_some("refused"))}>{text}</p> }
}

pub fn shop(table: &Table, send: &Callback<Command>) -> Html {
    let run = table.run();
    let offer = |kind: TowerKind| {
        let (cost, key) = (run.price(Action::Build(Cell::default(), kind)), kind as u32 + 1);
        let (gist, dear) = (words::tower_gist(run.rules(), kind, false), cost > run.credits());

        html! {
            <button type="button" class={classes!(dear.then_some("dear"))} aria-keyshortcuts={key.to_string()}
                aria-pressed={(table.focus == Focus::Hand(kind)).to_string()}
                onclick={send.reform(move |_| Command::Toggle(Focus::Hand(kind)))}>
                <TowerFigure {kind} />
                <b>{kind.name()}</b>{" "}{price(cost)}
                if dear { <span class="sr-only">{", more than you have,"}</span> }
                {" "}<small>{gist}</small>
                <Hotkey name={key.to_string()} />
            </button>
        }
    };
    html! {
        <div class="defense-shop" role="group" aria-label="Towers">{for TowerKind::ALL.map(offer)}</div>
    }
}

/// The units, each leading to its card.
pub fn roster(table: &Table, send: &Callback<Command>) -> Html {
    html! {
        <div class="defense-roster" role="group" aria-label="Units">
            for kind in defense::UnitKind::ALL {
                <button type="button" aria-label={format!("About the {} unit", kind.name())}
                    aria-pressed={(table.focus == Focus::Unit(kind)).to_string()}
                    onclick={send.reform(move |_| Command::Toggle(Focus::Unit(kind)))}>
                    <UnitFigure {kind} />
                </button>
            }
        </div>
    }
}
