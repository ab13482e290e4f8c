//! How fast the page asks for steps. It has no bearing on the result.

use tuning::Choice;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    Full,
}

impl Choice for Speed {
    const ALL: &[Self] = &[Self::Slow, Self::Steady, Self::Fast, Self::Full];

    fn key(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Steady => "steady",
            Self::Fast => "fast",
            Self::Full => "full",
        }
    }
}

impl Speed {
    pub fn label(self) -> &'static str {
        match self {
            Self::Slow => "2",
            Self::Steady => "10",
            Self::Fast => "500",
            Self::Full => "Full speed",
        }
    }

    /// The steps in one request, and the milliseconds between requests.
    pub fn batch(self) -> (u32, u32) {
        match self {
            Self::Slow => (1, 500),
            Self::Steady => (1, 100),
            Self::Fast => (50, 100),
            Self::Full => (u32::MAX, 0),
        }
    }
}
