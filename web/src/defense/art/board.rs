//! The canvas that shows a battle. It draws itself on every frame, without Yew.

use defense::{Cell, Event, Layout, Map, Mode, Rules, Run, UnitKind, UnitView};
use gloo::utils::{document, window};
use web_sys::{Element, MouseEvent};

use super::Marks;
use super::effects::{Effect, Effects};
use super::ground::Ground;
use super::landscape::Landscape;
use super::pen::{Pen, Spot, above, bearing};
use super::troops;
use super::turrets::{Parts, Turrets};
use crate::browser::prefers_reduced_motion;

/// Finer pixels than this are not seen, and cost a phone dearly.
const FINEST: f64 = 2.0;
/// Cells left free beside, and above and below, the map.
const MARGIN: (f64, f64) = (0.2, 0.5);

/// What a board shows.
pub struct View<'a> {
    pub map: &'a Map,
    /// Which landscape: meadow, canyon, snow, and round again.
    pub look: usize,
    pub rules: &'a Rules,
    pub layout: &'a Layout,
    /// In order of entry.
    pub units: Vec<UnitView>,
}

impl<'a> View<'a> {
    pub fn of(run: &'a Run) -> Self {
        let look = run.level_index() as usize + usize::from(run.content().mode == Mode::Endless);
        let (map, rules, layout) = (&run.level().map, run.rules(), run.layout());
        Self { map, look, rules, layout, units: run.units() }
    }
}

pub struct Board {
    host: Element,
    /// Lies exactly over the map's cells.
    grid: Element,
    scenery: Pen,
    pen: Pen,
    ground: Ground,
    facings: Vec<bool>,
    /// The map, look and size in pixels that the scenery is for.
    painted: Option<(Map, usize, (f64, f64))>,
    /// How many of the scenery's layers are there.
    layers: usize,
    /// What the last frame showed, unless something has happened since.
    drawn: Option<(f64, Marks)>,
    units: Vec<(Spot, UnitKind)>,
    turrets: Turrets,
    effects: Effects,
    /// Seconds of real time, and a count that goes up only while things move.
    now: f64,
    breeze: f64,
    calm: bool,
}

impl Board {
    pub(super) fn new(host: Element) -> Self {
        let (scenery, pen) = (Pen::new(), Pen::new());
        let grid = document().create_element("div").expect("a valid name");
        grid.set_class_name("defense-grid");
        let _ = host.prepend_with_node_3(&scenery.canvas, &pen.canvas, &grid);
        Self {
            host,
            grid,
            scenery,
            pen,
            ground: Ground::default(),
            facings: Vec::new(),
            painted: None,
            layers: 0,
            drawn: None,
            units: Vec::new(),
            turrets: Turrets::default(),
            effects: Effects::default(),
            now: 0.0,
            breeze: 0.0,
            calm: prefers_reduced_motion(),
        }
    }

    pub(super) fn age(&mut self, seconds: f64) {
        self.now += seconds;
    }

    /// Begins the scenery anew if the map or the room for it has changed.
    fn fit(&mut self, view: &View) {
        let fineness = window().device_pixel_ratio().min(FINEST);
        let pixels = |length: i32| (f64::from(length.max(1)) * fineness).round();
        let size = (pixels(self.host.client_width()), pixels(self.host.client_height()));
        let same =
            |(map, look, was): &(Map, _, _)| (map, *look, *was) == (view.map, view.look, size);
        if self.painted.as_ref().is_some_and(same) {
            return;
        }
        let cells = (f64::from(view.map.width), f64::from(view.map.height));
        let side =
            |(across, down): Spot| (size.0 / (across + MARGIN.0)).min(size.1 / (down + MARGIN.1));
        // A panel that opens below the board changes only its height, and must not turn the map.
        if self.painted.as_ref().is_none_or(|(map, _, was)| map != view.map || was.0 != size.0) {
            self.ground.turned = side((cells.1, cells.0)) > side(cells) * 1.05;
        }
        let cells = self.ground.turn(cells);
        let cell = side(cells).floor().max(1.0);
        let origin = ((size.0 - cells.0 * cell) * 0.5, (size.1 - cells.1 * cell) * 0.6);
        for pen in [&mut self.scenery, &mut self.pen] {
            pen.fit(size, (origin.0.round(), origin.1.round()), cell);
        }
        let [left, top, width, height] = [origin.0, origin.1, cells.0 * cell, cells.1 * cell]
            .map(|length| (length / fineness).round() as i32);
        let style = format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px");
        let _ = self.grid.set_attribute("style", &style);
        self.facings = self.ground.facings(view.layout.track());
        self.painted = Some((view.map.clone(), view.look, size));
        self.layers = 0;
        self.reset();
    }

    /// Forgets what was going on, for a jump to another moment.
    pub fn reset(&mut self) {
        (self.turrets, self.effects, self.drawn) = Default::default();
    }

    fn spot_at(&self, event: &MouseEvent) -> Spot {
        let frame = self.pen.canvas.get_bounding_client_rect();
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        self.pen.spot((x - frame.left()) / frame.width(), (y - frame.top()) / frame.height())
    }

