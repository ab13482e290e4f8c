//! Fitness and species over the generations.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::rc::Rc;

use defense::Method;
use tuning::defense::{Point, Progress};
use yew::prelude::*;

use super::words;
use crate::chart::{Figure, Hue, Line, LineChart, Mark, Plot, Shape, count, px, use_width};

const HEIGHT: f64 = 190.0;
const SHADES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub progress: Option<Rc<Progress>>,
    /// The director to speak of until there is a training.
    #[prop_or_default]
    pub director: Method,
}

impl ChartProps {
    fn history(&self) -> &[Point] {
        self.progress.as_ref().map_or(&[], |progress| &progress.history)
    }
}

#[component]
pub fn Fitness(props: &ChartProps) -> Html {
    let line = |name, hue, shape, value: fn(&Point) -> f64| Line {
        mark: Mark::new(name, hue, shape),
        points: props.history().iter().map(|p| [p.generation.into(), value(p)]).collect(),
    };
    let lines = vec![
        line("Best", Hue::Agent, Shape::Line, |point| point.best),
        line("Mean", Hue::Simulated, Shape::Dotted, |point| point.mean),
    ];
    let moved = props
        .progress
        .as_ref()
        .map(|p| p.settings)
        .filter(|s| (1..s.generations).contains(&s.harder));
    let moved = moved.map(|settings| count((settings.generations - settings.harder).into()));
    let moved =
        moved.map(|easy| format!(" It drops after generation {easy}, when the lanes get harder."));
    let director = props.progress.as_ref().map_or(props.director, |p| p.settings.director);
    let caption = format!("{}{}", words::about(director).fitness, moved.unwrap_or_default());
    let include = if props.history().is_empty() { vec![0.0, 100.0] } else { vec![100.0] };
    html! {
        <LineChart title="Fitness" x_label="Generation" y_label="Fitness" {caption} {lines} {include}
            height={HEIGHT - 22.0} />
    }
}

/// Each species as a band, as wide as it has members, with the oldest at the bottom.
#[component]
pub fn SpeciesChart(props: &ChartProps) -> Html {
    let (node, width) = use_width();
    let history = props.history();
    let population = props.progress.as_ref().map_or(100, |p| p.settings.neat.population);
    let generations = history.iter().map(|point| f64::from(point.generation));
    let plot = Plot::new(width, HEIGHT, generations, [0.0, population.into()]);
    let mut lives = BTreeMap::new();
    for (index, point) in history.iter().enumerate() {
        for &[id, _] in &point.species {
            lives.entry(id).or_insert(index.saturating_sub(1)..0).end =
                history.len().min(index + 2);
        }
    }
    // There can be a thousand species, so all of one shade are one path.
    let mut shades = [const { String::new() }; SHADES];
    for (id, life) in lives {
        outline(&mut shades[id as usize % SHADES], &history[life], id, &plot);
    }
    let bands = shades
        .into_iter()
        .enumerate()
        .map(|(shade, d)| html! { <path class={format!("band band-{shade}")} {d} /> });
    let now = history.last().map_or(0, |point| point.species.len());
    html! {
        <Figure title="Species" caption="Each band is a family of similar networks. It widens when they do well, \
            and ends when they have not improved for 15 generations.">
            <div ref={node} class="plot neat-species">
                <svg width={px(width)} height={px(HEIGHT)} role="img"
                    aria-label={format!("Genomes by species and generation. There are now {now} species.")}>
                    {plot.axes("Generation", "Genomes")}
                    <g>{for bands}</g>
                </svg>
            </div>
        </Figure>
    }
}

/// Draws one species, given the points from the one before it appears to the one after it is gone.
fn outline(path: &mut String, life: &[Point], id: u32, plot: &Plot) {
    let edge = |point: &Point, with_own: bool| {
        let under = point.species.iter().filter(|s| s[0] < id || (with_own && s[0] == id));
        [plot.x.at(point.generation.into()), plot.y.at(under.map(|s| f64::from(s[1])).sum())]
    };
    let top = life.iter().map(|point| edge(point, true));
    path.push('M');
    for [x, y] in top.chain(life.iter().rev().map(|point| edge(point, false))) {
        let _ = write!(path, "{} {} ", x.round() as i32, y.round() as i32);
    }
}
