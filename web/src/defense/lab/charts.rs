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
    // There can be a thousand species, so all of one shade are one path.
    let mut shades = [const { String::new() }; SHADES];
    for (id, band) in bands(history) {
        let path = &mut shades[id as usize % SHADES];
        let top = band.iter().map(|&[generation, _, top]| [generation, top]);
        path.push('M');
        for [x, y] in
            top.chain(band.iter().rev().map(|&[generation, under, _]| [generation, under]))
        {
            let _ = write!(path, "{} {} ", plot.x.at(x.into()) as i32, plot.y.at(y.into()) as i32);
        }
    }
    let paths = shades
        .into_iter()
        .enumerate()
        .map(|(shade, d)| html! { <path class={format!("band band-{shade}")} {d} /> });
    let sizes = history
        .last()
        .into_iter()
        .flat_map(|point| &point.species)
        .map(|s| s[1])
        .collect::<Vec<_>>();
    let summary = format!(
        "Genomes by species and generation. There are now {} species, and the largest has {} of the {population} genomes.",
        sizes.len(),
        sizes.iter().max().unwrap_or(&0),
    );
    html! {
        <Figure title="Species" caption="Each band is a family of similar networks. It widens when they do well, \
            and ends when they have not improved for 15 generations.">
            <div ref={node} class="plot neat-species">
                <svg width={px(width)} height={px(HEIGHT)} role="img" aria-label={summary}>
                    {plot.axes("Generation", "Genomes")}
                    <g>{for paths}</g>
                </svg>
            </div>
        </Figure>
    }
}

/// For each species, its generations with the band's lower and upper edge. A band opens at the point
/// before the species appears, and closes at the one after it is gone.
fn bands(history: &[Point]) -> BTreeMap<u32, Vec<[u32; 3]>> {
    let stacked = |point: &Point| -> Vec<u32> {
        let sums = point.species.iter().scan(0, |sum, species| {
            *sum += species[1];
            Some(*sum)
        });
        [0].into_iter().chain(sums).collect()
    };
    let mut bands = BTreeMap::<u32, Vec<[u32; 3]>>::new();
    for (index, point) in history.iter().enumerate() {
        let edges = stacked(point);
        let near = &history[index.saturating_sub(1)..history.len().min(index + 2)];
        for &[id, _] in near.iter().flat_map(|near| &near.species) {
            let band = bands.entry(id).or_default();
            if band.last().is_none_or(|last| last[0] != point.generation) {
                let [under, top] = match point.species.binary_search_by_key(&id, |s| s[0]) {
                    Ok(place) => [edges[place], edges[place + 1]],
                    Err(place) => [edges[place]; 2],
                };
                band.push([point.generation, under, top]);
            }
        }
    }
    bands
}

#[test]
fn a_band_opens_before_its_species_and_closes_after_it() {
    let point = |generation, species: &[[u32; 2]]| Point {
        generation,
        best: 0.0,
        mean: 0.0,
        species: species.into(),
    };
    let history = [
        point(1, &[[0, 9]]),
        point(2, &[[0, 5], [1, 4]]),
        point(3, &[[1, 9]]),
        point(4, &[[1, 9]]),
    ];
    let bands = bands(&history);
    assert_eq!(bands[&0], [[1, 0, 9], [2, 0, 5], [3, 0, 0]]);
    assert_eq!(bands[&1], [[1, 9, 9], [2, 5, 9], [3, 0, 9], [4, 0, 9]]);
}
