//! What assessments set a champion on and against: maps that it never met, and untrained networks.

use defense::{Cell, Champion, Defense, Map};
use game::{Stream, fork};
use learn::neat::{Population, Settings};

use crate::choice::choice;

/// Where a champion is assessed. Neither kind has any part in training.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maps {
    Shipped,
    Random,
}

choice!(Maps: Shipped "shipped", Random "random");

impl Maps {
    /// The game, with its levels on these maps.
    pub fn lay(self, game: &Defense, seed: u64) -> Defense {
        let (mut game, mut stream) = (game.clone(), Stream::new(seed, "maps"));
        if self == Self::Random {
            game.levels.iter_mut().for_each(|level| level.map = winding(&mut stream));
        }
        game
    }
}

/// A path from left to right that swings up and down, on a board of the levels' size.
fn winding(stream: &mut Stream) -> Map {
    let (width, height) = (13, 8);
    let row = |high: bool, stream: &mut Stream| stream.below(3) + if high { 0 } else { height - 3 };
    let mut high = stream.coin();
    let mut at = Cell::new(0, row(high, stream));
    let mut path = vec![at];
    loop {
        at.x = (at.x + stream.between(2, 4)).min(width - 1);
        path.push(at);
        if at.x == width - 1 {
            return Map { width, height, path, rocks: Vec::new() };
        }
        high = !high;
        at.y = row(high, stream);
        path.push(at);
    }
}

/// A director like the champion, with a network such as training starts from.
pub(super) fn untrained(champion: &Champion, seed: u64) -> Champion {
    let (inputs, outputs) = champion.method().inputs_and_outputs();
    let settings = Settings { population: 2, ..Settings::default() };
    let population = Population::new(inputs, outputs, settings, fork(seed, "untrained", 0));
    Champion::new(champion.method(), population.ask()[0].network()).with_curve(champion.curve())
}

#[test]
fn random_maps_are_valid_and_differ() {
    use game::Document;
    let game = defense::Shipped::Scripted.defense();
    for seed in 0..200 {
        let laid = Maps::Random.lay(&game, seed);
        assert_eq!(laid.check(), Ok(()));
        assert_ne!(laid.levels, Maps::Random.lay(&game, seed + 1).levels);
    }
}
