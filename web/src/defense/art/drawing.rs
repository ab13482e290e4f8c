//! The drawings, in a notation that both the canvas and SVG can show without loading anything.
//!
//! `@name` starts a drawing, in which 100 is the side of a cell and 0 0 its centre. Every other line
//! is a colour and shapes separated by `|`. A bare colour fills and outlines, `colour/0` only fills,
//! and `colour/3` draws a line 3 wide. A shape is SVG path data, an ellipse `o x y rx [ry]`, or a
//! rounded rectangle `r x y width height radius`.

use web_sys::{CanvasRenderingContext2d, Path2d};

const SHEETS: [&str; 3] =
    [include_str!("units.txt"), include_str!("towers.txt"), include_str!("scenery.txt")];

pub const INK: &str = "#2a2035";
const OUTLINE: &str = "3";

/// Every drawing fits a square of this side, whose corner is at [`CORNER`].
pub const SIDE: f64 = 120.0;
pub const CORNER: (f64, f64) = (-60.0, -70.0);

struct Shape {
    path: String,
    fill: &'static str,
    stroke: &'static str,
    width: &'static str,
}

fn path_of(shape: &str) -> String {
    let numbers: Vec<f64> = shape.split(' ').skip(1).map(js_sys::parse_float).collect();
    let (pattern, values) = match (shape.as_bytes()[0], &numbers[..]) {
        (b'o', &[x, y, rx, ..]) => {
            let ry = numbers[numbers.len() - 1];
            let values = vec![x - rx, y, rx, ry, x + rx, y, rx, ry, x - rx, y];
            ("M# #A# # 0 0 0 # #A# # 0 0 0 # #Z", values)
        }
        (b'r', &[x, y, width, height, r]) => {
            let (right, low) = (x + width, y + height);
            let mut values = vec![x, y + r, x, y, x + r, y, right - r, right, y, right, y + r];
            values.extend([low - r, right, low, right - r, low, x + r, x, low, x, low - r]);
            ("M# #Q# # # #H#Q# # # #V#Q# # # #H#Q# # # #Z", values)
        }
        _ => return shape.to_owned(),
    };
    // In tenths, which spares the module the code that prints floats.
    let values = values.iter().map(|value| format!("{}e-1", (value * 10.0).round() as i32));
    pattern.split('#').zip(values.chain([String::new()])).map(|(a, b)| format!("{a}{b}")).collect()
}

/// Nothing, for a name without a drawing: not every tower has every part.
fn shapes(name: &str) -> Vec<Shape> {
    let lines = SHEETS.iter().flat_map(|sheet| sheet.lines());
    let lines = lines.skip_while(|line| line.strip_prefix('@') != Some(name)).skip(1);
    let mut shapes = Vec::new();
    for line in lines.take_while(|line| !line.starts_with('@')) {
        let (style, list) = line.split_once(' ').unwrap_or_default();
        let (fill, stroke, width) = match style.split_once('/') {
            None => (style, INK, OUTLINE),
            Some((colour, "0")) => (colour, "none", "0"),
            Some((colour, width)) => ("none", colour, width),
        };
        let shape = |shape| Shape { path: path_of(shape), fill, stroke, width };
        shapes.extend(list.split('|').map(shape));
    }
    shapes
}

/// The drawing as SVG elements.
pub fn markup(name: &str) -> String {
    let element = |Shape { path, fill, stroke, width }| {
        format!(r#"<path d="{path}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"/>"#)
    };
    shapes(name).into_iter().map(element).collect()
}

pub fn paint(name: &str, context: &CanvasRenderingContext2d) {
    context.set_line_cap("round");
    context.set_line_join("round");
    for shape in shapes(name) {
        let Ok(path) = Path2d::new_with_path_string(&shape.path) else { continue };
        if shape.fill != "none" {
            context.set_fill_style_str(shape.fill);
            context.fill_with_path_2d(&path);
        }
        if shape.stroke != "none" {
            context.set_stroke_style_str(shape.stroke);
            context.set_line_width(js_sys::parse_float(shape.width));
            context.stroke_with_path(&path);
        }
    }
}
