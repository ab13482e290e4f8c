//! Towers on the board, and which way they point.

use defense::{Cell, TowerKind};

use super::View;
use super::ground::Ground;
use super::pen::{Pen, Spot, above, back_to_front, bearing, toward};

/// The angle of a head that has not yet fired.
pub const RESTING: f64 = -0.45;
/// The seconds for which a head kicks back after a shot, and for which it follows its target.
const RECOIL: f64 = 0.16;
const WATCH: f64 = 2.0;

/// The drawings that make up a tower.
pub struct Parts {
    pub plinth: Option<&'static str>,
    pub body: Option<&'static str>,
    /// The part that turns.
    pub head: Option<&'static str>,
    /// How far above the cell's centre the head turns, or shots begin.
    pub height: f64,
}

impl Parts {
    pub fn of(kind: TowerKind, upgraded: bool) -> Self {
        let (body, head, height) = match kind {
            TowerKind::MachineGun => (None, Some("gun-head+"), 0.1),
            TowerKind::Zapper => (Some("zapper+"), None, 0.43),
            TowerKind::Laser => (None, Some("laser-head+"), 0.1),
            TowerKind::Cannon => (None, Some("cannon-head+"), 0.1),
            TowerKind::Slow => (Some("slow+"), None, 0.3),
            TowerKind::Support => (Some("mill+"), Some("mill-head+"), 0.28),
        };
        let grade = |name: &'static str| if upgraded { name } else { name.trim_end_matches('+') };
        Self {
            plinth: Some(grade("plinth+")),
            body: body.map(grade),
            head: head.map(grade),
            height,
        }
    }

    pub fn draw(&self, pen: &mut Pen, at: Spot, angle: f64, kick: f64) {
        for name in [self.plinth, self.body].into_iter().flatten() {
            pen.stamp(name, at, false);
        }
        if let Some(head) = self.head {
            pen.pose(head, toward(above(at, self.height), angle, -kick), angle, 1.0);
        }
    }
}

struct Aim {
    cell: Cell,
    unit: u32,
    angle: f64,
    fired: f64,
}

#[derive(Default)]
pub struct Turrets(Vec<Aim>);

impl Turrets {
    pub fn fire(&mut self, cell: Cell, unit: u32, angle: f64, now: f64) {
        self.0.retain(|aim| aim.cell != cell);
        self.0.push(Aim { cell, unit, angle, fired: now });
    }

    /// `spots` has the place of each of the view's units. `breeze` turns the mills.
    pub fn draw(
        &mut self,
        pen: &mut Pen,
        ground: Ground,
        view: &View,
        spots: &[Spot],
        (now, breeze): (f64, f64),
    ) {
        let towers = view.layout.towers();
        for index in back_to_front(towers.iter().map(|tower| ground.centre(tower.cell))) {
            let (tower, at) = (&towers[index], ground.centre(towers[index].cell));
            let (mut angle, mut kick) = (RESTING, 0.0);
            if tower.kind == TowerKind::Support {
                angle += breeze;
            } else if let Some(aim) = self.0.iter_mut().find(|aim| aim.cell == tower.cell) {
                let target = view.units.binary_search_by_key(&aim.unit, |unit| unit.id);
                if let (Ok(index), true) = (target, now - aim.fired < WATCH) {
                    aim.angle = bearing(at, spots[index]);
                }
                (angle, kick) = (aim.angle, 0.09 * (1.0 - (now - aim.fired) / RECOIL).max(0.0));
            }
            Parts::of(tower.kind, tower.upgraded).draw(pen, at, angle, kick);
            if tower.boost.0 > 0 && tower.gun.is_some() {
                pen.stamp("haste", (at.0 + 0.32, at.1 + 0.3), false);
            }
        }
    }
}
