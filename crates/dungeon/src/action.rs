use std::fmt::{self, Display};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weapon {
    /// Hits one monster.
    Longsword,
    /// Hits every monster.
    Greatsword,
}

/// What the hero does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Drink,
    /// Strikes the monster at this index in the room.
    Longsword(u8),
    Greatsword,
}

/// What a player does in a [`Run`](crate::Run): chooses a weapon once, then takes turns.
///
/// Replays write `L` or `G` for the choice, `p` for a potion, `g` for the greatsword and the
/// target's index for the longsword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Weapon),
    Turn(Move),
}

impl Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Choose(Weapon::Longsword) => f.write_str("L"),
            Self::Choose(Weapon::Greatsword) => f.write_str("G"),
            Self::Turn(Move::Drink) => f.write_str("p"),
            Self::Turn(Move::Greatsword) => f.write_str("g"),
            Self::Turn(Move::Longsword(target)) => write!(f, "{target}"),
        }
    }
}

impl FromStr for Action {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Ok(match word {
            "L" => Self::Choose(Weapon::Longsword),
            "G" => Self::Choose(Weapon::Greatsword),
            "p" => Self::Turn(Move::Drink),
            "g" => Self::Turn(Move::Greatsword),
            target => Self::Turn(Move::Longsword(target.parse()?)),
        })
    }
}
