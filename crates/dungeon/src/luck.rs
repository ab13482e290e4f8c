use game::Stream;

use crate::Chance;

/// Decides what the rules leave to chance.
pub trait Luck {
    fn drops(&mut self, chance: Chance) -> bool;
    /// What a level adds, from an inclusive range.
    fn gain(&mut self, range: [u32; 2]) -> u32;
}

/// Luck from a seed. Drops and levels have a stream each, so that neither shifts the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    seed: u64,
    drops: Stream,
    /// Made when first drawn from, since most fights bring no level.
    levels: Option<Stream>,
}

impl Dice {
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self { seed, drops: Stream::new(seed, "drops"), levels: None }
    }
}

impl Luck for Dice {
    #[inline]
    fn drops(&mut self, chance: Chance) -> bool {
        self.drops.below(Chance::CERTAIN.0) < chance.0
    }

    #[inline]
    fn gain(&mut self, [low, high]: [u32; 2]) -> u32 {
        self.levels.get_or_insert_with(|| Stream::new(self.seed, "levels")).between(low, high)
    }
}
