use yew::prelude::*;

use super::{Figure, Mark, Scale, Shape, decimal, numbers, px, use_width};

/// One value for each row, where there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Dots {
    pub mark: Mark,
    pub values: Vec<Option<f64>>,
    /// An interval for each row, drawn through its dot. May be empty.
    pub intervals: Vec<Option<[f64; 2]>>,
}

impl Dots {
    pub fn new(mark: Mark, values: impl IntoIterator<Item = impl Into<Option<f64>>>) -> Self {
        Self { mark, values: values.into_iter().map(Into::into).collect(), intervals: Vec::new() }
    }

    fn value(&self, row: usize) -> Option<f64> {
        self.values.get(row).copied().flatten()
    }

    fn interval(&self, row: usize) -> Option<[f64; 2]> {
        self.intervals.get(row).copied().flatten()
    }
}

/// For each row, the values that came up and the share of each, drawn as discs of that area.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    pub mark: Mark,
    pub rows: Vec<Vec<(f64, f64)>>,
}

#[derive(Properties, PartialEq)]
pub struct DotChartProps {
    pub title: AttrValue,
    pub caption: AttrValue,
    /// What the values are, with their unit.
    pub axis: AttrValue,
    pub rows: Vec<AttrValue>,
    pub dots: Vec<Dots>,
    #[prop_or_default]
    pub spread: Option<Spread>,
    /// Values that the axis takes in whatever the data.
    #[prop_or_default]
    pub include: Vec<f64>,
    /// Keeps the ticks to whole numbers.
    #[prop_or_default]
    pub whole: bool,
}

/// The distance between the dots of different series in one row, so that none hides another.
const LANE: f64 = 11.0;

/// Named rows, each with a few values on one axis, and the same numbers as a table.
#[component]
pub fn DotChart(props: &DotChartProps) -> Html {
    let (node, width) = use_width();
    // On a phone each name stands above its row rather than beside it.
    let (left, name_height) = if width < 480.0 { (16.0, 16.0) } else { (160.0, 0.0) };
    let lanes =
        props.dots.iter().filter(|dots| dots.mark.shape != Shape::Tick).count().max(1) as f64;
    let row_height = (lanes * LANE + 14.0).max(36.0) + name_height;
    let (right, bottom) = (width - 16.0, props.rows.len() as f64 * row_height);

    let values = props.dots.iter().flat_map(|dots| dots.values.iter().flatten());
    let intervals = props.dots.iter().flat_map(|dots| dots.intervals.iter().flatten().flatten());
    let spread =
        props.spread.iter().flat_map(|spread| spread.rows.iter().flatten()).map(|(value, _)| value);
    let x = Scale::fit(
        values.chain(intervals).chain(spread).chain(&props.include).copied(),
        [left, right],
        56.0,
    );
    let x = if props.whole { x.whole() } else { x };

    let row = |(row, name): (usize, &AttrValue)| {
        let top = row as f64 * row_height;
        let middle = top + name_height + (row_height - name_height) / 2.0;
        let mut lane = middle - (lanes + 1.0) / 2.0 * LANE;
        let dots = props.dots.iter().map(|dots| {
            let on_lane = dots.mark.shape != Shape::Tick;
            lane += if on_lane { LANE } else { 0.0 };
            let y = if on_lane { lane } else { middle };
            html! {
                <>
                    if let Some([low, high]) = dots.interval(row) {
                        <path class={classes!("mark", "line", dots.mark.hue.class())}
                            d={format!("M{} {}H{}", px(x.at(low)), px(y), px(x.at(high)))} />
                    }
                    {dots.value(row).map(|value| dots.mark.at(x.at(value), y))}
                </>
            }
        });
        let discs = props.spread.iter().flat_map(|spread| {
            spread.rows.get(row).into_iter().flatten().map(|&(value, share)| {
                let radius = (share.sqrt() * 15.0).max(2.0);
                html! { <circle class={spread.mark.class()} cx={px(x.at(value))} cy={px(middle)} r={px(radius)} /> }
            })
        });
        let (name, y) = if name_height > 0.0 {
            (clip(name, 36), top + 14.0)
        } else {
            (clip(name, 20), middle + 4.0)
        };
        html! {
            <g>
                <path class="grid" d={format!("M0 {}H{width}", px(top + row_height))} />
                <text class="name" x="0" y={px(y)}>{name}</text>
                {for discs}
                {for dots}
            </g>
        }
    };

    let marks = props
        .dots
        .iter()
        .map(|dots| &dots.mark)
        .chain(props.spread.iter().map(|spread| &spread.mark));
    html! {
        <Figure title={&props.title} caption={&props.caption} legend={marks.cloned().collect::<Vec<_>>()}>
            <div ref={node} class="plot">
                <svg width={px(width)} height={px(bottom + 38.0)} role="img"
                    aria-label={format!("{}. The numbers are in the table below.", props.title)}>
                    for (at, label) in x.ticks() {
                        <path class="grid faint" d={format!("M{} 0V{bottom}", px(at))} />
                        <text x={px(at)} y={px(bottom + 16.0)}>{label}</text>
                    }
                    <text class="axis" x={px((left + right) / 2.0)} y={px(bottom + 33.0)}>{&props.axis}</text>
                    {for props.rows.iter().enumerate().map(row)}
                </svg>
            </div>
            {table(props)}
        </Figure>
    }
}

/// Shortens a name that would run into the plot.
pub fn clip(name: &str, most: usize) -> String {
    match name.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    }
}

fn table(props: &DotChartProps) -> Html {
    let cell = |dots: &Dots, row| {
        let places =
            if dots.values.iter().flatten().all(|value| value.fract() == 0.0) { 0 } else { 2 };
        let value = dots.value(row).map_or("–".to_owned(), |value| decimal(value, places));
        let interval = dots
            .interval(row)
            .map(|[low, high]| format!(" ({} to {})", decimal(low, 2), decimal(high, 2)));
        value + &interval.unwrap_or_default()
    };
    let headings = &mut [&props.axis].into_iter().chain(props.dots.iter().map(|d| &d.mark.name));
    let cells = |row| props.dots.iter().map(|dots| cell(dots, row)).collect();
    let rows = &mut props.rows.iter().enumerate().map(|(row, name)| (name.clone(), cells(row)));
    html! {
        <details class="numbers">
            <summary>{"Show the numbers"}</summary>
            {numbers::table(&props.title, headings, rows)}
        </details>
    }
}
