use crate::{Attack, Tenths, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Potion,
    Weapon(Weapon),
}

/// Something that happened, in the order it happened. `monster` is an index into the room, and
/// `left` is the health that remains afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Entered {
        room: usize,
    },
    Drank {
        healed: Tenths,
        left: Tenths,
    },
    Struck {
        weapon: Weapon,
        monster: usize,
        damage: u32,
        left: u32,
    },
    Slain {
        monster: usize,
        experience: u32,
    },
    /// A weapon that the hero already owns is not announced.
    Dropped {
        monster: usize,
        item: Item,
    },
    Levelled {
        health: u32,
        strength: u32,
    },
    Attacked {
        monster: usize,
        attack: Attack,
        left: Tenths,
    },
    /// The hero died and rose again with full health.
    Died,
    Cleared {
        room: usize,
        deaths: u32,
    },
}
