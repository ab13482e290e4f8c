//! The balance of the game on the bench, beside that of the game it was made from.

use std::rc::Rc;
use std::sync::Arc;

use defense::{Defense, Skill, TowerKind, UnitKind};
use study::GameId;
use tuning::balance::{Report, Reporter, Standing, percent};
use yew::prelude::*;

use super::game_of;
use crate::bench::FormProps;
use crate::bench::desk::{Action, parse};
use crate::browser::latest::{Errand, use_latest};
use crate::browser::worker::Fault;
use crate::defense::art::{TowerFigure, UnitFigure};
use crate::parts::{Breakdown, Notice, Tone};

/// A game's report, as far as a worker has got with it.
#[hook]
fn use_report(game: Option<Arc<Defense>>) -> Option<Result<Report, Fault>> {
    let input = game.map(Rc::new);
    let latest = use_latest(input.clone(), |errand: Errand<Reporter, Arc<Defense>, Report>| {
        Box::pin(async move {
            let mut report = Report::new(&errand.input);
            while !report.is_done() && !errand.is_stale() {
                report = errand.worker.call(&(Arc::clone(&errand.input), report)).await?;
                errand.show(report.clone());
            }
            Ok(())
        })
    });
    latest
        .filter(|latest| Some(&latest.input) == input.as_ref())
        .map(|latest| latest.output.clone())
}

#[component]
pub(in crate::bench) fn Balance(props: &FormProps) -> Html {
    let (form, sheet) = (&props.form, &props.form.desk.work.sheet);
    let origin = use_memo(sheet.before.clone(), |before| {
        parse(GameId::Defense, before).ok()?.defense().cloned()
    });
    let games = Option::clone(&origin).zip(game_of(form));
    let asked = use_state(|| None::<(Arc<Defense>, Arc<Defense>)>);
    let before = use_report(asked.as_ref().map(|games| games.0.clone()));
    let after = use_report(asked.as_ref().map(|games| games.1.clone()));
    let body = match (&*asked, &before, &after) {
        (None, ..) => html! {
            <p class="note">{"Simulated builders play the game as you opened it, and as it is now."}</p>
        },
        (_, Some(Err(fault)), _) | (_, _, Some(Err(fault))) => html! {
            <Breakdown what="The report" fault={fault.clone()} />
        },
        (Some(pair), Some(Ok(before)), Some(Ok(after))) if before.is_done() && after.is_done() => {
            html! {
                <>
                    if games.as_ref() != Some(pair) {
                        <Notice tone={Tone::Warning}>{"The game has changed since this report."}</Notice>
                    }
                    {findings(pair, before, after)}
                </>
            }
        }
        _ => {
            let rounds: u32 = before.iter().chain(&after).flatten().map(Report::rounds).sum();
            html! {
                <progress aria-label="Rounds" max={(2 * Report::ROUNDS).to_string()} value={rounds.to_string()} />
            }
        }
    };
    let on_mark = form.act.reform(|_: MouseEvent| {
        let label = "compare with this from now on".to_owned();
        Action::Edit(label, Box::new(|sheet| sheet.before = sheet.content.clone()))
    });
    let (is_valid, is_edited) = (games.is_some(), games.as_ref().is_some_and(|(a, b)| a != b));
    html! {
        <section class="card stack bench-report" aria-label="Balance">
            <h2>{"Balance"}</h2>
            <div class="row">
                <button type="button" class="primary" disabled={!is_valid} onclick={move |_| asked.set(games.clone())}>
                    {"Make the report"}
                </button>
                <button type="button" class="quiet" disabled={!is_edited} onclick={on_mark}>
                    {"Compare with this from now on"}
                </button>
            </div>
            <div class="stack" aria-live="polite">{body}</div>
        </section>
    }
}

fn findings(games: &(Arc<Defense>, Arc<Defense>), before: &Report, after: &Report) -> Html {
    let list = |sentences: Vec<String>| html! { <ul>for s in sentences { <li>{s}</li> }</ul> };
    let units = UnitKind::ALL.map(|kind| html! { <><UnitFigure {kind} />{kind.name()}</> });
    let towers = TowerKind::ALL.map(|kind| html! { <><TowerFigure {kind} />{kind.name()}</> });
    let method = format!(
        "Each simulated builder plays {} runs, so a level's win rate is good to about 10 points. At {} waves, \
         every mix of up to three units, and of towers, competes at the same price. One with over {} of the \
         winning mixes is dominant, and one with under {} is unused. People may find other uses.",
        Report::RUNS,
        Report::ROUNDS,
        percent(Standing::MOST),
        percent(Standing::LEAST),
    );
    html! {
        <>
            <h3>{"Simulated builders"}</h3>
            {list(after.builder_findings(before))}
            if games.0.director != games.1.director {
                <p class="note">{"The director has changed too, and that alone moves these figures."}</p>
            }
            if after.win_rate(0, Skill::Expert).is_some() { {wins(games, before, after)} }
            <h3>{"Units"}</h3>
            {list(after.unit_findings(before))}
            {shares("Share of points", units, before.unit_shares(), after.unit_shares())}
            <h3>{"Towers"}</h3>
            {list(after.tower_findings(before))}
            {shares("Share of credits", towers, before.tower_shares(), after.tower_shares())}
            <p class="note">{method}</p>
        </>
    }
}

fn wins((old, new): &(Arc<Defense>, Arc<Defense>), before: &Report, after: &Report) -> Html {
    let cell = |level: usize, skill: Skill| {
        // A level that was moved is known by its name, and one that was renamed by its map.
        let (now, levels) = (&new.levels[level], || old.levels.iter());
        let same = old.levels.get(level).filter(|was| was.name == now.name).map(|_| level);
        let earlier = same
            .or_else(|| levels().position(|was| was.name == now.name))
            .or_else(|| levels().position(|was| was.map == now.map));
        let shown = |rate: Option<f64>| rate.map_or("–".to_owned(), percent);
        let was = shown(earlier.and_then(|level| before.win_rate(level, skill)));
        let is = shown(after.win_rate(level, skill));
        html! { <td>if was == is { {is} } else { <span>{was}{" →"}</span>{" "}<b>{is}</b> }</td> }
    };
    html! {
        <table>
            <thead>
                <tr><th>{"Wins, before → after"}</th>for skill in Skill::ALL { <th>{skill.name()}</th> }</tr>
            </thead>
            <tbody>
                for (index, level) in new.levels.iter().enumerate() {
                    <tr><th scope="row">{&level.name}</th>for skill in Skill::ALL { {cell(index, skill)} }</tr>
                }
            </tbody>
        </table>
    }
}

fn shares(what: &'static str, names: [Html; 6], before: [f64; 6], after: [f64; 6]) -> Html {
    html! {
        <table>
            <thead><tr><th>{what}</th><th>{"Before"}</th><th>{"After"}</th></tr></thead>
            <tbody>
                for ((name, before), after) in names.into_iter().zip(before).zip(after) {
                    <tr>
                        <th scope="row">
                            {name}
                            if Standing::of(after) != Standing::Used {
                                {" "}<span class="tag bench-bad">{Standing::of(after).word()}</span>
                            }
                        </th>
                        <td>{percent(before)}</td>
                        <td><b>{percent(after)}</b></td>
                    </tr>
                }
            </tbody>
        </table>
    }
}
