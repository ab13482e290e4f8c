//! Studies that are ready to open.

use game::Document;
use study::{GameId, Plan};

pub struct Template {
    pub name: &'static str,
    pub summary: &'static str,
    file: &'static str,
}

const CLASS: Template = Template {
    name: "A ten-minute class",
    summary: "Everyone scans a code, plays the dungeon for six minutes and rates 14 statements.",
    file: include_str!("../../../samples/studies/class.toml"),
};
const DUNGEON: Template = Template {
    name: "The dungeon paper",
    summary: "After Liu and Chen: deaths in each room, agent against script, with 11 people an arm.",
    file: include_str!("../../../samples/studies/dungeon.toml"),
};
const DEFENSE: Template = Template {
    name: "The tower defense paper",
    summary: "After Hind and Harvey: 25 minutes of evolved or scripted waves, then 33 statements.",
    file: include_str!("../../../samples/studies/defense.toml"),
};

impl Template {
    pub const ALL: [Self; 3] = [CLASS, DUNGEON, DEFENSE];

    /// The one that follows a game's paper.
    pub fn of(game: GameId) -> Self {
        match game {
            GameId::Dungeon => DUNGEON,
            GameId::Defense => DEFENSE,
        }
    }

    pub fn plan(&self) -> Plan {
        Plan::from_toml(self.file).expect("the templates are tested")
    }
}
