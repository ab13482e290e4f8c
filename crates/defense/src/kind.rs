use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// Declares a closed set of kinds, and a table that holds one value for each under its key.
macro_rules! kinds {
    ($(#[$doc:meta])* $Kind:ident, $Table:ident, $count:literal:
     $($Variant:ident $key:ident $name:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $Kind { $($Variant),+ }

        impl $Kind {
            pub const ALL: [Self; $count] = [$(Self::$Variant),+];

            /// Its name in files.
            pub fn key(self) -> &'static str {
                match self { $(Self::$Variant => stringify!($key)),+ }
            }

            pub fn name(self) -> &'static str {
                match self { $(Self::$Variant => $name),+ }
            }
        }

        #[doc = concat!("One value for each [`", stringify!($Kind), "`].")]
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $Table<T> { $(pub $key: T),+ }

        impl<T> Index<$Kind> for $Table<T> {
            type Output = T;

            #[inline]
            fn index(&self, kind: $Kind) -> &T {
                match kind { $($Kind::$Variant => &self.$key),+ }
            }
        }

        impl<T> IndexMut<$Kind> for $Table<T> {
            fn index_mut(&mut self, kind: $Kind) -> &mut T {
                match kind { $($Kind::$Variant => &mut self.$key),+ }
            }
        }
    };
}

kinds! {
    /// The units, in the order of the paper's Table I.
    UnitKind, PerUnit, 6:
    Transport transport "Transport",
    Speeder speeder "Speeder",
    Support support "Support",
    Carrier carrier "Carrier",
    Tank tank "Tank",
    Drone drone "Drone"
}

kinds! {
    /// The towers, in the order of the paper's Table II.
    TowerKind, PerTower, 6:
    MachineGun machine_gun "Machine gun",
    Zapper zapper "Zapper",
    Laser laser "Laser",
    Cannon cannon "Cannon",
    Slow slow "Slow",
    Support support "Support"
}

kinds! {
    /// Sets every wave's budget, and nothing else.
    Difficulty, PerDifficulty, 3:
    Easy easy "Easy",
    Normal normal "Normal",
    Hard hard "Hard"
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DamageType {
    Physical,
    Electric,
}

impl DamageType {
    pub fn name(self) -> &'static str {
        match self {
            Self::Physical => "physical",
            Self::Electric => "electric",
        }
    }
}
