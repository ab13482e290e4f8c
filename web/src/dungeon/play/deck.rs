//! The player's moves, each with what it would lead to.

use dungeon::{Action, Hero, Item, Move, Run, Weapon};
use game::Game;
use yew::prelude::*;

use super::story::count;
use crate::dungeon::art;
use crate::parts::Art;
use crate::stage::Hotkey;

/// The cards in order, each with its hotkey and name.
pub const CARDS: [(&str, &str, Item); 3] = [
    ("1", "Longsword", Item::Weapon(Weapon::Longsword)),
    ("2", "Greatsword", Item::Weapon(Weapon::Greatsword)),
    ("3", "Potion", Item::Potion),
];

fn move_of(item: Item, target: usize) -> Move {
    match item {
        Item::Potion => Move::Drink,
        Item::Weapon(Weapon::Longsword) => Move::Longsword(target as u8),
        Item::Weapon(Weapon::Greatsword) => Move::Greatsword,
    }
}

/// What pressing a card asks for. The first press chooses a weapon.
pub fn action_of(run: &Run, item: Item, target: usize) -> Action {
    match item {
        Item::Weapon(weapon) if run.fight().is_none() => Action::Choose(weapon),
        _ => Action::Turn(move_of(item, target)),
    }
}

/// The line above the cards: the aim at first, then what the monsters are about to do.
pub fn prompt(run: &Run) -> Html {
    let (class, text) = match run.fight() {
        None => {
            let rooms = count(run.dungeon().rooms.len() as u32, "room");
            ("aim", format!("Clear {rooms} with as few deaths as you can. Choose your weapon."))
        }
        Some(_) if run.is_over() => ("safe", "No monster is left.".to_owned()),
        Some(fight) => {
            let (threat, health) = (fight.threat(run.room()), fight.hero.health);
            match fight.is_lethal(run.room()) {
                true => ("lethal", format!("Lethal: {threat} incoming, {health} health")),
                false => ("safe", format!("{threat} incoming, {health} health")),
            }
        }
    };
    html! {
        <p class={classes!("dg-prompt", class)} role="status">
            if class != "aim" { <Art svg={if class == "lethal" { art::SKULL } else { art::CLAW }} /> }
            {text}
        </p>
    }
}

/// Tells a screen reader whom the longsword is aimed at, where there is a choice.
pub fn aim(run: &Run, target: usize) -> Html {
    let several = run.fight().is_some_and(|fight| fight.living().count() > 1);
    html! {
        <p class="sr-only" role="status">
            if several { {format!("Aiming at {}.", run.room().monsters[target].name)} }
        </p>
    }
}

fn effect(run: &Run, item: Item) -> String {
    let rules = &run.dungeon().hero;
    let hero = run.fight().map_or_else(|| Hero::new(rules, Weapon::Longsword), |fight| fight.hero);
    match item {
        Item::Potion => format!("Heals {}", hero.healing(rules)),
        Item::Weapon(weapon @ Weapon::Longsword) => format!("{} to one", hero.blow(rules, weapon)),
        Item::Weapon(weapon @ Weapon::Greatsword) => format!("{} to all", hero.blow(rules, weapon)),
    }
}

/// A class and a few words for how the turn would end.
fn outlook(run: &Run, item: Item, target: usize) -> (&'static str, String) {
    let Some(fight) = run.fight() else {
        let best = if item == CARDS[0].2 { "one foe" } else { "crowds" };
        return ("plain", format!("For {best}"));
    };
    match fight.forecast(move_of(item, target), &run.dungeon().hero, run.room()) {
        None if run.is_over() => ("barred", "At rest".to_owned()),
        None if item == Item::Potion => ("barred", "None left".to_owned()),
        None => ("barred", "Not found yet".to_owned()),
        Some(ahead) if ahead.wins => ("wins", "Clears room".to_owned()),
        Some(ahead) => {
            let (class, fate) = match ahead.dies {
                true => ("dies", "die".to_owned()),
                false => ("plain", format!("take {}", ahead.suffered)),
            };
            match ahead.slain {
                0 => (class, format!("You {fate}")),
                slain => (class, format!("Slay {slain}, {fate}")),
            }
        }
    }
}

/// A card that cannot be played stays focusable, so that the keyboard keeps its place.
pub fn cards(run: &Run, target: usize, on_play: &Callback<Item>) -> Html {
    let card = |&(key, name, item): &(&'static str, &'static str, Item)| {
        let (class, outlook) = outlook(run, item, target);
        let potions = run.fight().filter(|_| item == Item::Potion).map(|fight| fight.hero.potions);
        html! {
            <button type="button" class={classes!("dg-card", class)} aria-keyshortcuts={key}
                aria-disabled={(class == "barred").then_some("true")} onclick={on_play.reform(move |_| item)}>
                <Art svg={art::item(item)} />
                <b>{name}{potions.map(|potions| format!(" ×{potions}"))}</b>{" "}
                <span class="dg-effect">{effect(run, item)}</span>{" "}
                <span class="dg-outlook">{outlook}</span>
                <Hotkey name={key} />
            </button>
        }
    };
    let offered = if run.fight().is_some() { &CARDS[..] } else { &CARDS[..2] };
    html! { <div class="dg-cards" role="group" aria-label="Your move">{for offered.iter().map(card)}</div> }
}
