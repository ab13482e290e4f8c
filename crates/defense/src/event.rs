use crate::{Cell, Milli, TowerKind, UnitKind};

/// Something that happened, for the screen to show.
///
/// A `unit` is a number that is unique within its wave. [`Track::place`](crate::Track::place) turns
/// an `along` into a spot on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Built {
        cell: Cell,
        kind: TowerKind,
    },
    Upgraded {
        cell: Cell,
    },
    Sold {
        cell: Cell,
        refund: u32,
    },
    Launched,
    /// A unit came in at the entrance, or was released further on.
    Entered {
        unit: u32,
        kind: UnitKind,
        along: u32,
    },
    /// Shots land at once: the hits follow.
    Fired {
        cell: Cell,
        kind: TowerKind,
        unit: u32,
        along: u32,
        critical: bool,
    },
    /// `resisted` says that armour or a guard took some of the damage away.
    Hit {
        unit: u32,
        along: u32,
        damage: Milli,
        resisted: bool,
        burn: bool,
    },
    Stunned {
        unit: u32,
        along: u32,
    },
    Killed {
        unit: u32,
        kind: UnitKind,
        along: u32,
    },
    /// A unit reached the exit, which costs a life.
    Leaked {
        unit: u32,
        kind: UnitKind,
    },
    WaveEnded {
        lives_lost: u32,
        income: u32,
    },
    LevelWon,
    LevelLost,
}
