//! The dungeon's drawings, and which one a monster or a room gets.

use dungeon::{Item, Monster, Room, Weapon};
use game::Checksum;
use yew::prelude::*;

use crate::parts::Art;

pub const HERO: &str = include_str!("figures/hero.svg");
pub const SKULL: &str = include_str!("icons/skull.svg");
pub const CLAW: &str = include_str!("icons/claw.svg");
pub const BURST: &str = include_str!("icons/burst.svg");

/// A kind of monster. Every figure faces left and stands on the bottom of its box.
pub struct Figure {
    pub svg: &'static str,
    /// Its height beside the others, in percent.
    pub stature: u32,
    /// The setting that it has to itself.
    lair: Option<Setting>,
    keywords: &'static str,
}

/// A class that colours the hall, and what stands in it.
type Setting = (&'static str, &'static str);

macro_rules! setting {
    ($name:literal) => {
        ($name, include_str!(concat!("settings/", $name, ".svg")))
    };
}

macro_rules! figure {
    ($name:literal, $stature:literal, $lair:expr, $keywords:literal) => {
        Figure {
            svg: include_str!(concat!("figures/", $name, ".svg")),
            stature: $stature,
            lair: $lair,
            keywords: concat!($name, " ", $keywords),
        }
    };
}

/// Rooms whose leader has no lair take these in turn.
static COMMON_SETTINGS: [Setting; 2] = [setting!("cavern"), setting!("crypt")];

/// The first match wins. A name with no keyword gets one of the last [`STRAYS`].
static FIGURES: [Figure; 12] = [
    figure!("boss", 135, Some(setting!("throne")), "king queen lord overlord tyrant emperor"),
    figure!(
        "lich",
        108,
        Some(setting!("sanctum")),
        "necromancer wizard witch mage warlock sorcerer"
    ),
    figure!("skeleton", 90, None, "bone skull undead zombie mummy"),
    figure!("demon", 118, Some(setting!("furnace")), "devil fiend imp"),
    figure!("knight", 112, Some(setting!("armoury")), "guard guardian soldier paladin warrior"),
    figure!("dragon", 125, Some(setting!("furnace")), "drake wyrm wyvern lizard serpent snake"),
    figure!("slime", 85, None, "ooze blob jelly"),
    figure!("spider", 92, None, "beetle scorpion crab bug"),
    figure!("bat", 90, None, "vampire harpy bird crow"),
    figure!("ghost", 95, None, "wraith spirit spectre specter phantom shade"),
    figure!("goblin", 88, None, "orc kobold gremlin thief bandit"),
    figure!("golem", 115, None, "troll ogre giant stone rock"),
];
const STRAYS: usize = 6;

impl Figure {
    pub fn of(name: &str) -> &'static Self {
        let name = name.to_ascii_lowercase();
        let words = || name.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let named = |keyword| words().any(|w| w == keyword || w.strip_suffix('s') == Some(keyword));
        FIGURES.iter().find(|figure| figure.keywords.split(' ').any(named)).unwrap_or_else(|| {
            // By the first word, so that "Grue 1" and "Grue 2" look alike.
            let family = words().find(|word| !word.is_empty()).unwrap_or(&name);
            let hash = Checksum::new().with_text(family).value() as usize;
            &FIGURES[FIGURES.len() - 1 - hash % STRAYS]
        })
    }
}

/// The monster that a room is known by.
pub fn leader(room: &Room) -> &Monster {
    room.monsters.iter().max_by_key(|monster| monster.health).expect("a room has a monster")
}

pub fn item(item: Item) -> &'static str {
    match item {
        Item::Potion => include_str!("icons/potion.svg"),
        Item::Weapon(Weapon::Longsword) => include_str!("icons/longsword.svg"),
        Item::Weapon(Weapon::Greatsword) => include_str!("icons/greatsword.svg"),
    }
}

/// The hero, with a weapon in hand or none.
pub fn hero(weapon: Option<Weapon>) -> Html {
    let held = weapon.map(|weapon| match weapon {
        Weapon::Longsword => "holds-longsword",
        Weapon::Greatsword => "holds-greatsword",
    });
    html! { <Art svg={HERO} class={classes!("dg-figure", held)} /> }
}

/// The setting of the room at `index`, which covers its positioned parent.
pub fn backdrop(leader: &str, index: usize) -> Html {
    let (name, svg) = Figure::of(leader).lair.unwrap_or(COMMON_SETTINGS[index % 2]);
    html! {
        <div class={classes!("dg-backdrop", name)}>
            <Art svg={include_str!("settings/hall.svg")} /><Art {svg} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct MonsterFigureProps {
    pub name: AttrValue,
}

/// A monster's drawing, `--figure` high, or else as high as two lines of text.
#[component]
pub fn MonsterFigure(props: &MonsterFigureProps) -> Html {
    html! { <Art svg={Figure::of(&props.name).svg} class="dg-portrait" /> }
}