    pub fn cell_at(&self, event: &MouseEvent) -> Option<Cell> {
        let ((x, y), (map, ..)) = (self.ground.turn(self.spot_at(event)), self.painted.as_ref()?);
        let cell = Cell::new(x as u32, y as u32);
        (x >= 0.0 && y >= 0.0 && cell.x < map.width && cell.y < map.height).then_some(cell)
    }

    pub fn unit_at(&self, event: &MouseEvent) -> Option<UnitKind> {
        let (x, y) = self.spot_at(event);
        let near = |(at, _): &&(Spot, _)| (at.0 - x).abs().max((at.1 - y).abs()) < 0.5;
        self.units.iter().find(near).map(|unit| unit.1)
    }

    /// Turns a pair such as right and down from the screen's terms to the map's, or back.
    pub fn turn(&self, pair: (i32, i32)) -> (i32, i32) {
        self.ground.turn(pair)
    }

    /// Starts the effects for what has just happened.
    pub fn show(&mut self, view: &View, events: &[Event]) {
        self.fit(view);
        let (ground, track, now) = (self.ground, view.layout.track(), self.now);
        let mut add = |effect, at| self.effects.add(effect, at, now);
        let words = |text: &str, colour| Effect::Words(text.to_owned(), colour);
        for &event in events {
            self.drawn = None;
            match event {
                Event::Built { cell, .. } | Event::Upgraded { cell } => {
                    add(Effect::Ripple("#ffe680", 0.9), ground.centre(cell));
                }
                Event::Sold { cell, refund } => {
                    add(Effect::Smoke, ground.centre(cell));
                    add(words(&format!("+{refund}"), "#ffd84d"), ground.centre(cell));
                }
                Event::Launched => add(Effect::Ripple("#ff6f61", 1.6), ground.on_path(track, 0)),
                Event::Entered { unit, along: along @ 1.., .. } => {
                    add(Effect::Ripple("#c3a8ff", 0.8), ground.unit(track, unit, along));
                }
                Event::Fired { cell, kind, unit, along, critical } => {
                    let (from, to) = (ground.centre(cell), ground.unit(track, unit, along));
                    self.turrets.fire(cell, unit, bearing(from, to), now);
                    add(
                        Effect::Shot(kind, above(from, Parts::of(kind, false).height), critical),
                        to,
                    );
                    if let Some(radius) = view.rules.towers[kind].gun.and_then(|gun| gun.splash) {
                        add(Effect::Blast(radius.value()), to);
                    }
                    if critical {
                        add(Effect::Critical, above(to, 0.15));
                    }
                }
                Event::Hit { unit, along, resisted: true, burn: false, .. } => {
                    add(Effect::Glance, ground.unit(track, unit, along));
                }
                Event::Killed { unit, along, .. } => {
                    add(Effect::Smoke, ground.unit(track, unit, along))
                }
                Event::Leaked { .. } => {
                    let keep = ground.on_path(track, track.length());
                    add(Effect::Ripple("#ef4550", 1.5), keep);
                    add(words("−1", "#ff8a94"), keep);
                }
                Event::WaveEnded { income: income @ 1.., .. } => {
                    add(
                        words(&format!("+{income}"), "#ffd84d"),
                        ground.on_path(track, track.length()),
                    );
                }
                _ => {}
            }
        }
    }

    /// Whether nothing is missing. A new board takes a few calls of [`Board::draw`] to get there.
    pub fn is_whole(&self) -> bool {
        self.drawn.is_some() && !self.pen.is_spent()
    }

    /// Draws the view as it will be when `between` of the next tick has passed.
    pub fn draw(&mut self, view: &View, between: f64, marks: Marks) {
        self.fit(view);
        if self.layers < Landscape::LAYERS {
            self.ground.landscape(view.map, view.look).paint(&mut self.scenery, self.layers);
            self.layers += 1;
            return;
        }
        if self.drawn == Some((between, marks)) && self.effects.is_empty() && self.is_whole() {
            return;
        }
        if !self.calm && self.drawn.is_none_or(|drawn| drawn.0 != between) {
            self.breeze = self.now * 2.0;
        }
        self.drawn = Some((between, marks));
        let (pen, ground) = (&mut self.pen, self.ground);
        let spot = |unit: &UnitView| {
            let along = unit.along + (f64::from(unit.pace) * between) as u32;
            ground.unit(view.layout.track(), unit.id, along)
        };
        let spots: Vec<Spot> = view.units.iter().map(spot).collect();
        self.units = spots.iter().zip(&view.units).map(|(&at, unit)| (at, unit.kind)).collect();

        pen.clear();
        pen.smooth(!troops::is_crowd(view));
        troops::draw_auras(pen, view, &spots);
        marks.draw(pen, ground, view);
        self.turrets.draw(pen, ground, view, &spots, (self.now, self.breeze));
        troops::draw(pen, view, &spots, &self.facings, self.breeze);
        self.effects.draw(pen, self.now, self.calm);
    }
}
