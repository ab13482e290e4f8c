//! How people played, and whether they could tell who made what they played.

use std::sync::Arc;

use analyst::Report;
use dungeon::Dungeon;
use study::analysis::{Fared, WaveMeans};
use study::wording::list;
use study::{Content, GameId};
use yew::prelude::*;

use super::charts::arm_hue;
use super::sections::heading;
use super::{Shown, grid};
use crate::chart::{DotChart, Dots, Hue, Line, LineChart, Mark, Shape, decimal, plural};
use crate::dungeon::use_greedy;
use crate::parts::{Notice, Tone};

#[component]
pub fn PlayResults(props: &Shown) -> Html {
    let report = &*props.report;
    let (Some(study), Some(guesses)) = (&report.study, &report.analysis.guesses) else {
        return Html::default();
    };
    let who = if report.analysis.simulated > 0 { "Simulated people" } else { "People" };
    let arm = |fared: &Fared| {
        let arm = study.arms.iter().find(|arm| arm.name == fared.arm)?;
        Some(html! {
            <div>
                {match &arm.content {
                    Content::Dungeon(dungeon) => html! {
                        <Deaths {dungeon} fared={fared.clone()} mark={Mark::new(who, arm.maker.into(), Shape::Circle)} />
                    },
                    Content::Defense(_) => html! {
                        <details class="results-waves">
                            <summary>{format!("Each wave in “{}”", fared.arm)}</summary>
                            {grid::table(&fared.grid(None))}
                        </details>
                    },
                }}
                <p class="note">{turnout(fared)}</p>
            </div>
        })
    };
    html! {
        if report.analysis.analysed > 0 {
            <section class="card stack">
                {heading("play", "How they played")}
                if study.game() == GameId::Defense {
                    <div class="columns">
                        {waves(report, "Lives lost in each wave", "Lives lost", |wave| wave.lives_lost)}
                        {waves(report, "Path covered by each wave", "Percent of the path", |wave| 100.0 * wave.completion)}
                    </div>
                }
                <div class="columns">{for report.analysis.play.iter().filter_map(arm)}</div>
                if study.game() == GameId::Dungeon {
                    <p class="note results-prose">
                        {"As in Liu and Chen's Table 2. A room's mean is over the people who cleared it, so a room \
                          that many left unfinished is harder than it looks. A score of 0 is a perfect fit to the \
                          target, and each room takes off its miss, squared."}
                    </p>
                }
            </section>
            <section class="card">
                <h2>{"Could they tell who made it?"}</h2>
                <p>
                    if report.analysis.simulated > 0 { <span class="tag">{"Simulated"}</span>{" "} }
                    {&guesses.sentence}
                </p>
                {grid::table(&guesses.grid())}
            </section>
        }
    }
}

fn turnout(fared: &Fared) -> String {
    let mut words =
        format!("Measured from {}.", plural(fared.players as usize, "replay", "replays"));
    if let Some(minutes) = fared.median_minutes {
        words += &format!(" The median time was {} minutes.", decimal(minutes, 1));
    }
    let chosen = fared.difficulties.iter().filter(|(_, people)| *people > 0);
    let chosen: Vec<String> =
        chosen.map(|(how, people)| format!("{people} chose {}", how.name())).collect();
    let tried = fared.levels.iter().filter(|level| level.tried > 0);
    let won: Vec<String> =
        tried.map(|level| format!("{} by {} of {}", level.name, level.won, level.tried)).collect();
    if !won.is_empty() {
        words += &format!(" {}. Won at the first try: {}.", list(&chosen), list(&won));
    }
    words
}

/// The levels' waves in a row, with a gap between levels.
fn waves(
    report: &Report,
    title: &str,
    y_label: &'static str,
    value: fn(&WaveMeans) -> f64,
) -> Html {
    let arms = &report.analysis.play;
    let longest = |level: usize| {
        let lengths = arms.iter().filter_map(|fared| Some(fared.levels.get(level)?.waves.len()));
        lengths.max().unwrap_or(0)
    };
    let line = |(fared, shape): (&Fared, Shape)| {
        let (mut points, mut before) = (Vec::new(), 0_usize);
        for (index, level) in fared.levels.iter().enumerate() {
            points.extend(
                (before > 0 && !level.waves.is_empty()).then_some([before as f64, f64::NAN]),
            );
            points
                .extend((before + 1..).zip(&level.waves).map(|(x, wave)| [x as f64, value(wave)]));
            before += longest(index);
        }
        Line { mark: Mark::new(fared.arm.clone(), arm_hue(report, &fared.arm), shape), points }
    };
    let shapes = [Shape::Line, Shape::Dashed, Shape::Dotted].into_iter().cycle();
    let title = title.to_owned() + if report.analysis.simulated > 0 { " (simulated)" } else { "" };
    html! {
        <LineChart {title} x_label="Wave, counted through the levels" {y_label} include={vec![0.0]}
            lines={arms.iter().zip(shapes).map(line).collect::<Vec<_>>()}
            caption="The mean of first tries. Later waves count only the people who reached them." />
    }
}

#[derive(Properties, PartialEq)]
struct DeathsProps {
    dungeon: Arc<Dungeon>,
    fared: Fared,
    mark: Mark,
}

#[component]
fn Deaths(props: &DeathsProps) -> Html {
    let DeathsProps { dungeon, fared, mark } = props;
    let tally = use_greedy(dungeon);
    let greedy = tally.as_ref().and_then(|tally| Some(tally.as_ref().ok()?.mean_deaths()));
    let rooms = || fared.rooms.iter();
    let mut dots = vec![
        Dots::new(
            Mark::new("Target", Hue::Target, Shape::Tick),
            rooms().map(|room| room.target_deaths),
        ),
        Dots {
            intervals: rooms().map(|room| room.ci95).collect(),
            ..Dots::new(mark.clone(), rooms().map(|room| room.mean_deaths))
        },
    ];
    let simulated = Mark::new("Greedy player", Hue::Simulated, Shape::Square);
    dots.extend(greedy.clone().map(|deaths| Dots::new(simulated, deaths)));
    let scored = greedy.as_deref().map(|deaths| (deaths, dungeon.score(deaths.iter().copied())));
    html! {
        <>
            if let Some(Err(fault)) = &tally {
                <Notice tone={Tone::Error}>{format!("The greedy player is missing: {fault}.")}</Notice>
            }
            <DotChart title={format!("Deaths in “{}”", fared.arm)} axis="Mean deaths" include={vec![0.0]} {dots}
                rows={rooms().map(|room| AttrValue::from(room.name.clone())).collect::<Vec<_>>()}
                caption="Lines are 95% intervals. The greedy player is the simulated one that agents tune for." />
            {grid::table(&fared.grid(scored))}
        </>
    }
}
