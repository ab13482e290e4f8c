use dungeon::{Mix, Player};
use game::Problem;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::parts::NumberField;

#[derive(Properties, PartialEq)]
pub struct PlayersProps {
    pub players: Mix,
    pub on_change: Callback<Result<Mix, Problem>>,
}

/// Chooses the simulated player to tune for, or a mix of them.
#[component]
pub fn Players(props: &PlayersProps) -> Html {
    let members = props.players.members();
    let named = Player::NAMED.map(|named| named.1);
    let others = members.iter().map(|member| member.0).filter(|player| !named.contains(player));
    let row = |player: Player| {
        let shares = members.iter().find(|member| member.0 == player).map_or(0, |member| member.1);
        let rest: Vec<_> = members.iter().copied().filter(|member| member.0 != player).collect();
        let is_alone = rest.is_empty();
        let set = props.on_change.reform(move |shares: u32| {
            Mix::new(rest.iter().copied().chain((shares > 0).then_some((player, shares))))
        });
        let name = if named.contains(&player) { player.to_string() } else { "custom".to_owned() };
        html! {
            <li>
                <label>
                    <input type="checkbox" checked={shares > 0} disabled={is_alone}
                        onchange={set.reform(move |_| u32::from(shares == 0))} />
                    <span><b>{&name}</b>{" "}<span class="note">{player.habits()}</span></span>
                </label>
                if shares > 0 && !is_alone {
                    <NumberField label={format!("Shares of {name}")} value={f64::from(shares)} min={1.0}
                        max={f64::from(Mix::MOST_SHARES)} on_change={set.reform(|shares: f64| shares as u32)} />
                }
            </li>
        }
    };
    let typed = props.on_change.reform(|event: Event| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        text.parse().map_err(|problem: Problem| problem.inside("player"))
    });
    html! {
        <div class="stack">
            <p class="note">{"Tick the players to tune for."}</p>
            <ul class="lab-players" aria-label="Players to tune for">
                for player in named.into_iter().chain(others) { {row(player)} }
            </ul>
            <label class="field">
                <span>{"Or write your own, like greedy:drinks=30:slips=10:ahead=2"}</span>
                <input type="text" value={props.players.to_string()} onchange={typed}
                    autocapitalize="none" spellcheck="false" />
            </label>
        </div>
    }
}
