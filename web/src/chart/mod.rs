//! Charts as SVG, drawn at the size they are shown, so that their text is never scaled.

mod dots;
mod figure;
mod lines;
mod mark;
mod plot;
mod scale;

pub use dots::{DotChart, Dots, Spread};
pub use figure::{Figure, use_width};
pub use lines::{Line, LineChart};
pub use mark::{Hue, Mark, Shape};
pub use plot::Plot;
pub use scale::Scale;

/// A number to `places` decimals, with a true minus sign and never "−0".
pub fn decimal(value: f64, places: usize) -> String {
    let digits = format!("{:.places$}", value.abs());
    let negative = value < 0.0 && digits.bytes().any(|digit| matches!(digit, b'1'..=b'9'));
    if negative { format!("−{digits}") } else { digits }
}

/// A count with its thousands grouped, such as "12,500".
pub fn count(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", count(thousands), number % 1000),
    }
}

/// A count with its noun, such as "1 run" or "2 runs".
pub fn plural(number: usize, one: &str, many: &str) -> String {
    format!("{} {}", count(number as u64), if number == 1 { one } else { many })
}

/// A position, as an SVG attribute.
pub fn px(position: f64) -> String {
    format!("{position:.1}")
}

#[test]
fn numbers_are_written_for_reading() {
    assert_eq!([decimal(-0.78, 2), decimal(-0.001, 2), decimal(4.0, 0)], ["−0.78", "0.00", "4"]);
    assert_eq!([count(999), count(1_002_030)], ["999", "1,002,030"]);
}
