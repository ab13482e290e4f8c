//! The champion's network, inputs at the top and outputs at the bottom, as in the paper's Figure 3.

use std::rc::Rc;

use defense::Champion;
use learn::neat::Network;
use yew::prelude::*;

use crate::chart::{px, use_width};

const HEIGHT: f64 = 240.0;
const RADIUS: f64 = 9.0;

#[derive(Properties, PartialEq)]
pub struct NetworkProps {
    pub champion: Rc<Champion>,
    pub inputs: Vec<f32>,
}

#[component]
pub fn NetworkDrawing(props: &NetworkProps) -> Html {
    let (node, width) = use_width();
    let network = props.champion.network();
    let (shape, places) = (network.shape(), places(network, width));
    let mut values = Vec::new();
    network.activate(&props.inputs.iter().map(|&input| [input]).collect::<Vec<_>>(), &mut values);
    let heaviest = network.links().iter().map(|link| link.weight.abs()).fold(0.5, f32::max);
    let links = network.links().iter().map(|link| {
        let ([x1, y1], [x2, y2]) = (places[usize::from(link.from)], places[usize::from(link.to)]);
        let middle = px((y1 + y2) / 2.0);
        let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(px);
        let silent = values[usize::from(link.from)][0] < 0.02;
        html! {
            <path class={classes!("link", (link.weight < 0.0).then_some("lowers"), silent.then_some("silent"))}
                stroke-width={px(f64::from(0.4 + 4.0 * link.weight.abs() / heaviest))}
                d={format!("M{x1} {y1}C{x1} {middle} {x2} {middle} {x2} {y2}")} />
        }
    });
    let summary = format!(
        "A network with {} hidden nodes and {} links.",
        shape.hidden,
        network.links().len()
    );
    let [bias_x, bias_y] = places[usize::from(shape.inputs)];
    html! {
        <div ref={node} class="plot neat-network">
            <svg width={px(width)} height={px(HEIGHT)} role="img" aria-label={summary}>
                {for links}
                for (&[x, y], &[value]) in places.iter().zip(&values) {
                    <circle class="node" cx={px(x)} cy={px(y)} r={px(RADIUS)} />
                    <circle class="level" cx={px(x)} cy={px(y)}
                        r={px((RADIUS - 2.5) * f64::from(value.clamp(0.0, 1.0)).sqrt())} />
                }
                <text x={px(bias_x + 3.0)} y={px(bias_y - 13.0)}>{"bias"}</text>
            </svg>
        </div>
    }
}

/// Where each node goes. Hidden nodes stand in rows by depth, each near the nodes that it joins.
fn places(network: &Network, width: f64) -> Vec<[f64; 2]> {
    let (shape, depths) = (network.shape(), network.depths());
    let across = |index: usize, count: usize| width * (index as f64 + 0.5) / count as f64;
    let row = |count: u16, y| (0..count.into()).map(move |index| [across(index, count.into()), y]);
    let mut places: Vec<_> = row(shape.inputs, RADIUS + 2.0).collect();
    places.push([RADIUS + 2.0, HEIGHT / 2.0]);
    places.extend(row(shape.outputs, HEIGHT - RADIUS - 2.0));
    let hidden = places.len()..usize::from(shape.nodes());
    places.resize(hidden.end, [width / 2.0, 0.0]);
    let rows = hidden.clone().map(|node| depths[node]).max().unwrap_or(0).max(1);
    for depth in 1..=rows {
        let pull = |node: usize| {
            let ends = network
                .links()
                .iter()
                .flat_map(|link| [[link.from, link.to], [link.to, link.from]]);
            let others =
                ends.filter(|ends| usize::from(ends[0]) == node).map(|ends| usize::from(ends[1]));
            let (sum, count) =
                others.fold((0.0, 0.0), |(sum, n), other| (sum + places[other][0], n + 1.0));
            (sum / f64::max(count, 1.0), node)
        };
        let mut nodes: Vec<_> =
            hidden.clone().filter(|&n| depths[n].max(1) == depth).map(pull).collect();
        nodes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let y = 30.0 + (HEIGHT - 60.0) * f64::from(depth) / f64::from(rows + 1);
        for (index, &(pull, node)) in nodes.iter().enumerate() {
            places[node] = [0.5 * (across(index, nodes.len()) + pull), y];
        }
    }
    places
}
