use std::fmt::{self, Display};
use std::str::FromStr;

use game::{Problem, check_count, check_range};
use serde::{Deserialize, Serialize};

use crate::Milli;

/// How far along the path a designer wants each wave of a level to get. It repeats.
///
/// ```
/// # use defense::{Curve, Milli};
/// let curve: Curve = "0.3, 0.8".parse()?;
/// assert_eq!([0, 1, 2].map(|wave| curve.aim(wave)), [Milli(300), Milli(800), Milli(300)]);
/// assert!("30, 80".parse::<Curve>().is_err());
/// # Ok::<(), game::Problem>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Milli>", into = "Vec<Milli>")]
pub struct Curve {
    aims: [Milli; Self::MOST_AIMS],
    count: usize,
}

impl Curve {
    pub const MOST_AIMS: usize = 20;

    pub fn aims(&self) -> &[Milli] {
        &self.aims[..self.count]
    }

    /// The mean path completion wanted of a wave, counting from 0.
    pub fn aim(&self, wave: u32) -> Milli {
        self.aims[wave as usize % self.count]
    }
}

impl Default for Curve {
    fn default() -> Self {
        let mut aims = [Milli(0); Self::MOST_AIMS];
        aims[..5].copy_from_slice(&[Milli(400), Milli(500), Milli(600), Milli(750), Milli(450)]);
        Self { aims, count: 5 }
    }
}

impl TryFrom<Vec<Milli>> for Curve {
    type Error = Problem;

    fn try_from(given: Vec<Milli>) -> Result<Self, Problem> {
        check_count("", given.len(), "aims", 1..=Self::MOST_AIMS)?;
        let mut aims = [Milli(0); Self::MOST_AIMS];
        for (place, &aim) in aims.iter_mut().zip(&given) {
            check_range("", aim, Milli(0)..=Milli::ONE)?;
            *place = aim;
        }
        Ok(Self { aims, count: given.len() })
    }
}

impl From<Curve> for Vec<Milli> {
    fn from(curve: Curve) -> Self {
        curve.aims().to_vec()
    }
}

impl FromStr for Curve {
    type Err = Problem;

    /// Reads shares with commas between them or, as in addresses, underscores.
    fn from_str(text: &str) -> Result<Self, Problem> {
        let aim = |word: &str| {
            let share = word.trim().parse().ok().filter(|share| (0.0..=1.0).contains(share));
            share.map(|share: f64| Milli((share * 1000.0).round() as u32))
        };
        let aims: Option<Vec<Milli>> = text.split([',', '_']).map(aim).collect();
        let wrong = || Problem::new("must be shares of the path from 0 to 1, such as 0.4,0.75");
        aims.ok_or_else(wrong)?.try_into()
    }
}

impl Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.aims().iter().map(Milli::to_string).collect::<Vec<_>>().join(","))
    }
}
