//! What each tower and unit is good and bad at.

use defense::{Action, Rules, Tower, TowerKind, UnitKind};
use yew::prelude::*;

use super::panel::{Control, price};
use super::table::{Command, Focus, Table};
use super::words;
use crate::defense::art::{TowerFigure, UnitFigure};

fn card(picture: Html, name: &'static str, gist: String, traits: String, buttons: Html) -> Html {
    html! {
        <div class="defense-card">
            {picture}
            <p><b>{name}</b>{" "}<span>{gist}</span><small>{traits}</small></p>
            {buttons}
        </div>
    }
}

pub fn unit_card(rules: &Rules, kind: UnitKind, buttons: Html) -> Html {
    let (gist, traits) = (words::unit_gist(rules, kind), words::unit_traits(rules, kind));
    card(html! { <UnitFigure {kind} /> }, kind.name(), gist, traits, buttons)
}

pub fn tower_card(rules: &Rules, kind: TowerKind, buttons: Html) -> Html {
    let gist = words::tower_gist(rules, kind, false);
    let gist = format!("{gist}, range {}", rules.towers[kind].range);
    let traits = words::tower_traits(rules, kind, false);
    card(html! { <TowerFigure {kind} /> }, kind.name(), gist, traits, buttons)
}

/// A button that costs or pays credits.
fn deal(table: &Table, send: &Callback<Command>, action: Action, credits: u32) -> Html {
    let (class, name, key) = match action {
        Action::Upgrade(_) => ("primary", "Upgrade", "U"),
        Action::Sell(_) => ("", "Sell", "S"),
        _ => ("primary", "Build", "Enter"),
    };
    let usable = table.run().allows(action).is_ok();
    let control = Control { class, label: None, key, usable, command: Command::Act(action) };
    control.view(send, html! { <>{name}{" "}{price(credits)}</> })
}

fn built_card(table: &Table, send: &Callback<Command>, tower: &Tower) -> Html {
    let (run, Tower { cell, kind, upgraded, .. }) = (table.run(), tower.clone());
    let (rules, upgrade) = (run.rules(), Action::Upgrade(cell));
    let mut gist = words::tower_gist(rules, kind, upgraded);
    if tower.boost.0 > 0 && tower.gun.is_some() {
        gist += &format!(", {} boosted", words::tenths(tower.damage_per_second()));
    }
    gist += &format!(", range {}", rules.towers[kind].range);
    let traits = match upgraded {
        true => words::tower_traits(rules, kind, true),
        false => {
            let better = words::tower_gist(rules, kind, true);
            format!("After an upgrade: {better}.")
        }
    };
    let buttons = html! {
        <div>
            if !upgraded { {deal(table, send, upgrade, run.price(upgrade))} }
            {deal(table, send, Action::Sell(cell), rules.sale_price(kind, upgraded))}
        </div>
    };
    card(html! { <TowerFigure {kind} {upgraded} /> }, kind.name(), gist, traits, buttons)
}

/// The card of whatever is selected. A mouse builds where it clicks, so it needs no button for that.
pub fn selected(table: &Table, send: &Callback<Command>, mouse: bool) -> Html {
    let run = table.run();
    let close = html! {
        <button type="button" class="quiet defense-close" aria-label="Close the card"
            onclick={send.reform(|_| Command::Toggle(Focus::Nothing))}>{"×"}</button>
    };
    match table.focus {
        Focus::Hand(kind) => {
            let cell = table.cursor.filter(|&cell| !mouse && run.layout().is_free(cell));
            let build =
                |action| html! { <div>{deal(table, send, action, run.price(action))}</div> };
            tower_card(
                run.rules(),
                kind,
                cell.map_or(close, |cell| build(Action::Build(cell, kind))),
            )
        }
        Focus::Built(cell) => {
            run.layout().tower(cell).map(|tower| built_card(table, send, tower)).unwrap_or_default()
        }
        Focus::Unit(kind) => unit_card(run.rules(), kind, close),
        Focus::Nothing => html! {
            <p class="defense-hint">{"Pick a tower to build, or a unit to see its weakness."}</p>
        },
    }
}
