use std::rc::Rc;
use std::sync::Arc;

use dungeon::{Dungeon, Mix, Player, Tally};
use yew::prelude::*;

use crate::chart::{Figure, decimal};
use crate::dungeon::jobs::use_plays;
use crate::parts::Breakdown;

/// The most players of a mix, besides the named ones, that get a row.
const MOST_OTHERS: usize = 12;

#[derive(Properties, PartialEq)]
pub struct FaresProps {
    pub dungeon: Arc<Dungeon>,
    /// Those it was tuned for.
    pub players: Mix,
}

/// Every named player's deaths in a dungeon, and those of the others that it was tuned for.
#[component]
pub fn Fares(props: &FaresProps) -> Html {
    let named = Player::NAMED.map(|named| named.1);
    let members = || props.players.members().iter().map(|member| member.0);
    let others = members().filter(|player| !named.contains(player)).take(MOST_OTHERS);
    let mixes = others.chain(named).map(Mix::from).collect();
    let Some(latest) = use_plays(Some(Rc::new((props.dungeon.clone(), mixes)))) else {
        return Html::default();
    };
    let ((dungeon, mixes), tallies) = match &latest.output {
        Ok(tallies) => (&*latest.input, tallies),
        Err(fault) => {
            return html! { <Breakdown what="The other players" fault={fault.clone()} /> };
        }
    };
    let cells = |deaths: &[f64]| {
        let figures = deaths.iter().copied().chain([deaths.iter().sum()]);
        html! { for deaths in figures { <td>{decimal(deaths, 1)}</td> } }
    };
    let row = |(mix, tally): (&Mix, &Tally)| {
        let (player, deaths) = (mix.members()[0].0, tally.mean_deaths());
        html! {
            <tr>
                <th scope="row">
                    {player.to_string().replace(':', ", ")}
                    if members().any(|member| member == player) { {" "}<span class="tag hue-agent">{"tuned for"}</span> }
                </th>
                <td><b>{decimal(dungeon.score(deaths.iter().copied()), 2)}</b></td>
                {cells(&deaths)}
            </tr>
        }
    };
    let targets: Vec<f64> = dungeon.rooms.iter().map(|room| room.target_deaths).collect();
    html! {
        <div class="card">
            <Figure title="How each player fares"
                caption="The score, where 0 is perfect, then the mean deaths in each room of the tuned dungeon. \
                    A mix meets the targets on average, so each of its players may miss them.">
                <div class="scroll" tabindex="0" role="group" aria-label="How each player fares, as a table">
                    <table class="lab-fares">
                        <thead>
                            <tr>
                                <th scope="col">{"Player"}</th><th scope="col">{"Score"}</th>
                                for room in 1..=targets.len() { <th scope="col">{room}</th> }
                                <th scope="col">{"All"}</th>
                            </tr>
                        </thead>
                        <tbody>
                            <tr><th scope="row">{"Target"}</th><td><b>{"0.00"}</b></td>{cells(&targets)}</tr>
                            for fared in mixes.iter().zip(tallies) { {row(fared)} }
                        </tbody>
                    </table>
                </div>
            </Figure>
        </div>
    }
}
