//! Shots, blasts and words that show for a moment what just happened.

use std::collections::VecDeque;

use defense::TowerKind;

use super::pen::{Pen, Spot, above, bearing, between, toward};

/// Past this many the oldest go early, so that a large battle at high speed stays smooth.
const MOST: usize = 64;

pub enum Effect {
    /// From this spot, and whether it is critical.
    Shot(TowerKind, Spot, bool),
    /// Of this radius.
    Blast(f64),
    /// A hit that armour or a guard blunted.
    Glance,
    Critical,
    Smoke,
    /// A circle of this colour that grows to this radius.
    Ripple(&'static str, f64),
    /// Words of this colour.
    Words(String, &'static str),
}

impl Effect {
    fn seconds(&self) -> f64 {
        match self {
            Self::Shot(TowerKind::Laser | TowerKind::Zapper, ..) => 0.24,
            Self::Shot(..) | Self::Glance => 0.14,
            Self::Blast(_) | Self::Critical | Self::Smoke => 0.42,
            Self::Ripple(..) => 0.6,
            Self::Words(..) => 1.0,
        }
    }

    /// `age` goes from 0 to 1. `travel` is the same, or stands still where motion is unwelcome.
    fn draw(&self, pen: &mut Pen, at: Spot, age: f64, travel: f64) {
        pen.fade(2.0 - 2.0 * age);
        let grown = 1.0 - (1.0 - travel) * (1.0 - travel);
        match self {
            Self::Shot(kind, from, critical) => {
                draw_shot(pen, *kind, (*from, at), if *critical { 1.8 } else { 1.0 }, travel);
            }
            Self::Blast(radius) => {
                pen.disc(at, radius * (0.5 + grown / 2.0), "#ffb02e55");
                pen.pose("blast", at, at.0 * 9.0, 0.5 + grown * 0.7);
            }
            Self::Glance => pen.ring(at, 0.3 + grown * 0.08, "#e6ecf7", 0.035),
            Self::Critical => pen.pose("critical", above(at, grown * 0.3), 0.2, 0.6 + grown * 0.4),
            Self::Smoke => {
                pen.pose("smoke", above(at, grown * 0.2), at.0 * 9.0, 0.6 + grown * 0.6);
                for piece in 0..3 {
                    let angle = at.1 * 9.0 + f64::from(piece) * 2.1;
                    pen.stamp("bolt", toward(at, angle, 0.15 + grown * 0.4), false);
                }
            }
            Self::Ripple(colour, radius) => pen.ring(at, radius * grown, colour, 0.09),
            Self::Words(text, colour) => pen.write(text, above(at, 0.3 + grown * 0.4), colour),
        }
    }
}

fn draw_shot(pen: &mut Pen, kind: TowerKind, (from, to): (Spot, Spot), weight: f64, age: f64) {
    let angle = bearing(from, to);
    let muzzle = toward(from, angle, 0.42);
    match kind {
        TowerKind::Laser => {
            let width = weight * (1.0 - age * 0.7);
            pen.line(&[muzzle, to], &[("#ff3d8fcc", 0.13 * width), ("#fff", 0.04 * width)]);
            pen.disc(to, 0.13 * width, "#ffd6e9");
        }
        TowerKind::Zapper => {
            let mut bolt = [from, from, from, from, from, to];
            for (index, swerve) in [0.16, -0.13, 0.1, -0.17].into_iter().enumerate() {
                let straight = between(from, to, (index + 1) as f64 / 5.0);
                let swerve = if age < 0.45 { swerve } else { -swerve };
                bolt[index + 1] = toward(straight, angle + 1.57, swerve);
            }
            let coats = [("#7a5cffaa", 0.13 * weight), ("#fff48a", 0.055 * weight)];
            pen.line(&bolt, &coats);
        }
        TowerKind::Cannon => {
            pen.pose("flash", muzzle, angle, 1.5);
            pen.stamp("ball", between(muzzle, to, age), false);
        }
        _ => {
            pen.pose("flash", muzzle, angle, 0.9);
            let tracer = [between(muzzle, to, age * 0.7), between(muzzle, to, 0.3 + age * 0.7)];
            pen.line(&tracer, &[("#b3541e", 0.09 * weight), ("#fff0a0", 0.05 * weight)]);
        }
    }
}

/// Each with its spot and the time that it began.
#[derive(Default)]
pub struct Effects(VecDeque<(Effect, Spot, f64)>);

impl Effects {
    pub fn add(&mut self, effect: Effect, at: Spot, now: f64) {
        if self.0.len() == MOST {
            self.0.pop_front();
        }
        self.0.push_back((effect, at, now));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn draw(&mut self, pen: &mut Pen, now: f64, calm: bool) {
        self.0.retain(|(effect, _, began)| now - began < effect.seconds());
        for (effect, at, began) in &self.0 {
            let age = (now - began) / effect.seconds();
            effect.draw(pen, *at, age, if calm { 0.6 } else { age });
        }
        pen.fade(1.0);
    }
}
