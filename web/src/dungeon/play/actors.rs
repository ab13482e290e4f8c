//! The hero and each monster, with their plates.

use yew::prelude::*;

use super::effects;
use super::moment::{Beat, Cue, Moment, Tableau};
use super::story::count;
use crate::dungeon::art::{self, Figure};
use crate::parts::Art;

/// One instant of a moment.
pub struct View<'a> {
    pub moment: &'a Moment,
    pub tableau: &'a Tableau,
    pub cue: Option<&'a Cue>,
    /// The beats so far in this room. Their effects fade in their own time.
    pub played: &'a [Beat],
}

impl View<'_> {
    pub fn effects(&self, draw: &dyn Fn(&Beat) -> Html) -> Html {
        html! {
            <span class="dg-effects" aria-hidden="true">
                for (index, beat) in self.played.iter().enumerate() {
                    <span key={format!("{}.{index}", self.moment.number)}>{draw(beat)}</span>
                }
            </span>
        }
    }

    /// A new element for each pose, so that the same pose twice plays twice.
    fn posed(&self, pose: Option<&'static str>, figure: Html) -> Html {
        let key = pose
            .map_or(String::new(), |p| format!("{p}{}.{}", self.moment.number, self.played.len()));
        html! { <><span {key} class={classes!("dg-pose", pose)}>{figure}</span></> }
    }
}

fn bar(kind: &'static str, part: u32, whole: u32, text: String) -> Html {
    let filled = u64::from(part) * 100 / u64::from(whole);
    html! {
        <span class={classes!("dg-bar", kind)} style={format!("--filled:{filled}%")}><span>{text}</span></span>
    }
}

pub fn hero(view: &View) -> Html {
    let (hero, rules) = (&view.tableau.hero, &view.moment.run.dungeon().hero);
    let risen = view.played.last().is_some_and(|beat| beat.cue == Cue::Die).then_some("rises");
    let pose = view.cue.map_or(risen, effects::hero_pose);
    let aim = match view.cue {
        Some(Cue::Strike { monsters, .. }) => monsters[0],
        _ => 0,
    };
    let (health, most) = (hero.health, hero.max_health);
    let (level, progress, needed) = (hero.level(rules), hero.progress(rules), rules.xp_per_level);
    let label = format!(
        "You: {} of {} health, level {level}, strength {}, {progress} of {needed} experience",
        hero.health, hero.max_health, hero.strength
    );
    html! {
        <div class="dg-actor dg-hero" role="img" aria-label={label}
            style={effects::place(aim, view.tableau.health.len())}>
            <span class="dg-body">
                {view.posed(pose, art::hero(view.moment.weapon))}
                {view.effects(&|beat| effects::over_hero(&beat.cue))}
            </span>
            <span class="dg-plate">
                <span class="dg-name">{format!("Level {level} · Str {}", hero.strength)}</span>
                {bar("life", health.0, most.0, format!("{health} / {most}"))}
                {bar("experience", progress, needed, format!("{progress} / {needed} XP"))}
            </span>
        </div>
    }
}

pub fn monster(view: &View, index: usize, aimed: bool, on_pick: Option<&Callback<usize>>) -> Html {
    let Tableau { room, turn, ref health, .. } = *view.tableau;
    let monster = &view.moment.run.dungeon().rooms[room].monsters[index];
    let (figure, left) = (Figure::of(&monster.name), health[index]);
    let pose = view.cue.and_then(|cue| effects::monster_pose(cue, index));
    let (attack, wait) = (monster.attack(turn), monster.turns_to_special(turn));
    let (name, special) = (&monster.name, monster.special_damage);
    let coming = match wait {
        0 => "its special".to_owned(),
        _ => format!("with a special of {special} in {}", count(wait, "turn")),
    };
    let label = match left {
        0 => format!("{name}: slain"),
        _ => format!(
            "{name}: {left} of {} health. Will hit for {}, {coming}.",
            monster.health, attack.damage
        ),
    };
    let countdown = match wait {
        0 => "this turn".to_owned(),
        _ => format!("in {}", count(wait, "turn")),
    };
    let gauge = match monster.health {
        ..1000 => format!("{left} / {}", monster.health),
        _ => left.to_string(),
    };
    let spent = (left == 0).then_some("spent");
    let slain = (left == 0 && pose.is_none()).then_some("slain");
    let class = classes!("dg-actor", "dg-monster", slain, aimed.then_some("aimed"));
    let style =
        format!("{};--stature:calc({}/100)", effects::place(index, health.len()), figure.stature);
    let intent = classes!("dg-intent", attack.special.then_some("special"), spent);
    let inside = html! {
        <>
            <span class="sr-only">{label}</span>
            <span class={intent} aria-hidden="true">
                <Art svg={if attack.special { art::BURST } else { art::CLAW }} />{attack.damage.to_string()}
            </span>
            <span class="dg-body">
                {view.posed(pose, html! { <Art svg={figure.svg} class="dg-figure" /> })}
                {view.effects(&|beat| effects::over_monster(&beat.cue, index))}
            </span>
            <span class="dg-plate" aria-hidden="true">
                <span class="dg-name">{name}</span>
                {bar("foe", left, monster.health, gauge)}
                <span class={classes!("dg-special", (wait <= 1).then_some("near"), spent)}>
                    <span><Art svg={art::BURST} />{format!("Special {special}")}</span><span>{countdown}</span>
                </span>
            </span>
        </>
    };
    match on_pick {
        Some(on_pick) => html! {
            <button type="button" {class} {style} aria-pressed={aimed.to_string()}
                disabled={left == 0} onclick={on_pick.reform(move |_| index)}>{inside}</button>
        },
        None => html! { <div {class} {style}>{inside}</div> },
    }
}
