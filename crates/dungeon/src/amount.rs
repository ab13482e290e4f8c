use std::fmt::{self, Display};

use game::number;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Damage or health, exact to a tenth of a point.
///
/// ```
/// # use dungeon::Tenths;
/// assert_eq!(Tenths(102).to_string(), "10.2");
/// assert_eq!(Tenths::whole(7).to_string(), "7");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tenths(pub u32);

impl Tenths {
    pub const fn whole(points: u32) -> Self {
        Self(points * 10)
    }

    pub fn nearest(points: f64) -> Self {
        Self((points * 10.0).round() as u32)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / 10.0
    }
}

impl Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 % 10 {
            0 => write!(f, "{}", self.0 / 10),
            tenth => write!(f, "{}.{tenth}", self.0 / 10),
        }
    }
}

impl Serialize for Tenths {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(self.points())
    }
}

impl<'de> Deserialize<'de> for Tenths {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        number::fixed(from, 10, "exact to a tenth").map(Self)
    }
}

/// A probability, kept to the nearest millionth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chance(pub u32);

impl Chance {
    pub const NEVER: Self = Self(0);
    pub const CERTAIN: Self = Self(1_000_000);

    pub fn nearest(probability: f64) -> Self {
        Self((probability * f64::from(Self::CERTAIN.0)).round() as u32).min(Self::CERTAIN)
    }

    pub fn probability(self) -> f64 {
        f64::from(self.0) / f64::from(Self::CERTAIN.0)
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_f64(self.probability())
    }
}

impl<'de> Deserialize<'de> for Chance {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let probability = number::finite(from)?;
        game::check_range("", probability, 0.0..=1.0).map_err(D::Error::custom)?;
        Ok(Self::nearest(probability))
    }
}
