use std::fmt::Write;

use yew::prelude::*;

use super::{Figure, Mark, Scale, decimal, px, use_width};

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
    let (left, right, top, bottom) = (58.0, width - 16.0, 8.0, props.height - 38.0);
    let points = || props.lines.iter().flat_map(|line| &line.points);
    let x = Scale::fit(points().map(|point| point[0]), [left, right], 70.0).whole();
    let y = Scale::fit(
        points().map(|point| point[1]).chain(props.include.iter().copied()),
        [bottom, top],
        36.0,
    );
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
                    for (at, label) in y.ticks() {
                        <path class="grid" d={format!("M{left} {}H{right}", px(at))} />
                        <text class="end" x={px(left - 6.0)} y={px(at + 4.0)}>{label}</text>
                    }
                    for (at, label) in x.ticks() {
                        <text x={px(at)} y={px(bottom + 16.0)}>{label}</text>
                    }
                    <text class="axis" x={px((left + right) / 2.0)} y={px(bottom + 33.0)}>{&props.x_label}</text>
                    <text class="axis" transform={format!("translate(11 {}) rotate(-90)", px((top + bottom) / 2.0))}>
                        {&props.y_label}
                    </text>
                    for line in &props.lines {
                        <path class={classes!(line.mark.class(), "trace")} d={path(line)} />
                    }
                </svg>
            </div>
        </Figure>
    }
}
