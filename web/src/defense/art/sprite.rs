//! Drawings painted once at a board's scale, so that a frame only copies pixels.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::drawing::{self, CORNER, SIDE};

pub fn new_canvas(width: u32, height: u32) -> (HtmlCanvasElement, CanvasRenderingContext2d) {
    let canvas = gloo::utils::document().create_element("canvas").expect("a valid name");
    let canvas: HtmlCanvasElement = canvas.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d").ok().flatten().expect("browsers have a 2D canvas");
    (canvas, context.unchecked_into())
}

pub struct Sprite {
    pub name: &'static str,
    pub mirrored: bool,
    /// Cut down to what is drawn, because copying clear pixels costs as much as copying others.
    pub image: HtmlCanvasElement,
    /// The image's top left corner, in pixels from the drawing's centre.
    pub corner: (f64, f64),
}

impl Sprite {
    /// `cell` is the side of a cell in pixels.
    pub fn new(name: &'static str, mirrored: bool, cell: f64) -> Self {
        let scale = cell / 100.0;
        let side = (SIDE * scale) as u32 + 2;
        let (sheet, context) = new_canvas(side, side);
        let (x, y) = ((-CORNER.0 * scale).ceil(), (-CORNER.1 * scale).ceil());
        let across = if mirrored { -scale } else { scale };
        let _ = context.set_transform(across, 0.0, 0.0, scale, x, y);
        drawing::paint(name, &context);

        let [left, top, right, bottom] = painted(&context, side).unwrap_or([0, 0, side, side]);
        let (image, context) = new_canvas(right - left, bottom - top);
        let (left, top) = (f64::from(left), f64::from(top));
        let _ = context.draw_image_with_html_canvas_element(&sheet, -left, -top);
        Self { name, mirrored, image, corner: (left - x, top - y) }
    }
}

/// The left, top, right and bottom of all that is painted on a square canvas.
fn painted(context: &CanvasRenderingContext2d, side: u32) -> Option<[u32; 4]> {
    let pixels = context.get_image_data(0.0, 0.0, side.into(), side.into()).ok()?.data();
    let seen = (0..).zip(pixels.chunks(4)).filter(|(_, pixel)| pixel[3] > 0);
    seen.map(|(index, _)| (index % side, index / side))
        .map(|(x, y)| [x, y, x + 1, y + 1])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
}
