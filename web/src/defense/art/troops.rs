//! Units on the board, with their bars and what ails them.

use defense::{STEPS_PER_CELL, UnitKind, UnitView};

use super::View;
use super::drawing::INK;
use super::pen::{Pen, Spot, above, back_to_front};

const BAR: (f64, f64) = (0.5, 0.065);
/// More auras than this at once only blur the road, and they are slow to draw.
const AURAS: usize = 4;

/// With so many units, their bars, signs and auras would hide them and each other.
pub fn is_crowd(view: &View) -> bool {
    view.units.len() > 60
}

/// How far above its centre a unit's drawing ends.
fn height(kind: UnitKind) -> f64 {
    match kind {
        UnitKind::Speeder | UnitKind::Drone | UnitKind::Transport => 0.44,
        UnitKind::Support | UnitKind::Carrier | UnitKind::Tank => 0.58,
    }
}

/// The reach of units that guard others. It goes under everything else.
pub fn draw_auras(pen: &Pen, view: &View, spots: &[Spot]) {
    let guard = |(unit, at): (&UnitView, _)| Some((view.rules.units[unit.kind].guard?, at));
    let most = if is_crowd(view) { 0 } else { AURAS };
    for (guard, &at) in view.units.iter().zip(spots).filter_map(guard).take(most) {
        pen.ring(at, guard.radius.value() - 0.1, "#ff7ab826", 0.2);
        pen.ring(at, guard.radius.value(), "#e8468f99", 0.035);
    }
}

/// Which units show their bars and signs: all, or in a crowd the oldest on each half cell of road.
fn detailed(view: &View) -> Vec<bool> {
    let stretch = |along| (2 * along / STEPS_PER_CELL) as usize;
    let mut taken = vec![false; stretch(view.layout.track().length()) + 1];
    let is_first = |unit: &UnitView| {
        !is_crowd(view)
            || taken
                .get_mut(stretch(unit.along))
                .is_some_and(|taken| !std::mem::replace(taken, true))
    };
    view.units.iter().map(is_first).collect()
}

/// `facings` is [`Ground::facings`](super::ground::Ground::facings). `breeze` makes them bob.
pub fn draw(pen: &mut Pen, view: &View, spots: &[Spot], facings: &[bool], breeze: f64) {
    let detailed = detailed(view);
    for index in back_to_front(spots.iter().copied()) {
        let (unit, at) = (&view.units[index], spots[index]);
        let swing = ((breeze + f64::from(unit.id) * 0.37) % 1.0 - 0.5).abs();
        let hover = if view.rules.units[unit.kind].flies { 0.14 } else { 0.06 };
        let at = above(at, if unit.stunned { 0.0 } else { swing * hover });
        let left = facings.get((unit.along / STEPS_PER_CELL) as usize) == Some(&true);
        // They come out of the lair's shadow, and go into the keep's.
        let from_end = unit.along.min(view.layout.track().length().saturating_sub(unit.along));
        if from_end < STEPS_PER_CELL / 2 {
            pen.fade(f64::from(2 * from_end) / f64::from(STEPS_PER_CELL));
            pen.stamp(unit.kind.key(), at, left);
            pen.fade(1.0);
            continue;
        }
        pen.stamp(unit.kind.key(), at, left);
        let signs = [
            (unit.slowed, "frost", 0.0, 0.24),
            (unit.burning, "flame", -0.14, -0.12 - swing * 0.1),
            (unit.guarded, "ward", 0.26, 0.12),
            (unit.stunned, "stars", 0.0, 0.1 - height(unit.kind)),
        ];
        for (_, name, x, y) in signs.into_iter().filter(|sign| sign.0 && detailed[index]) {
            pen.stamp(name, (at.0 + x, at.1 + y), swing > 0.25 && name != "frost");
        }
    }
    draw_bars(pen, view, spots, &detailed);
}

/// Health, and the shield above it, for units that are hurt. One colour at a time, because changing it is slow.
fn draw_bars(pen: &Pen, view: &View, spots: &[Spot], detailed: &[bool]) {
    let (width, thickness) = BAR;
    let rim = 1.0 / pen.cell + 0.008;
    for (layer, colour) in [INK, "#6be35a", "#ff6f61", "#6fd3ff"].into_iter().enumerate() {
        pen.dip(colour);
        for ((unit, at), &detailed) in view.units.iter().zip(spots).zip(detailed) {
            let full = &view.rules.units[unit.kind];
            if !detailed || (unit.health, unit.shield) == (full.health, full.shield) {
                continue;
            }
            let health = unit.health.value() / full.health.value();
            let (x, y) = (at.0 - width / 2.0, at.1 - height(unit.kind) - thickness);
            let shielded = if full.shield.0 > 0 { thickness + rim } else { 0.0 };
            match layer {
                0 => {
                    let size = (width + 2.0 * rim, thickness + shielded + 2.0 * rim);
                    pen.block((x - rim, y - rim - shielded), size.0, size.1);
                }
                1 | 2 if (health < 0.35) == (layer == 2) => {
                    pen.block((x, y), width * health, thickness);
                }
                3 if unit.shield.0 > 0 => {
                    let shield = unit.shield.value() / full.shield.value();
                    pen.block((x, y - shielded), width * shield, thickness);
                }
                _ => {}
            }
        }
    }
}
