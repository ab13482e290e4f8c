//! What a cue does on stage: the actors' poses, and the numbers, drops and banners that fly by.

use dungeon::{Attack, Tenths, Weapon};
use yew::prelude::*;

use super::moment::{Beat, Cue};
use super::story::count;
use crate::dungeon::art;
use crate::parts::Art;

pub fn total(attacks: &[(usize, Attack)]) -> Tenths {
    Tenths(attacks.iter().map(|(_, attack)| attack.damage.0).sum())
}

/// Where a monster stands, from 0 at the left of the horde to 1 at its right.
pub fn place(monster: usize, monsters: usize) -> String {
    let percent =
        if monsters > super::scene::IN_A_ROW { 50 } else { (monster * 100 + 50) / monsters };
    format!("--place:calc({percent}/100)")
}

pub fn hero_pose(cue: &Cue) -> Option<&'static str> {
    Some(match cue {
        Cue::Drink(_) => "drinks",
        Cue::Strike { weapon: Weapon::Longsword, .. } => "lunges",
        Cue::Strike { weapon: Weapon::Greatsword, .. } => "sweeps",
        Cue::Level { .. } | Cue::Clear => "cheers",
        Cue::Attack(_) => "reels",
        Cue::Die => "falls",
        Cue::Slay { .. } => return None,
    })
}

pub fn monster_pose(cue: &Cue, monster: usize) -> Option<&'static str> {
    match cue {
        Cue::Strike { monsters, .. } if monsters.contains(&monster) => Some("reels"),
        Cue::Slay { monsters, .. } if monsters.contains(&monster) => Some("perishes"),
        Cue::Attack(attacks) => {
            let (_, attack) = attacks.iter().find(|attack| attack.0 == monster)?;
            Some(if attack.special { "unleashes" } else { "pounces" })
        }
        _ => None,
    }
}

fn float(kind: &'static str, text: String) -> Html {
    html! { <b class={classes!("dg-float", kind)}>{text}</b> }
}

pub fn over_monster(cue: &Cue, monster: usize) -> Html {
    match cue {
        Cue::Strike { monsters, damage, .. } if monsters.contains(&monster) => html! {
            <><i class="dg-slash" />{float("blow", format!("−{damage}"))}</>
        },
        _ => Html::default(),
    }
}

pub fn over_hero(cue: &Cue) -> Html {
    match cue {
        Cue::Drink(healed) => html! {
            <><i class="dg-aura heal" />{float("heal", format!("+{healed}"))}</>
        },
        Cue::Slay { experience, .. } => float("gain", format!("+{experience} XP")),
        Cue::Level { .. } => html! { <i class="dg-aura" /> },
        Cue::Attack(attacks) => {
            let special = attacks.iter().any(|(_, attack)| attack.special);
            html! {
                <>
                    <Art svg={if special { art::BURST } else { art::CLAW }} class="dg-impact" />
                    {float("wound", format!("−{}", total(attacks)))}
                </>
            }
        }
        _ => Html::default(),
    }
}

pub fn over_scene(Beat { cue, tableau }: &Beat) -> Html {
    let banner = |kind: &'static str, title: String, detail: String| {
        html! { <p class={classes!("dg-banner", kind)}><b>{title}</b><span>{detail}</span></p> }
    };
    match cue {
        Cue::Slay { drops, .. } => html! {
            for (order, &(monster, item)) in drops.iter().enumerate() {
                <i class="dg-drop"
                    style={format!("{};--order:{}", place(monster, tableau.health.len()), order % 4)}>
                    <Art svg={art::item(item)} />
                </i>
            }
        },
        Cue::Level { levels, health, strength } => {
            let title =
                if *levels == 1 { "Level up".to_owned() } else { format!("{levels} levels up") };
            banner("level", title, format!("+{health} maximum health, +{strength} strength"))
        }
        Cue::Die => {
            let deaths: u32 = tableau.deaths.iter().sum();
            banner(
                "death",
                format!("Death {deaths}"),
                "You rise again. Their wounds stay.".to_owned(),
            )
        }
        Cue::Clear => {
            banner("clear", "Room cleared".to_owned(), count(tableau.deaths[tableau.room], "death"))
        }
        _ => Html::default(),
    }
}
