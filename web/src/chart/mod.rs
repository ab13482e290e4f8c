//! Charts as SVG, drawn at the size they are shown, so that their text is never scaled.

mod dots;
mod figure;
mod lines;
mod mark;
mod numbers;
mod picture;
mod plot;
mod scale;

pub use dots::{DotChart, Dots, Spread, clip};
pub use figure::{Figure, use_width};
pub use lines::{Line, LineChart};
pub use mark::{Hue, Mark, Shape};
pub use picture::select;
pub use plot::Plot;
pub use scale::Scale;
pub use study::wording::{count, decimal, plural};

/// A position, as an SVG attribute.
pub fn px(position: f64) -> String {
    format!("{position:.1}")
}
