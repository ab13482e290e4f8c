//! The tower defense of Hind and Harvey's "A NEAT Approach to Wave Generation in Tower Defense
//! Games".
//!
//! A [`Run`] is a whole game. To try one wave against some towers, use a [`Battle`]:
//!
//! ```
//! use defense::{Battle, Cell, Layout, Shipped, TowerKind, Track, Wave};
//!
//! let game = Shipped::Scripted.defense();
//! let mut layout = Layout::new(Track::new(&game.levels[0].map));
//! layout.build(&game.rules, Cell::new(4, 3), TowerKind::MachineGun);
//! let tanks = Wave::from_priorities(&game.rules, 50, [0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
//! let result = Battle::default().run(&game.rules, &layout, &tanks, 1);
//! assert_eq!((result.leaked, result.completion()), (2, 1.0));
//! ```

mod action;
mod amount;
mod battle;
mod builder;
mod champion;
mod content;
mod curve;
mod director;
mod event;
mod kind;
mod lanes;
mod layout;
pub mod limits;
mod outcome;
mod recipe;
mod rehearsal;
mod rules;
mod run;
mod script;
mod search;
mod shipped;
mod situation;
mod track;
mod wave;

pub use action::Action;
pub use amount::{Milli, Ticks};
pub use battle::{Battle, UnitView, WaveResult};
pub use builder::{Builder, Skill};
pub use champion::{Champion, Method};
pub use content::{Defense, Level, Mode};
pub use curve::Curve;
pub use director::Director;
pub use event::Event;
pub use kind::{DamageType, Difficulty, PerDifficulty, PerTower, PerUnit, TowerKind, UnitKind};
pub use lanes::{Lane, Lanes};
pub use layout::{Layout, Tower};
pub use outcome::{Attempt, Ending, Outcome, WaveRecord};
pub use recipe::{Recipe, Timing};
pub use rehearsal::Rehearsal;
pub use rules::{Aura, Burn, Critical, Guard, Gun, Rules, Stun, TowerStats, UnitStats};
pub use run::{Phase, Preview, Run};
pub use script::{Group, Script};
pub use search::Goal;
pub use shipped::Shipped;
pub use situation::Situation;
pub use track::{Cell, Ground, Map, Place, STEPS_PER_CELL, Span, Track};
pub use wave::{Spawn, Wave};
