//! Reads numbers as people type them: `20` and `20.0` are the same whole number.

use std::fmt;

use serde::de::{Error, Visitor};
use serde::{Deserialize, Deserializer};

struct Number;

impl Visitor<'_> for Number {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number")
    }

    fn visit_f64<E: Error>(self, n: f64) -> Result<f64, E> {
        if n.is_finite() { Ok(n) } else { Err(E::custom("must be a finite number")) }
    }

    fn visit_i64<E: Error>(self, n: i64) -> Result<f64, E> {
        Ok(n as f64)
    }

    fn visit_u64<E: Error>(self, n: u64) -> Result<f64, E> {
        Ok(n as f64)
    }
}

/// Reads any finite number.
pub fn finite<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    from.deserialize_any(Number)
}

/// Reads a number that is exact to 1 ÷ `parts`, as a count of those parts. `exactness` finishes
/// the sentence "must be …".
pub fn fixed<'de, D: Deserializer<'de>>(
    from: D,
    parts: u32,
    exactness: &str,
) -> Result<u32, D::Error> {
    let n = finite(from)?;
    let scaled = n * f64::from(parts);
    let fault = if n < 0.0 {
        format!("must not be negative, but is {n}")
    } else if scaled > f64::from(u32::MAX) {
        "is too large".to_owned()
    } else if (scaled - scaled.round()).abs() > 1e-6 {
        format!("must be {exactness}, not {n}")
    } else {
        return Ok(scaled.round() as u32);
    };
    Err(D::Error::custom(fault))
}

/// Reads a whole number, for `#[serde(deserialize_with)]`.
pub fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    fixed(from, 1, "a whole number")
}

/// Reads `[low, high]` in whole numbers, for `#[serde(deserialize_with)]`.
pub fn whole_pair<'de, D: Deserializer<'de>>(from: D) -> Result<[u32; 2], D::Error> {
    #[derive(Deserialize)]
    struct Whole(#[serde(deserialize_with = "whole")] u32);
    Ok(pair::<D, Whole>(from)?.map(|n| n.0))
}

/// Reads `[low, high]`, for `#[serde(deserialize_with)]`.
pub fn pair<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<[T; 2], D::Error> {
    Vec::<T>::deserialize(from)?
        .try_into()
        .map_err(|_| D::Error::custom("must be two numbers: [lowest, highest]"))
}
