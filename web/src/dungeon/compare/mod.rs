//! A person's deaths beside the target, the greedy player and the paper's people.

use std::rc::Rc;
use std::sync::Arc;

use dungeon::{Dungeon, Outcome, Shipped, paper};
use game::Replay;
use study::{Content, Maker};
use yew::prelude::*;

use super::{DungeonReplay, Retune, deaths_chart, use_greedy};
use crate::chart::{Hue, Mark, Shape, Spread, count, decimal};
use crate::journey::play_link;
use crate::parts::{Breakdown, Figures, Fold};

#[derive(Properties, PartialEq)]
pub struct DungeonComparisonProps {
    pub dungeon: Arc<Dungeon>,
    pub outcome: Outcome,
    pub replay: Replay,
}

fn is_the_papers(dungeon: &Dungeon) -> bool {
    let papers = Shipped::Paper.dungeon();
    (&dungeon.hero, &dungeon.rooms) == (&papers.hero, &papers.rooms)
}

fn furthest_room(dungeon: &Dungeon, deaths: &[f64]) -> String {
    let misses =
        dungeon.rooms.iter().zip(deaths).map(|(room, deaths)| (room, deaths - room.target_deaths));
    match misses.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).filter(|(_, miss)| miss.abs() > 0.5)
    {
        Some((room, miss)) => format!(
            "The biggest surprise was {}, which was {} for you than it was meant to be.",
            room.name,
            if miss > 0.0 { "harder" } else { "easier" }
        ),
        None => "Every room was as hard for you as it was meant to be.".to_owned(),
    }
}

#[component]
pub fn DungeonComparison(props: &DungeonComparisonProps) -> Html {
    let dungeon = &props.dungeon;
    let greedy = use_greedy(dungeon);
    let tally = greedy.as_ref().and_then(|tally| tally.as_ref().ok());
    let yours: Vec<f64> = props.outcome.deaths.iter().map(|&deaths| deaths.into()).collect();
    let targets: Vec<f64> = dungeon.rooms.iter().map(|room| room.target_deaths).collect();

    let mut players = vec![(Mark::new("You", Hue::You, Shape::Circle), yours.clone())];
    players.extend(
        tally.map(|t| (Mark::new("Greedy player", Hue::Simulated, Shape::Square), t.mean_deaths())),
    );
    let mut scores: Vec<f64> =
        players.iter().map(|(_, deaths)| dungeon.score(deaths.iter().copied())).collect();
    if is_the_papers(dungeon) {
        let people = paper::PEOPLE_IN_AGENTS_DUNGEON;
        players.push((
            Mark::new("The paper's 11 people", Hue::Paper, Shape::Diamond),
            people.deaths.to_vec(),
        ));
        scores.push(people.score);
    }
    let total = |deaths: &[f64]| decimal(deaths.iter().sum(), 1).trim_end_matches(".0").to_owned();
    let mut figures = vec![(total(&yours), "your deaths"), (total(&targets), "the target")];
    figures.extend(tally.map(|tally| (total(&tally.mean_deaths()), "greedy player")));

    let caption = format!(
        "{} The greedy player is the simulated one that agents tune for; a bigger disc is a more common result.",
        furthest_room(dungeon, &yours)
    );
    let spread = tally.map(|tally| Spread {
        mark: Mark::new(
            format!("Spread of its {} plays", count(tally.plays())),
            Hue::Simulated,
            Shape::Cloud,
        ),
        rows: (0..dungeon.rooms.len())
            .map(|room| tally.spread(room).map(|(n, share)| (n.into(), share)).collect())
            .collect(),
    });
    html! {
        <>
            <Figures {figures} />
            if let Some(Err(fault)) = &greedy {
                <Breakdown what="The greedy player" fault={fault.clone()} />
            }
            {deaths_chart(dungeon, ["Deaths in each room", &caption], players.clone(), spread)}
            <table>
                <thead><tr><th scope="col">{"How well did it fit the target?"}</th><th scope="col">{"Score"}</th></tr></thead>
                <tbody>
                    for ((mark, _), score) in players.iter().zip(scores) {
                        <tr><th scope="row">{&mark.name}</th><td>{decimal(score, 2)}</td></tr>
                    }
                </tbody>
            </table>
            <p class="note">
                {"The score judges the dungeon, not the player: 0 is a perfect fit, and each room takes off its miss, squared."}
                if is_the_papers(dungeon) {
                    {" The people are from Liu and Chen's Table 2. They played the authors' own game, of which this is a reconstruction."}
                }
            </p>
            <TuneForMe {dungeon} replay={props.replay.clone()} />
            <Fold label="Watch your run"><DungeonReplay {dungeon} replay={props.replay.clone()} /></Fold>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct TuneForMeProps {
    dungeon: Arc<Dungeon>,
    replay: Replay,
}

#[component]
fn TuneForMe(props: &TuneForMeProps) -> Html {
    let runs = use_state(|| None);
    let ask = {
        let (runs, run) = (runs.setter(), (props.dungeon.clone(), props.replay.clone()));
        move |_| runs.set(Some(Rc::new(vec![run.clone()])))
    };
    let action = |tuned| {
        let play = play_link(&Content::Dungeon(tuned), Maker::Agent);
        html! { <a class="button primary" href={play}>{"Play your dungeon"}</a> }
    };
    html! {
        <div class="stack">
            <div class="row">
                <button type="button" class={classes!(runs.is_none().then_some("primary"))} onclick={ask}>
                    {"Tune it for me"}
                </button>
                <span class="note">{"Learns how you play from this run, and retunes the monsters for that."}</span>
            </div>
            if let Some(runs) = &*runs { <Retune dungeon={&props.dungeon} {runs} whom="you" {action} /> }
        </div>
    }
}
