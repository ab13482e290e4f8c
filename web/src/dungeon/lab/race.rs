//! Both tuners at once, on the same dungeon, players, seed and goal.

use std::rc::Rc;

use tuning::dungeon::{Cacla, Ending, Settings, Tuned, Tuner};
use yew::prelude::*;

use super::explainer;
use super::form::Form;
use super::search::ViewProps;
use crate::chart::{Hue, Line, LineChart, Mark, Shape, count, decimal};
use crate::dungeon::jobs::{Tuning, use_search};
use crate::parts::Breakdown;

const NAMES: [&str; 2] = ["Search", "CACLA"];

fn verdict(results: [&Tuned; 2]) -> String {
    let fewer = usize::from(results[1].plays < results[0].plays);
    match results.map(|tuned| tuned.ending == Ending::Reached) {
        [true, true] => format!(
            "Both reached the goal. {} needed fewer plays: {} against {}.",
            NAMES[fewer],
            count(results[fewer].plays),
            count(results[1 - fewer].plays),
        ),
        [false, false] => {
            let nearer = usize::from(results[1].score > results[0].score);
            format!("Neither reached the goal. {} came nearer.", NAMES[nearer])
        }
        [_, cacla] => format!("Only {} reached the goal.", NAMES[usize::from(cacla)]),
    }
}

fn row(name: &str, lane: Option<&Tuning>) -> Html {
    let cells = lane.map(|Tuning { reply, elapsed }| {
        let best = reply.progress.bests.last().map(|best| best.score);
        let score = reply.result.as_ref().map(|tuned| tuned.score).or(best);
        let state = match reply.result.as_ref().map(|tuned| tuned.ending) {
            None => "Running",
            Some(Ending::Reached) => "Arrived",
            Some(_) => "Gave up",
        };
        let score = score.map_or("–".to_owned(), |score| decimal(score, 3));
        [state.to_owned(), score, count(reply.progress.plays), decimal(*elapsed as f64 / 1000.0, 2)]
    });
    let cells = cells.unwrap_or_else(|| ["Starting", "–", "–", "–"].map(str::to_owned));
    html! { <tr><th scope="row">{name}</th>for cell in cells { <td>{cell}</td> }</tr> }
}

/// The best checked score so far, as a staircase that ends at the plays spent.
fn staircase(lane: Option<&Tuning>) -> Vec<[f64; 2]> {
    let Some(progress) = lane.map(|lane| &lane.reply.progress) else { return Vec::new() };
    let ends = progress.bests.iter().skip(1).map(|best| best.plays).chain([progress.plays]);
    let stairs = progress.bests.iter().zip(ends);
    stairs
        .flat_map(|(best, end)| [best.plays, end].map(|plays| [plays as f64, best.score]))
        .collect()
}

#[component]
pub fn RaceView(props: &ViewProps) -> Html {
    let setup = &props.setup;
    let [search, cacla] = [Tuner::Search, Tuner::Cacla(Cacla::default())].map(|tuner| {
        Rc::new((setup.dungeon.clone(), Settings { tuner, ..setup.settings.clone() }))
    });
    let search = use_search(Some(search.clone())).filter(|latest| latest.input == search);
    let cacla = use_search(Some(cacla.clone())).filter(|latest| latest.input == cacla);
    let outputs = [&search, &cacla].map(|lane| lane.as_ref().map(|latest| latest.output.as_ref()));
    let lanes = outputs.map(|output| output?.ok());
    let words = match lanes.map(|lane| lane?.reply.result.as_ref()) {
        [Some(search), Some(cacla)] => verdict([search, cacla]),
        _ => format!("Racing to a score of {}…", decimal(setup.settings.goal, 2)),
    };
    let marks = [(Hue::Agent, Shape::Line), (Hue::Extra, Shape::Dashed)];
    let line = |index: usize| Line {
        mark: Mark::new(NAMES[index], marks[index].0, marks[index].1),
        points: staircase(lanes[index]),
    };
    html! {
        <div class="lab lab-search">
            <div class="lab-side"><Form {setup} on_edit={&props.on_edit} on_drag={&props.on_drag} /></div>
            <div class="lab-run stack">
                <section class="lab-race card stack" aria-label="The race">
                    <div><h2>{"The race"}</h2><p role="status">{words}</p></div>
                    for fault in outputs.iter().filter_map(|output| (*output)?.err()) {
                        <Breakdown what="A tuner" fault={fault.clone()} />
                    }
                    <table>
                        <thead>
                            <tr>for name in ["Tuner", "State", "Score", "Plays", "Seconds"] { <th scope="col">{name}</th> }</tr>
                        </thead>
                        <tbody>for (name, lane) in NAMES.into_iter().zip(lanes) { {row(name, lane)} }</tbody>
                    </table>
                    <LineChart title="Best score so far" x_label="Plays" y_label="Score" height={260.0}
                        lines={vec![line(0), line(1)]} include={vec![0.0]}
                        caption="A line steps up when a check confirms a better dungeon; the search has one only after \
                            its last room. Plays include checks and the final score. One race proves little." />
                </section>
                <div class="columns lab-explainers">{explainer::search()}{explainer::cacla()}</div>
            </div>
        </div>
    }
}
