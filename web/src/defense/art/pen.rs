//! Draws on a canvas in the board's own measure, in which a cell's side is 1.

use std::f64::consts::TAU;

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::drawing::INK;
use super::sprite::{Sprite, new_canvas};

/// The most sprites that are painted in one frame.
const NEW_SPRITES: usize = 4;

/// A place as it is seen: cells to the right of the board's top left corner, and cells below it.
pub type Spot = (f64, f64);

pub fn above((x, y): Spot, height: f64) -> Spot {
    (x, y - height)
}

pub fn between(from: Spot, to: Spot, share: f64) -> Spot {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn toward((x, y): Spot, angle: f64, distance: f64) -> Spot {
    (x + js_sys::Math::cos(angle) * distance, y + js_sys::Math::sin(angle) * distance)
}

pub fn bearing(from: Spot, to: Spot) -> f64 {
    js_sys::Math::atan2(to.1 - from.1, to.0 - from.0)
}

/// The order to draw things in, so that nearer ones stand in front.
pub fn back_to_front(spots: impl Iterator<Item = Spot>) -> impl Iterator<Item = usize> {
    let mut order: Vec<(f64, usize)> = Vec::new();
    for (index, (_, y)) in spots.enumerate() {
        order.insert(order.partition_point(|other| other.0 < y), (y, index));
    }
    order.into_iter().map(|(_, index)| index)
}

pub struct Pen {
    pub canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: (f64, f64),
    /// In the canvas's pixels.
    origin: Spot,
    pub cell: f64,
    sprites: Vec<Sprite>,
    /// How many more sprites it may paint before it is next cleared.
    allowance: usize,
}

impl Pen {
    pub fn new() -> Self {
        let (canvas, context) = new_canvas(1, 1);
        Self {
            canvas,
            context,
            size: (0.0, 0.0),
            origin: (0.0, 0.0),
            cell: 1.0,
            sprites: vec![],
            allowance: usize::MAX,
        }
    }

    /// Wipes the canvas and gives it a new size and scale, all in pixels.
    pub fn fit(&mut self, size: (f64, f64), origin: Spot, cell: f64) {
        self.canvas.set_width(size.0 as u32);
        self.canvas.set_height(size.1 as u32);
        if cell != self.cell {
            self.sprites.clear();
        }
        (self.size, self.origin, self.cell) = (size, origin, cell);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_text_align("center");
        self.context.set_font(&format!("800 {}px system-ui, sans-serif", (cell * 0.42) as u32));
    }

    fn pixel(&self, (x, y): Spot) -> Spot {
        (self.origin.0 + x * self.cell, self.origin.1 + y * self.cell)
    }

    /// The spot at these shares of the canvas's width and height.
    pub fn spot(&self, across: f64, down: f64) -> Spot {
        let (x, y) = (across * self.size.0 - self.origin.0, down * self.size.1 - self.origin.1);
        (x / self.cell, y / self.cell)
    }

    /// Begins a frame. Sprites are slow to paint, so a frame that needs many new ones goes without some.
    pub fn clear(&mut self) {
        self.allowance = NEW_SPRITES;
        self.context.clear_rect(0.0, 0.0, self.size.0, self.size.1);
    }

    /// Whether this frame may lack something.
    pub fn is_spent(&self) -> bool {
        self.allowance == 0
    }

    /// Whether turned drawings get soft edges, which are slow.
    pub fn smooth(&self, smooth: bool) {
        self.context.set_image_smoothing_enabled(smooth);
    }

    pub fn fade(&self, opacity: f64) {
        self.context.set_global_alpha(opacity.clamp(0.0, 1.0));
    }

    fn sprite(&mut self, name: &'static str, mirrored: bool) -> Option<usize> {
        let known = self.sprites.iter().position(|s| s.mirrored == mirrored && s.name == name);
        known.or_else(|| {
            self.allowance = self.allowance.checked_sub(1)?;
            self.sprites.push(Sprite::new(name, mirrored, self.cell));
            Some(self.sprites.len() - 1)
        })
    }

    /// Copies a drawing pixel for pixel, which is the quickest thing that a canvas does.
    pub fn stamp(&mut self, name: &'static str, at: Spot, mirrored: bool) {
        let ((x, y), Some(index)) = (self.pixel(at), self.sprite(name, mirrored)) else { return };
        let Sprite { image, corner, .. } = &self.sprites[index];
        let (x, y) = (x + corner.0, y + corner.1);
        let _ = self.context.draw_image_with_html_canvas_element(image, x.round(), y.round());
    }

    /// Copies a drawing turned and scaled about its centre.
    pub fn pose(&mut self, name: &'static str, at: Spot, angle: f64, scale: f64) {
        let ((x, y), (cos, sin)) = (self.pixel(at), toward((0.0, 0.0), angle, scale));
        let Some(index) = self.sprite(name, false) else { return };
        let (context, Sprite { image, corner, .. }) = (&self.context, &self.sprites[index]);
        let _ = context.set_transform(cos, sin, -sin, cos, x, y);
        let _ = context.draw_image_with_html_canvas_element(image, corner.0, corner.1);
        let _ = context.reset_transform();
    }

    /// Sets the colour of the blocks that follow.
    pub fn dip(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
    }

    pub fn block(&self, corner: Spot, width: f64, height: f64) {
        let (x, y) = self.pixel(corner);
        let (width, height) = ((width * self.cell).ceil(), (height * self.cell).ceil());
        self.context.fill_rect(x.round(), y.round(), width, height);
    }

    fn circle(&self, centre: Spot, radius: f64) {
        let (x, y) = self.pixel(centre);
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius.max(0.0) * self.cell, 0.0, TAU);
    }

    fn stroke(&self, colour: &str, width: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width * self.cell);
        self.context.stroke();
    }

    pub fn disc(&self, centre: Spot, radius: f64, colour: &str) {
        self.circle(centre, radius);
        self.dip(colour);
        self.context.fill();
    }

    pub fn ring(&self, centre: Spot, radius: f64, colour: &str, width: f64) {
        self.circle(centre, radius);
        self.stroke(colour, width);
    }

    /// A line through the spots, drawn once for each colour and width.
    pub fn line(&self, spots: &[Spot], coats: &[(&str, f64)]) {
        self.context.begin_path();
        for (x, y) in spots.iter().map(|&spot| self.pixel(spot)) {
            self.context.line_to(x, y);
        }
        coats.iter().for_each(|&(colour, width)| self.stroke(colour, width));
    }

    pub fn write(&self, text: &str, at: Spot, colour: &str) {
        let (x, y) = self.pixel(at);
        self.context.set_stroke_style_str(INK);
        self.context.set_line_width(self.cell * 0.11);
        let _ = self.context.stroke_text(text, x, y);
        self.dip(colour);
        let _ = self.context.fill_text(text, x, y);
    }
}
