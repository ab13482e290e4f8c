use dungeon::{Bounds, Monster, Stat};
use yew::prelude::*;

use super::charts::RunProps;
use crate::chart::{Figure, decimal};

/// The most monsters drawn at once.
const PAGE: usize = 24;

fn heading(stat: Stat) -> &'static str {
    match stat {
        Stat::Damage => "Damage",
        Stat::SpecialDamage => "Special damage",
        Stat::SpecialEvery => "Special every",
        Stat::PotionDrop => "Potion drop",
        Stat::LongswordDrop => "Long\u{ad}sword drop",
        Stat::GreatswordDrop => "Great\u{ad}sword drop",
    }
}

fn cell(stat: Stat, now: &Monster, start: &Monster, bounds: &Bounds) -> Html {
    let [low, high] = stat.bounds(bounds);
    let percent = |monster| {
        let share = if low < high { (stat.of(monster) - low) / (high - low) } else { 0.5 };
        100.0 * share.clamp(0.0, 1.0)
    };
    let text = match stat {
        Stat::Damage | Stat::SpecialDamage => decimal(stat.of(now), 1),
        Stat::SpecialEvery => decimal(stat.of(now), 0),
        _ => decimal(100.0 * stat.of(now), 0) + "%",
    };
    let style = format!("--now:{:.0}%;--start:{:.0}%", percent(now), percent(start));
    html! { <td>{text}<span class="lab-gauge" {style} /></td> }
}

/// Every monster's six stats, each with a gauge from its lowest bound to its highest.
#[component]
pub fn Monsters(props: &RunProps) -> Html {
    let start = &props.setup.dungeon;
    let now = props.progress.as_ref().map_or(start, |progress| &progress.dungeon);
    let total = now.monsters().count();
    let page = use_state(|| 0);
    let pages = total.div_ceil(PAGE);
    let first = *page % pages * PAGE;
    let turn = |by| {
        let page = page.clone();
        move |_| page.set((*page + by) % pages)
    };
    let rooms =
        (1..).zip(&now.rooms).flat_map(|(number, room)| room.monsters.iter().map(move |_| number));
    let rows = rooms.zip(now.monsters().zip(start.monsters())).skip(first).take(PAGE);
    html! {
        <div class="card">
            <Figure title="The monsters' stats"
                caption="Each bar runs between the stat's bounds, and its notch is where the stat began. \
                    A special attack comes every so many turns.">
                <div class="scroll" tabindex="0" role="group" aria-label="The monsters' stats, as a table">
                    <table class="lab-monsters">
                        <thead>
                            <tr>
                                <th scope="col">{"Room, monster"}</th>
                                for stat in Stat::ALL { <th scope="col">{heading(stat)}</th> }
                            </tr>
                        </thead>
                        <tbody>
                            for (room, (monster, began)) in rows {
                                <tr>
                                    <th scope="row">{format!("{room}. {}", monster.name)}</th>
                                    for stat in Stat::ALL { {cell(stat, monster, began, &now.bounds)} }
                                </tr>
                            }
                        </tbody>
                    </table>
                </div>
                if pages > 1 {
                    <div class="row">
                        <button type="button" class="quiet" onclick={turn(pages - 1)}>{"Earlier"}</button>
                        <span class="note">{format!("{} to {} of {total}", first + 1, total.min(first + PAGE))}</span>
                        <button type="button" class="quiet" onclick={turn(1)}>{"Later"}</button>
                    </div>
                }
            </Figure>
        </div>
    }
}
