use yew::prelude::*;

use super::{Scale, px};

const LEFT: f64 = 58.0;
const TOP: f64 = 8.0;

/// The scales and axes of a chart of values over a count.
pub struct Plot {
    pub x: Scale,
    pub y: Scale,
    right: f64,
    bottom: f64,
}

impl Plot {
    pub fn new(
        width: f64,
        height: f64,
        counts: impl IntoIterator<Item = f64>,
        values: impl IntoIterator<Item = f64>,
    ) -> Self {
        let (right, bottom) = (width - 16.0, height - 38.0);
        let x = Scale::fit(counts, [LEFT, right], 70.0).whole();
        Self { x, y: Scale::fit(values, [bottom, TOP], 36.0), right, bottom }
    }

    pub fn axes(&self, x_label: &str, y_label: &str) -> Html {
        let Self { x, y, right, bottom } = *self;
        html! {
            <>
                for (at, label) in y.ticks() {
                    <path class="grid" d={format!("M{LEFT} {}H{right}", px(at))} />
                    <text class="end" x={px(LEFT - 6.0)} y={px(at + 4.0)}>{label}</text>
                }
                for (at, label) in x.ticks() {
                    <text x={px(at)} y={px(bottom + 16.0)}>{label}</text>
                }
                <text class="axis" x={px((LEFT + right) / 2.0)} y={px(bottom + 33.0)}>{x_label}</text>
                <text class="axis" transform={format!("translate(11 {}) rotate(-90)", px((TOP + bottom) / 2.0))}>
                    {y_label}
                </text>
            </>
        }
    }
}
