//! The differences against the margin, and each person's point.

use std::fmt::Write;
use std::rc::Rc;

use analyst::Report;
use study::analysis::{Finding, Scores, Verdict};
use study::wording::or_dash;
use yew::prelude::*;

use crate::chart::{Figure, Hue, Mark, Scale, Shape, clip, count, px, use_width};

pub fn verdict_mark(verdict: Verdict) -> Mark {
    let (hue, shape) = match verdict {
        Verdict::Different => (Hue::Paper, Shape::Diamond),
        Verdict::Equivalent => (Hue::You, Shape::Square),
        Verdict::Inconclusive => (Hue::Target, Shape::Circle),
    };
    Mark::new(verdict.name(), hue, shape)
}

/// An arm has its maker's colour, which a table does not give.
pub fn arm_hue(report: &Report, name: &str) -> Hue {
    let arm = report.study.iter().flat_map(|study| &study.arms).find(|arm| arm.name == name);
    arm.map_or(Hue::Extra, |arm| arm.maker.into())
}

fn axis(x: Scale, bottom: f64, middle: f64, name: &str) -> Html {
    html! {
        <>
            for (at, label) in x.ticks() {
                <path class="grid faint" d={format!("M{} 0V{bottom}", px(at))} />
                <text x={px(at)} y={px(bottom + 16.0)}>{label}</text>
            }
            <text class="axis" x={px(middle)} y={px(bottom + 33.0)}>{name}</text>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DifferencesProps {
    pub report: Rc<Report>,
    /// Which of each component's comparisons.
    pub pair: usize,
}

#[component]
pub fn Differences(props: &DifferencesProps) -> Html {
    let (node, width) = use_width();
    let (analysis, pair) = (&props.report.analysis, props.pair);
    let (findings, margin) = (&analysis.components, analysis.margin);
    // On a phone each name stands above its row rather than beside it.
    let (left, above) = if width < 520.0 { (16.0, 14.0) } else { (190.0, 0.0) };
    let (right, height) = (width - 16.0, 34.0 + above);
    let bottom = findings.len() as f64 * height;
    let ends = findings.iter().flat_map(|finding| finding.comparisons()[pair].ci95).flatten();
    let reach = ends.fold(margin * 1.2, |reach, end| reach.max(end.abs()));
    let x = Scale::fit([-reach, reach], [left, right], 60.0);
    let row = |(row, finding): (usize, &Finding)| {
        let (test, top) = (&finding.comparisons()[pair], row as f64 * height);
        let (mark, y) = (verdict_mark(test.verdict), top + above + 17.0);
        let bar = |interval: Option<[f64; 2]>, weight: &'static str| {
            let [low, high] = interval?.map(|end| px(x.at(end)));
            let class = classes!("mark", "line", weight, mark.hue.class());
            Some(html! { <path {class} d={format!("M{low} {}H{high}", px(y))} /> })
        };
        html! {
            <g>
                <text class="name" x="0" y={px(if above > 0.0 { top + 16.0 } else { y + 4.0 })}>
                    {clip(&finding.title(), 26)}
                </text>
                {bar(test.ci95, "thin")}
                {bar(test.ci90, "thick")}
                {test.difference.map(|difference| mark.at(x.at(difference), y))}
            </g>
        }
    };
    let names = &findings[0].comparisons()[pair];
    let status = match (analysis.simulated > 0, analysis.provisional) {
        (true, _) => " (simulated)",
        (_, true) => " (provisional)",
        _ => "",
    };
    let title = format!("{}{status}", names.title());
    let legend = [Verdict::Different, Verdict::Equivalent, Verdict::Inconclusive].map(verdict_mark);
    let caption = format!(
        "Right of zero, “{}” was rated higher. The shaded band is the margin of ±{margin} points, \
         inside which a difference is too small to matter. A thick line (90% interval) wholly in the \
         band shows equivalence. A thin line (95%) that misses zero shows a difference, if it also \
         survives the correction for making several tests.",
        names.first
    );
    html! {
        <Figure title={title.clone()} {caption} legend={legend.to_vec()}>
            <div ref={node} class="plot">
                <svg width={px(width)} height={px(bottom + 38.0)} role="img"
                    aria-label={format!("{title}. Its values are under “The numbers”.")}>
                    <rect class="band" x={px(x.at(-margin))} width={px(x.at(margin) - x.at(-margin))}
                        height={px(bottom)} />
                    {axis(x, bottom, (left + right) / 2.0, "Difference in scale points")}
                    <path class="zero" d={format!("M{} 0V{bottom}", px(x.at(0.0)))} />
                    {for findings.iter().enumerate().map(row)}
                </svg>
            </div>
        </Figure>
    }
}

#[derive(Properties, PartialEq)]
pub struct SwarmProps {
    pub report: Rc<Report>,
    /// Which component.
    pub index: usize,
    pub caption: AttrValue,
}

/// People with the same score stand in a column, which closes up into a bar when there are many.
#[component]
pub fn Swarm(props: &SwarmProps) -> Html {
    const ROW: f64 = 76.0;
    const TALLEST: f64 = 44.0;
    let (node, width) = use_width();
    let analysis = &props.report.analysis;
    let finding = &analysis.components[props.index];
    let bottom = finding.arms.len() as f64 * ROW;
    let x = Scale::fit(analysis.scale.map(f64::from), [10.0, width - 10.0], 40.0).whole();
    let most = finding.arms.iter().flat_map(|arm| &arm.points).map(|point| point.1).max();
    let gap = (TALLEST / f64::from(most.unwrap_or(1))).min(6.5);
    let row = |(row, arm): (usize, &Scores)| {
        let (top, mut dots) = (row as f64 * ROW, String::new());
        let middle = top + 48.0;
        for &(score, people) in &arm.points {
            let (at, tall) = (px(x.at(score)), f64::from(people - 1) * gap);
            let (strokes, length) = if gap < 2.0 { (1, tall) } else { (people, 0.0) };
            for stroke in 0..strokes {
                let y = middle - tall / 2.0 + f64::from(stroke) * gap;
                let _ = write!(dots, "M{at} {}v{}", px(y), px(length + 0.1));
            }
        }
        let figures = format!(
            "mean {}, SD {}, n {}",
            or_dash(arm.mean),
            or_dash(arm.sd),
            count(arm.n.into())
        );
        let mean = Mark::new("Mean", Hue::Target, Shape::Tick);
        html! {
            <g>
                <text class="name" x="0" y={px(top + 15.0)}>{clip(&arm.arm, (width as usize - 180) / 7)}</text>
                <text class="end" x={px(width)} y={px(top + 15.0)}>{figures}</text>
                <path class={classes!("mark", "people", arm_hue(&props.report, &arm.arm).class())} d={dots} />
                {arm.mean.map(|value| mean.at(x.at(value), middle))}
            </g>
        }
    };
    let title = finding.title() + if analysis.simulated > 0 { " (simulated)" } else { "" };
    html! {
        <Figure {title} caption={&props.caption}>
            <div ref={node} class="plot">
                <svg width={px(width)} height={px(bottom + 38.0)} role="img"
                    aria-label={format!("Each person's score for {}. The means are under “The numbers”.", finding.label)}>
                    {axis(x, bottom, width / 2.0, "Score")}
                    {for finding.arms.iter().enumerate().map(row)}
                </svg>
            </div>
        </Figure>
    }
}
