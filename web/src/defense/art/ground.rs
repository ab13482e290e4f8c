//! Where a map's cells and path are on the screen.

use defense::{Cell, Map, STEPS_PER_CELL, Track};

use super::landscape::Landscape;
use super::pen::Spot;

/// A map on a screen. Where that makes its cells larger, its columns are shown as rows.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    pub turned: bool,
}

impl Ground {
    /// Swaps a pair if the map is turned, which goes from map to screen and also back.
    pub fn turn<T>(self, (x, y): (T, T)) -> (T, T) {
        if self.turned { (y, x) } else { (x, y) }
    }

    pub fn centre(self, cell: Cell) -> Spot {
        self.turn((f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5))
    }

    pub fn on_path(self, track: &Track, along: u32) -> Spot {
        let place = track.place(along.min(track.length()));
        self.turn((place.x, place.y))
    }

    /// Where a unit is drawn: a little off the middle of the road, so that a crowd can be counted.
    pub fn unit(self, track: &Track, id: u32, along: u32) -> Spot {
        let (x, y) = self.on_path(track, along);
        (x + f64::from(id * 3 % 5) * 0.06 - 0.12, y + f64::from(id * 2 % 5) * 0.06 - 0.18)
    }

    /// For each cell of the path, whether units there face left. Going up or down, they keep
    /// facing as they did.
    pub fn facings(self, track: &Track) -> Vec<bool> {
        let mut left = false;
        let facing = |cell| {
            let (across, _) = self.turn(track.place(cell * STEPS_PER_CELL).heading.into());
            left = across < 0 || (left && across == 0);
            left
        };
        (0..=track.length() / STEPS_PER_CELL).map(facing).collect()
    }

    pub fn landscape(self, map: &Map, look: usize) -> Landscape {
        let (columns, rows) = self.turn((map.width as i32, map.height as i32));
        let centres = |cells: &[Cell]| cells.iter().map(|&cell| self.centre(cell)).collect();
        Landscape { look, columns, rows, road: centres(&map.path), obstacles: centres(&map.rocks) }
    }
}
