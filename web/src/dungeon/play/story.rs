//! The combat log's sentences.

use dungeon::{Item, Weapon};

use super::moment::{Beat, Cue, Moment};
use crate::chart::plural;

/// "1 death", "2 deaths".
pub fn count(number: u32, noun: &str) -> String {
    plural(number as usize, noun, &format!("{noun}s"))
}

fn name(item: Item) -> &'static str {
    match item {
        Item::Potion => "potion",
        Item::Weapon(Weapon::Longsword) => "longsword",
        Item::Weapon(Weapon::Greatsword) => "greatsword",
    }
}

pub fn tell(moment: &Moment, entered: bool) -> String {
    let mut sentences: Vec<String> = moment.beats.iter().map(|b| sentence(moment, b)).collect();
    if entered {
        let room = moment.run.room();
        let monsters = count(room.monsters.len() as u32, "monster");
        sentences.push(format!("You enter {} and face {monsters}.", room.name));
    }
    sentences.join(" ")
}

fn sentence(moment: &Moment, Beat { cue, tableau }: &Beat) -> String {
    let dungeon = moment.run.dungeon();
    let room = &dungeon.rooms[tableau.room];
    let who = |monsters: &[usize]| match monsters {
        [one] => room.monsters[*one].name.clone(),
        _ => format!("{} monsters", monsters.len()),
    };
    match cue {
        Cue::Drink(healed) => format!("You drink a potion and heal {healed}."),
        Cue::Strike { monsters, damage, .. } => format!("You hit {} for {damage}.", who(monsters)),
        Cue::Slay { monsters, experience, drops } => {
            let mut text = format!("You slay {} and gain {experience} experience.", who(monsters));
            for item in
                [Item::Potion, Item::Weapon(Weapon::Longsword), Item::Weapon(Weapon::Greatsword)]
            {
                match drops.iter().filter(|drop| drop.1 == item).count() as u32 {
                    0 => {}
                    1 => text += &format!(" You find a {}.", name(item)),
                    many => text += &format!(" You find {}.", count(many, name(item))),
                }
            }
            text
        }
        Cue::Level { health, strength, .. } => {
            let level = tableau.hero.level(&dungeon.hero);
            format!("You reach level {level}: +{health} maximum health, +{strength} strength.")
        }
        Cue::Attack(attacks) => match attacks[..] {
            [(monster, attack)] => {
                let verb = if attack.special { "lands a special for" } else { "hits you for" };
                format!("{} {verb} {}.", who(&[monster]), attack.damage)
            }
            _ => format!(
                "{} monsters hit you for {}.",
                attacks.len(),
                super::effects::total(attacks)
            ),
        },
        Cue::Die => {
            format!("You die and rise again: death {}.", tableau.deaths.iter().sum::<u32>())
        }
        Cue::Clear => format!("{} is cleared.", room.name),
    }
}
