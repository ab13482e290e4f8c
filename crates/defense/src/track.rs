use std::ops::Range;
use std::sync::Arc;

use game::number::whole;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Milli, Ticks};

/// Distance is counted in steps, so small that any speed is a whole number of them each tick.
pub const STEPS_PER_CELL: u32 = 1000 * Ticks::PER_SECOND;

/// A square of the board, counted from 0 at the top left. Files write `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub x: u32,
    pub y: u32,
}

impl Cell {
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// Whether the middle of `other` is at most `range` cells from the middle of this one.
    pub fn reaches(self, other: Self, range: Milli) -> bool {
        within(self.point(), other.point(), range)
    }

    fn point(self) -> Point {
        [self.x, self.y].map(|n| i64::from(n * STEPS_PER_CELL))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y].serialize(to)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Whole(#[serde(deserialize_with = "whole")] u32);
        match Vec::<Whole>::deserialize(from)?[..] {
            [Whole(x), Whole(y)] => Ok(Self { x, y }),
            _ => Err(D::Error::custom("must be two numbers: [column, row]")),
        }
    }
}

/// Steps right of and below the middle of the top left cell.
pub(crate) type Point = [i64; 2];

#[inline]
pub(crate) fn within(a: Point, b: Point, range: Milli) -> bool {
    (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2) <= steps(range).pow(2)
}

#[inline]
fn steps(cells: Milli) -> i64 {
    i64::from(cells.0 * Ticks::PER_SECOND)
}

/// A board as files hold it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Map {
    #[serde(deserialize_with = "whole")]
    pub width: u32,
    #[serde(deserialize_with = "whole")]
    pub height: u32,
    /// The entrance, each corner and the exit. The path may cross itself.
    pub path: Vec<Cell>,
    /// Cells that cannot be built on.
    #[serde(default)]
    pub rocks: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    Path,
    Rock,
}

/// A stretch of the path, in steps from the entrance, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub from: u32,
    pub to: u32,
}

/// Where to draw something. The middle of cell (0, 0) is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub x: f64,
    pub y: f64,
    /// The way the path runs there, such as `[1, 0]` for right.
    pub heading: [i32; 2],
}

/// A [`Map`], worked out cell by cell.
#[derive(Debug, PartialEq, Eq)]
pub struct Track {
    width: u32,
    height: u32,
    ground: Vec<Ground>,
    /// Each cell of the path but the last, with the way on from it.
    legs: Vec<(Point, [i64; 2])>,
    /// The legs from each corner to the next.
    straights: Vec<Range<usize>>,
}

impl Track {
    /// `map` must be from content that has passed its check.
    pub fn new(map: &Map) -> Arc<Self> {
        let index = |cell: Cell| (cell.y * map.width + cell.x) as usize;
        let mut ground = vec![Ground::Open; (map.width * map.height) as usize];
        map.rocks.iter().for_each(|&rock| ground[index(rock)] = Ground::Rock);
        let (mut legs, mut at) = (Vec::<(Point, [i64; 2])>::new(), map.path[0]);
        ground[index(at)] = Ground::Path;
        for &corner in &map.path {
            while at != corner {
                let [dx, dy] = [corner.x.cmp(&at.x) as i32, corner.y.cmp(&at.y) as i32];
                legs.push((at.point(), [dx.into(), dy.into()]));
                at = Cell::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
                ground[index(at)] = Ground::Path;
            }
        }
        let straights = legs.chunk_by(|a, b| a.1 == b.1).scan(0, |end, straight| {
            let start = std::mem::replace(end, *end + straight.len());
            Some(start..*end)
        });
        let straights = straights.collect();
        Arc::new(Self { width: map.width, height: map.height, ground, legs, straights })
    }

    /// Steps from the entrance to the exit.
    #[inline]
    pub fn length(&self) -> u32 {
        self.legs.len() as u32 * STEPS_PER_CELL
    }

    /// `None` off the board.
    pub fn ground(&self, cell: Cell) -> Option<Ground> {
        (cell.x < self.width && cell.y < self.height)
            .then(|| self.ground[(cell.y * self.width + cell.x) as usize])
    }

    /// Every cell of the board, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    #[inline]
    fn leg(&self, along: u32) -> usize {
        ((along / STEPS_PER_CELL) as usize).min(self.legs.len() - 1)
    }

    #[inline]
    pub(crate) fn point(&self, along: u32) -> Point {
        let leg = self.leg(along);
        let ([x, y], [dx, dy]) = self.legs[leg];
        let past = i64::from(along - leg as u32 * STEPS_PER_CELL);
        [x + dx * past, y + dy * past]
    }

    /// The spot `along` steps from the entrance.
    pub fn place(&self, along: u32) -> Place {
        let [x, y] = self.point(along).map(|n| n as f64 / f64::from(STEPS_PER_CELL) + 0.5);
        Place { x, y, heading: self.legs[self.leg(along)].1.map(|n| n as i32) }
    }

    /// The stretches of the path within `range` cells of `cell`, in order.
    pub fn spans(&self, cell: Cell, range: Milli) -> Vec<Span> {
        let ([cx, cy], side) = (cell.point(), i64::from(STEPS_PER_CELL));
        let mut spans: Vec<Span> = Vec::new();
        for straight in &self.straights {
            let ([x, y], [dx, dy]) = self.legs[straight.start];
            let (start, length) = (straight.start as i64 * side, straight.len() as i64 * side);
            let (ahead, aside) = ((cx - x) * dx + (cy - y) * dy, (cx - x) * dy - (cy - y) * dx);
            if !(-steps(range)..=steps(range) + length).contains(&ahead) {
                continue;
            }
            let Some(half) = (steps(range).pow(2) - aside.pow(2)).checked_isqrt() else { continue };
            let (from, to) = (start + (ahead - half).max(0), start + (ahead + half).min(length));
            match spans.last_mut() {
                _ if from > to => {}
                Some(last) if i64::from(last.to) >= from => last.to = to as u32,
                _ => spans.push(Span { from: from as u32, to: to as u32 }),
            }
        }
        spans
    }
}

#[test]
fn spans_hold_just_the_spots_that_are_in_range() {
    for level in crate::Shipped::Scripted.defense().levels {
        let track = Track::new(&level.map);
        for (cell, range) in track.cells().zip([500, 2000, 2250, 3500, 9000].into_iter().cycle()) {
            let spans = track.spans(cell, Milli(range));
            let edges = spans.iter().flat_map(|s| [s.from.max(1) - 1, s.from, s.to, s.to + 1]);
            let spots = (0..track.length()).step_by(1237).chain(edges);
            for along in spots.filter(|&along| along <= track.length()) {
                let spanned = spans.iter().any(|span| (span.from..=span.to).contains(&along));
                assert_eq!(spanned, within(cell.point(), track.point(along), Milli(range)));
            }
        }
    }
}
