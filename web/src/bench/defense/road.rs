//! Changes to a map that keep its path in straight legs and clear of rocks.

use defense::{Cell, Map};

/// The first leg that passes over a cell, by the index of the corner that it starts from.
pub fn leg_over(path: &[Cell], cell: Cell) -> Option<usize> {
    let between = |a: u32, b: u32, n: u32| (a.min(b)..=a.max(b)).contains(&n);
    (0..path.len()).find(|&index| {
        let (a, b) = (path[index], *path.get(index + 1).unwrap_or(&path[index]));
        between(a.x, b.x, cell.x) && between(a.y, b.y, cell.y)
    })
}

/// Cuts the path back to a cell that is on it, or else leads it on to that cell.
pub fn draw_to(map: &mut Map, cell: Cell) {
    if let Some(leg) = leg_over(&map.path, cell) {
        map.path.truncate(leg + 1);
    } else if let [.., before, exit] = map.path[..] {
        // It turns off its last leg first, and so never doubles back along it.
        let across = before.y == exit.y;
        map.path.push(if across { Cell::new(exit.x, cell.y) } else { Cell::new(cell.x, exit.y) });
    }
    map.path.push(cell);
    tidy(map);
}

/// Moves the entrance, a corner or the exit. The corners on either side slide to follow.
pub fn move_corner(map: &mut Map, from: Cell, to: Cell) {
    let Some(index) = map.path.iter().position(|&corner| corner == from) else { return };
    for neighbour in [index.wrapping_sub(1), index + 1] {
        match map.path.get_mut(neighbour) {
            Some(corner) if corner.y == from.y => corner.y = to.y,
            Some(corner) => corner.x = to.x,
            None => {}
        }
    }
    map.path[index] = to;
    tidy(map);
}

pub fn toggle_rock(map: &mut Map, cell: Cell) {
    match map.rocks.contains(&cell) {
        true => map.rocks.retain(|&rock| rock != cell),
        false => map.rocks.push(cell),
    }
}

/// Adds a corner to each slanting leg, and drops those that turn nowhere.
fn tidy(map: &mut Map) {
    let heading = |a: Cell, b: Cell| (a.x.cmp(&b.x), a.y.cmp(&b.y));
    let mut path: Vec<Cell> = Vec::new();
    for &corner in &map.path {
        let elbow = path.last().map_or(corner, |last| Cell::new(corner.x, last.y));
        for cell in [elbow, corner] {
            match &mut path[..] {
                [.., last] if *last == cell => {}
                [.., a, b] if heading(*a, *b) == heading(*b, cell) => *b = cell,
                _ => path.push(cell),
            }
        }
    }
    map.rocks.retain(|&rock| leg_over(&path, rock).is_none());
    map.path = path;
}

#[test]
fn any_drawing_leaves_a_map_that_can_be_played() {
    use game::Document;
    let (mut game, mut luck) = (defense::Shipped::Scripted.defense(), game::Stream::new(1, "map"));
    for _ in 0..2000 {
        let map = &mut game.levels[0].map;
        let cell = Cell::new(luck.below(map.width), luck.below(map.height));
        if luck.below(2) == 0 {
            draw_to(map, cell);
            assert_eq!(map.path.last(), Some(&cell));
        } else {
            let corner = map.path[luck.below(map.path.len() as u32) as usize];
            move_corner(map, corner, cell);
            assert!(leg_over(&map.path, cell).is_some());
        }
        if map.path.len() > 1 {
            game.check().unwrap();
        }
    }
}
