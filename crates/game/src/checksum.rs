/// A running FNV-1a hash over whole numbers, the same on every platform.
///
/// It finds accidents, such as a replay that diverged. It is no defence against forgery.
///
/// ```
/// # use game::Checksum;
/// assert_ne!(Checksum::new().with([1, 2]).value(), Checksum::new().with([2, 1]).value());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Checksum(u64);

impl Checksum {
    pub const fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    #[must_use]
    #[inline]
    pub fn with(self, numbers: impl IntoIterator<Item = u32>) -> Self {
        Self(
            numbers
                .into_iter()
                .fold(self.0, |h, n| (h ^ u64::from(n)).wrapping_mul(0x100_0000_01b3)),
        )
    }

    #[must_use]
    #[inline]
    pub fn with_text(self, text: &str) -> Self {
        self.with(text.bytes().map(u32::from))
    }

    #[inline]
    pub fn value(self) -> u32 {
        (self.0 ^ (self.0 >> 32)) as u32
    }
}

impl Default for Checksum {
    fn default() -> Self {
        Self::new()
    }
}
