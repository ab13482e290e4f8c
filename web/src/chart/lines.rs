use std::fmt::Write;

use yew::prelude::*;

use super::{Figure, Mark, Plot, count, decimal, numbers, px, use_width};
use crate::parts::Fold;

/// About the most rows in a chart's table. More would be a long listen.
const MOST_ROWS: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub mark: Mark,
    /// `[x, y]`, in rising `x`. A `y` that is not finite leaves a gap.
    pub points: Vec<[f64; 2]>,
}

impl Line {
    /// Its latest value by `x`, unless it has ended before that.
    fn at(&self, x: f64) -> Option<f64> {
        self.points.last().filter(|last| last[0] >= x)?;
        self.points.iter().rfind(|point| point[0] <= x).map(|p| p[1]).filter(|y| y.is_finite())
    }

    /// A sentence on how it goes, for those who do not see it.
    fn course(&self) -> Option<String> {
        let values = || self.points.iter().map(|point| point[1]).filter(|y| y.is_finite());
        let (low, high) = (values().reduce(f64::min)?, values().reduce(f64::max)?);
        let [first, last, low, high] =
            [values().next()?, values().next_back()?, low, high].map(|y| decimal(y, 2));
        Some(format!(" {} goes from {first} to {last}, between {low} and {high}.", self.mark.name))
    }
}

#[derive(Clone, Properties, PartialEq)]
pub struct LineChartProps {
    pub title: AttrValue,
    pub caption: AttrValue,
    /// What is counted along the bottom, such as "Step".
    pub x_label: AttrValue,
    pub y_label: AttrValue,
    pub lines: Vec<Line>,
    /// Values that the upright axis takes in whatever the data.
    #[prop_or_default]
    pub include: Vec<f64>,
    #[prop_or(190.0)]
    pub height: f64,
}

/// Values over a count of steps, generations or waves.
#[component]
pub fn LineChart(props: &LineChartProps) -> Html {
    let (node, width) = use_width();
    let points = || props.lines.iter().flat_map(|line| &line.points);
    let values = points().map(|point| point[1]).chain(props.include.iter().copied());
    let plot @ Plot { x, y, .. } =
        Plot::new(width, props.height, points().map(|point| point[0]), values);
    let path = |line: &Line| {
        let (mut path, mut pen) = (String::new(), 'M');
        for &[across, up] in &line.points {
            if up.is_finite() {
                let dot = if pen == 'M' { "h0" } else { "" };
                let _ = write!(path, "{pen}{} {}{dot}", px(x.at(across)), px(y.at(up)));
            }
            pen = if up.is_finite() { 'L' } else { 'M' };
        }
        path
    };
    let courses: String = props.lines.iter().filter_map(Line::course).collect();
    let summary = format!("{} by {}.{courses}", props.y_label, props.x_label);
    html! {
        <Figure title={&props.title} caption={&props.caption}
            legend={props.lines.iter().map(|line| line.mark.clone()).collect::<Vec<_>>()}>
            <div ref={node} class="plot">
                <svg width={px(width)} height={px(props.height)} role="img" aria-label={summary}>
                    {plot.axes(&props.x_label, &props.y_label)}
                    for line in &props.lines {
                        <path class={classes!(line.mark.class(), "trace")} d={path(line)} />
                    }
                </svg>
            </div>
            if points().next().is_some() {
                <div class="numbers"><Fold label="Show the numbers"><Numbers ..props.clone() /></Fold></div>
            }
        </Figure>
    }
}

/// The lines at an even spread of their points, which ends with the last.
#[component]
fn Numbers(props: &LineChartProps) -> Html {
    let points = props.lines.iter().flat_map(|line| &line.points);
    let mut places: Vec<u64> = points.map(|point| point[0] as u64).collect();
    places.sort_unstable();
    places.dedup();
    let stride = places.len().div_ceil(MOST_ROWS).max(1);
    let cell = |line: &Line, x| line.at(x as f64).map_or("–".to_owned(), |y| decimal(y, 2));
    let row = |&x: &u64| (count(x).into(), props.lines.iter().map(|line| cell(line, x)).collect());
    let headings =
        &mut [&props.x_label].into_iter().chain(props.lines.iter().map(|l| &l.mark.name));
    numbers::table(&props.title, headings, &mut places.iter().rev().step_by(stride).rev().map(row))
}
