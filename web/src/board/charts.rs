//! The board's bars. They are a table, so that they grow with its type and can be read aloud.

use study::GameId;
use study::board::{BATCH, Board, Means};
use yew::prelude::*;

use crate::chart::{Hue, decimal, plural};

/// What a row of bars shows: its name, and each series' length (0 to 1) and number.
type Row = (String, Vec<Option<(f64, String)>>);

pub fn charts(board: &Board) -> Html {
    let row = |name: &str, bar: &dyn Fn(&Means) -> (f64, String)| -> Row {
        (
            name.to_owned(),
            board.series.iter().map(|series| series.means.as_ref().map(bar)).collect(),
        )
    };
    let (lowest, highest) = (f64::from(board.scale.lowest), f64::from(board.scale.highest()));
    let scores = board.components.iter().enumerate().map(|(index, name)| {
        row(name, &|means| {
            let score = means.scores[index];
            ((score - lowest) / (highest - lowest), decimal(score, 1))
        })
    });
    let guesses =
        ["An agent", "A script", "Cannot tell"].into_iter().enumerate().map(|(index, name)| {
            row(name, &|means| {
                (means.guesses[index], decimal(100.0 * means.guesses[index], 0) + "%")
            })
        });
    let all = board.series.iter().filter_map(|series| series.means.as_ref());
    let most = all.fold(1.0, |most: f64, means| most.max(means.setbacks));
    let setbacks = match board.game {
        GameId::Dungeon => "Deaths",
        GameId::Defense => "Lives lost",
    };
    let setbacks = row(setbacks, &|means| (means.setbacks / most, decimal(means.setbacks, 1)));
    let label =
        |label: Option<&String>| label.map(|label| label.to_lowercase()).unwrap_or_default();
    let (first, last) = (label(board.scale.labels.first()), label(board.scale.labels.last()));
    let scale = format!("mean, {} {first} to {} {last}", decimal(lowest, 0), decimal(highest, 0));
    let standing = match board.shown {
        0 => format!(
            "No answers yet. They come in groups of {BATCH}, so that nobody's own can be seen."
        ),
        shown => format!("Answers from {shown} people, added {BATCH} at a time."),
    };
    html! {
        <section class="class-charts" aria-label="Answers">
            <div class="class-key">
                if board.rehearsal { <strong class="class-simulated">{"Simulated people"}</strong> }
                if board.revealed {
                    for (index, series) in board.series.iter().enumerate() {
                        <span>
                            <span class={classes!("class-swatch", look(board, index))} />
                            <b>{&series.name}</b>
                            {plural(series.means.as_ref().map_or(0, |m| m.rounds as usize), "person", "people")}
                        </span>
                    }
                } else {
                    <span>{"Everyone together. The arms are hidden."}</span>
                }
            </div>
            {bars(board, "How it felt", &scale, scores.collect())}
            <div class="stack">
                {bars(board, "Who made it?", "share of guesses", guesses.collect())}
                {bars(board, "How it went", "mean for one run", vec![setbacks])}
            </div>
            <p class="class-note"><b>{standing}</b>{" "}{&board.caveat}</p>
        </section>
    }
}

/// A series' colour, and a pattern of its own so that colour is not the only signal.
fn look(board: &Board, index: usize) -> Classes {
    let hue = if board.revealed { board.series[index].maker.into() } else { Hue::You };
    classes!(hue.class(), format!("pattern-{}", index % 4))
}

fn bars(board: &Board, title: &str, unit: &str, rows: Vec<Row>) -> Html {
    let bar = |(index, bar): (usize, Option<(f64, String)>)| {
        let (share, number) = bar.unwrap_or((0.0, "–".to_owned()));
        html! {
            <div class="class-bar">
                <span class="sr-only">{&board.series[index].name}</span>
                <span class="class-track">
                    <span class={look(board, index)} style={format!("width: {:.1}%", 100.0 * share)} />
                </span>
                <b>{number}</b>
            </div>
        }
    };
    html! {
        <table class="class-bars" style={format!("--series: {}", board.series.len())}>
            <caption><b>{title}</b>{" "}<span>{unit}</span></caption>
            <tbody>
                for (name, lengths) in rows {
                    <tr><th scope="row">{name}</th><td>{for lengths.into_iter().enumerate().map(bar)}</td></tr>
                }
            </tbody>
        </table>
    }
}
