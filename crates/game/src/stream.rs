use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::Checksum;

/// The seed of the `index`th use of `seed` for a purpose, such as the 17th play of a batch.
#[inline]
pub fn fork(seed: u64, purpose: &str, index: u64) -> u64 {
    let purpose = u64::from(Checksum::new().with_text(purpose).value());
    scramble(scramble(scramble(seed) ^ purpose) ^ index)
}

/// One round of SplitMix64.
#[inline]
fn scramble(n: u64) -> u64 {
    let n = n.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let n = (n ^ (n >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let n = (n ^ (n >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    n ^ (n >> 31)
}

/// Random draws from xoshiro256++ for one purpose.
///
/// Each draw takes exactly one number from the generator and is mapped here rather than by
/// `rand`'s distributions, which may change between versions and would break stored replays.
///
/// ```
/// # use game::Stream;
/// let (mut a, mut b) = (Stream::new(7, "drops"), Stream::new(7, "drops"));
/// assert_eq!(a.between(1, 6), b.between(1, 6));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    #[inline]
    pub fn new(seed: u64, purpose: &str) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(fork(seed, purpose, 0)))
    }

    /// A whole number in `0..bound`. The bias is below `bound` ÷ 2³².
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        (((self.0.next_u64() >> 32) * u64::from(bound)) >> 32) as u32
    }

    /// A whole number in `low..=high`.
    #[inline]
    pub fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.below(2) == 1
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}
