//! The ground, the road and everything else that never moves. It is painted once for each size.

use game::Stream;

use super::pen::{Pen, Spot, above, bearing, between, toward};

/// The colours and plants of one level.
struct Look {
    wild: &'static str,
    field: &'static str,
    patch: &'static str,
    verge: &'static str,
    road: &'static str,
    track: &'static str,
    /// What stands where nothing can be built, the commonest more than once.
    tall: [&'static str; 6],
    /// What lies on open ground.
    low: [&'static str; 3],
}

const LOOKS: [Look; 3] = [
    Look {
        wild: "#74b356",
        field: "#9fd06c",
        patch: "#a9d875",
        verge: "#b8935a",
        road: "#e8cd94",
        track: "#f1dcaa",
        tall: ["oak", "oak", "oak", "bush", "bush", "rock"],
        low: ["grass", "grass", "flowers"],
    },
    Look {
        wild: "#dba05c",
        field: "#f0c680",
        patch: "#f5d08f",
        verge: "#8c5236",
        road: "#bb7e56",
        track: "#c88f65",
        tall: ["mesa", "mesa", "cactus", "cactus", "mesa", "rock"],
        low: ["ripple", "ripple", "bones"],
    },
    Look {
        wild: "#bcd5e8",
        field: "#e2eef8",
        patch: "#eff6fc",
        verge: "#66759a",
        road: "#97a6c4",
        track: "#a8b6d1",
        tall: ["pine", "pine", "pine", "pine", "pine", "rock"],
        low: ["drift", "drift", "drift"],
    },
];

/// A map as it is seen, which on an upright screen may be turned.
pub struct Landscape {
    pub look: usize,
    pub columns: i32,
    pub rows: i32,
    /// The road's corners, from the lair to the keep.
    pub road: Vec<Spot>,
    /// The centres of cells off the road where nothing can be built.
    pub obstacles: Vec<Spot>,
}

impl Landscape {
    pub const LAYERS: usize = 3;

    /// Paints one layer, which is as much as a slow phone can do in a frame.
    pub fn paint(&self, pen: &mut Pen, layer: usize) {
        let look = &LOOKS[self.look % LOOKS.len()];
        let mut luck = Stream::new(self.look as u64, "landscape");
        match layer {
            0 => {
                let (near, far) = (pen.spot(0.0, 0.0), pen.spot(1.0, 1.0));
                pen.dip(look.wild);
                pen.block(near, far.0 - near.0, far.1 - near.1);
                self.paint_field(pen, look, &mut luck);
                self.paint_road(pen, look, &mut luck);
            }
            1 => self.paint_plants(pen, look),
            _ => {
                pen.stamp("lair", above(self.road[0], 0.1), false);
                pen.stamp("keep", above(self.road[self.road.len() - 1], 0.1), false);
            }
        }
    }

    fn paint_plants(&self, pen: &mut Pen, look: &Look) {
        let (near, far) = (pen.spot(0.0, 0.0), pen.spot(1.0, 1.0));
        let (lair, keep) = (self.road[0], self.road[self.road.len() - 1]);
        let clear = |at: Spot, of: Spot| (at.0 - of.0).abs() > 1.0 || (at.1 - of.1).abs() > 1.1;
        for row in near.1 as i32 - 1..=far.1 as i32 + 1 {
            for column in near.0 as i32 - 1..=far.0 as i32 + 1 {
                // Each cell has its own luck, so that plants stay put when the window changes.
                let mut luck = Stream::new((row * 1000 + column) as u64, "plant");
                let centre = (f64::from(column) + 0.5, f64::from(row) + 0.5);
                let inside = (0..self.columns).contains(&column) && (0..self.rows).contains(&row);
                let plant = look.tall[luck.below(6) as usize];
                // Those next to the field stand back, so that they hide none of it.
                let back = if row == self.rows { 0.2 } else { -0.25 };
                let aside = f64::from(i32::from(column == self.columns) - i32::from(column == -1));
                let at = (
                    centre.0 + luck.unit() * 0.4 - 0.2 + aside * 0.2,
                    centre.1 + luck.unit() * 0.3 + back,
                );
                if self.obstacles.contains(&centre) {
                    pen.stamp(plant, centre, false);
                } else if !inside && clear(at, lair) && clear(at, keep) {
                    let name = match luck.below(40) {
                        0 if plant == "pine" => "snowman",
                        0 | 1 => "pond",
                        2..14 => look.low[luck.below(3) as usize],
                        _ => plant,
                    };
                    pen.stamp(name, at, false);
                }
            }
        }
    }

    fn paint_field(&self, pen: &mut Pen, look: &Look, luck: &mut Stream) {
        let (width, height) = (f64::from(self.columns), f64::from(self.rows));
        let edge = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height), (0.0, 0.0)];
        pen.line(&edge, &[("#0000000f", 0.3), (look.field, 0.16)]);
        pen.dip(look.field);
        pen.block((0.0, 0.0), width, height);
        pen.dip(look.patch);
        for row in 0..self.rows {
            for column in 0..self.columns {
                let (x, y) = (f64::from(column), f64::from(row));
                if (row + column) % 2 == 0 {
                    pen.block((x, y), 1.0, 1.0);
                }
                if let Some(name) = look.low.get(luck.below(10) as usize) {
                    let at = (x + 0.3 + luck.unit() * 0.4, y + 0.3 + luck.unit() * 0.4);
                    pen.stamp(name, at, luck.coin());
                }
            }
        }
    }

    fn paint_road(&self, pen: &mut Pen, look: &Look, luck: &mut Stream) {
        pen.line(&self.road, &[(look.verge, 0.88), (look.road, 0.78), (look.track, 0.42)]);
        let mut walked = 0;
        for leg in self.road.windows(2) {
            let (from, to) = (leg[0], leg[1]);
            let (cells, angle) = ((to.0 - from.0).abs() + (to.1 - from.1).abs(), bearing(from, to));
            for step in 0..cells as i32 {
                let at = between(from, to, (f64::from(step) + 0.5) / cells);
                for side in [-1.57, 1.57] {
                    let pebble =
                        toward(at, angle + side + luck.unit() - 0.5, 0.28 + luck.unit() * 0.12);
                    pen.disc(pebble, 0.015 + luck.unit() * 0.035, look.verge);
                }
                walked += 1;
                if walked % 3 == 2 {
                    let wing = |turn: f64| toward(at, angle + turn, 0.17);
                    pen.fade(0.55);
                    pen.line(&[wing(2.3), at, wing(-2.3)], &[(look.verge, 0.06)]);
                    pen.fade(1.0);
                }
            }
        }
    }
}
