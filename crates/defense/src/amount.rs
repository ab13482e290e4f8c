use std::fmt::{self, Display};

use game::number;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Health, damage, a distance in cells or a share of something, exact to a thousandth.
///
/// ```
/// # use defense::Milli;
/// assert_eq!(Milli(2250).to_string(), "2.25");
/// assert_eq!(Milli(500).of(17), 8);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Milli(pub u32);

impl Milli {
    pub const ONE: Self = Self(1000);

    pub const fn whole(n: u32) -> Self {
        Self(n * 1000)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    /// `n` times this, rounded down.
    #[inline]
    pub fn of(self, n: u32) -> u32 {
        (u64::from(n) * u64::from(self.0) / 1000) as u32
    }

    /// What is left of one when this share is taken away.
    #[inline]
    pub fn rest(self) -> Self {
        Self(1000 - self.0)
    }
}

impl Display for Milli {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("{}.{:03}", self.0 / 1000, self.0 % 1000);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Serialize for Milli {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(self.value())
    }
}

impl<'de> Deserialize<'de> for Milli {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        number::fixed(from, 1000, "exact to a thousandth").map(Self)
    }
}

/// Game time, in twentieths of a second. Files and `Display` give it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 20;

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }
}

impl Display for Ticks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.seconds().fmt(f)
    }
}

impl Serialize for Ticks {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(self.seconds())
    }
}

impl<'de> Deserialize<'de> for Ticks {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        number::fixed(from, Self::PER_SECOND, "a multiple of 0.05 seconds").map(Self)
    }
}
