//! The cursor, ranges and the tower that is being tried out.

use defense::{Cell, TowerKind};

use super::View;
use super::drawing::INK;
use super::ground::Ground;
use super::pen::Pen;
use super::turrets::{Parts, RESTING};

/// What a player is pointing at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Marks {
    pub cursor: Option<Cell>,
    /// The tower whose range is shown.
    pub chosen: Option<Cell>,
    /// A tower to try at the cursor, and whether it can be built there.
    pub ghost: Option<(TowerKind, bool)>,
}

impl Marks {
    pub(super) fn draw(self, pen: &mut Pen, ground: Ground, view: &View) {
        let range = |pen: &Pen, cell, kind: TowerKind, tint| {
            let (centre, radius) = (ground.centre(cell), view.rules.towers[kind].range.value());
            pen.disc(centre, radius, tint);
            pen.ring(centre, radius, "#2a203599", 0.09);
            pen.ring(centre, radius, "#fff", 0.045);
        };
        let pointed = self.cursor.filter(|_| self.cursor != self.chosen);
        for tower in [self.chosen, pointed].into_iter().filter_map(|cell| view.layout.tower(cell?))
        {
            range(pen, tower.cell, tower.kind, "#b8ecff47");
        }
        let Some(cell) = self.cursor else { return };
        let (x, y) = ground.centre(cell);
        if let (Some((kind, allowed)), None) = (self.ghost, view.layout.tower(cell)) {
            if view.layout.is_free(cell) {
                range(pen, cell, kind, if allowed { "#b8ecff47" } else { "#ef455030" });
                pen.fade(0.7);
                Parts::of(kind, false).draw(pen, (x, y), RESTING, 0.0);
                pen.fade(1.0);
            }
            for slant in [0.2, -0.2].into_iter().filter(|_| !allowed) {
                let stroke = [(x - slant, y - 0.2), (x + slant, y + 0.2)];
                pen.line(&stroke, &[("#fff", 0.17), ("#d22b3a", 0.1)]);
            }
        }
        for (dx, dy) in [(0.5, 0.5), (0.5, -0.5), (-0.5, 0.5), (-0.5, -0.5)] {
            let corner = [(x + dx / 2.0, y + dy), (x + dx, y + dy), (x + dx, y + dy / 2.0)];
            pen.line(&corner, &[(INK, 0.12), ("#fff", 0.06)]);
        }
    }
}
