use std::fmt::{self, Display};
use std::str::FromStr;

use crate::{Cell, Difficulty, Ticks, TowerKind};

/// What a player does in a [`Run`](crate::Run). Each variant gives its word in replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// `d0`, `d1` or `d2`.
    Choose(Difficulty),
    /// `b4,3,0`: column, row and the tower's place in the table.
    Build(Cell, TowerKind),
    /// `u4,3`
    Upgrade(Cell),
    /// `s4,3`
    Sell(Cell),
    /// `l`: sends the next wave.
    Launch,
    /// `w120`: lets a wave run for so many ticks, or until it is over.
    Wait(Ticks),
    /// `r`: starts a lost level again.
    Retry,
    /// `n`: leaves a level that is won, or skips one that is lost.
    Next,
    /// `e`: ends the run after a level, or between the waves of endless play.
    End,
}

impl Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Choose(difficulty) => write!(f, "d{}", difficulty as u32),
            Self::Build(Cell { x, y }, kind) => write!(f, "b{x},{y},{}", kind as u32),
            Self::Upgrade(Cell { x, y }) => write!(f, "u{x},{y}"),
            Self::Sell(Cell { x, y }) => write!(f, "s{x},{y}"),
            Self::Launch => f.write_str("l"),
            Self::Wait(ticks) => write!(f, "w{}", ticks.0),
            Self::Retry => f.write_str("r"),
            Self::Next => f.write_str("n"),
            Self::End => f.write_str("e"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let (letter, rest) = word.split_at_checked(1).ok_or(())?;
        let numbers: Result<Vec<u32>, _> = rest.split_terminator(',').map(str::parse).collect();
        Ok(match (letter, &numbers.map_err(drop)?[..]) {
            ("d", &[n]) => Self::Choose(*Difficulty::ALL.get(n as usize).ok_or(())?),
            ("b", &[x, y, n]) => {
                Self::Build(Cell { x, y }, *TowerKind::ALL.get(n as usize).ok_or(())?)
            }
            ("u", &[x, y]) => Self::Upgrade(Cell { x, y }),
            ("s", &[x, y]) => Self::Sell(Cell { x, y }),
            ("l", []) => Self::Launch,
            ("w", &[ticks]) => Self::Wait(Ticks(ticks)),
            ("r", []) => Self::Retry,
            ("n", []) => Self::Next,
            ("e", []) => Self::End,
            _ => return Err(()),
        })
    }
}
