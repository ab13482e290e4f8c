use std::fmt::Write;

use yew::prelude::*;

use super::{Figure, Mark, Plot, decimal, px, use_width};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub mark: Mark,
    /// `[x, y]`, in rising `x`. A `y` that is not finite leaves a gap.
    pub points: Vec<[f64; 2]>,
}

#[derive(Properties, PartialEq)]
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
    let latest = props.lines.iter().filter_map(|line| {
        line.points
            .last()
            .map(|point| format!(" {} ends at {}.", line.mark.name, decimal(point[1], 2)))
    });
    let summary = format!("{} by {}.{}", props.y_label, props.x_label, latest.collect::<String>());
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
        </Figure>
    }
}
