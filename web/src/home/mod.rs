//! The first screen: what Playtune is, and a way into each game.

use study::GameId;
use yew::prelude::*;

use crate::browser::route::Route;
use crate::journey::{self, runs};
use crate::parts::{Art, Notice};
use crate::shell::Page;

const STEPS: [(&str, &str, &str); 4] = [
    (
        include_str!("train.svg"),
        "Train",
        "Say how hard the game should be, and watch an agent learn to make it so.",
    ),
    (
        include_str!("play.svg"),
        "Play",
        "Play what it made, or the scripted version that no agent touched.",
    ),
    (
        include_str!("answer.svg"),
        "Answer",
        "Rate a few statements about how it felt. It takes a minute.",
    ),
    (
        include_str!("compare.svg"),
        "Compare",
        "See your own results beside what the agent was aiming for.",
    ),
];

#[component]
pub fn Home() -> Html {
    let unfinished = runs::all().into_iter().find(|run| run.is_masked() || !run.is_over());
    html! {
        <Page title="Agents tune the game, you judge it">
            <h1 class="home-title">{"Agents tune the game. "}<span>{"You judge it."}</span></h1>
            <p class="lead">
                {"Playtune lets learning agents set a game's difficulty, then lets you play the result \
                  and see whether they got it right."}
            </p>
            if let Some(run) = unfinished {
                <Notice>
                    {if run.is_masked() { "You are part-way through a blind test. " } else { "You have a run under way. " }}
                    <a href={journey::next_step(&run)}>{"Carry on"}</a>
                </Notice>
            }
            <div class="columns home-games">
                for &game in GameId::ALL { {card(game)} }
            </div>
            <h2>{"How it goes"}</h2>
            <ol class="home-steps">
                for (svg, name, text) in STEPS {
                    <li><Art {svg} /><div><b>{name}</b>{text}</div></li>
                }
            </ol>
            <p class="note home-credit">
                {"No account and no tracking: what you play here stays in this browser. The games follow \
                  Liu and Chen's “Learning Game Design” and Hind and Harvey's “A NEAT Approach to Wave \
                  Generation in Tower Defense Games”."}
            </p>
        </Page>
    }
}

/// What the home page says of a game.
struct Pitch {
    poster: Html,
    name: &'static str,
    text: &'static str,
    play: &'static str,
    /// Shipped content beside the agent's: its key and what to call it.
    others: &'static [(&'static str, &'static str)],
}

fn pitch(game: GameId) -> Pitch {
    match game {
        GameId::Dungeon => Pitch {
            poster: Html::default(),
            name: "The dungeon",
            text: "Six rooms, turn by turn, in about five minutes. An agent called CACLA set every \
                   monster's stats so that you die just often enough. Can you die less?",
            play: "Play the dungeon",
            others: &[("scripted", "Scripted dungeon"), ("table1", "The paper's dungeon")],
        },
    }
}

fn card(game: GameId) -> Html {
    let Pitch { poster, name, text, play, others } = pitch(game);
    html! {
        <section class="card home-game">
            <div class="home-poster" aria-hidden="true">{poster}</div>
            <div class="home-pitch">
                <h2>{name}</h2>
                <p>{text}</p>
                <div class="row">
                    <a class="button primary" href={journey::play_shipped(game, "tuned")}>{play}</a>
                    <a class="button" href={Route::to(&format!("lab/{}", game.key()))}>{"Train the agent"}</a>
                </div>
                <p class="home-others">
                    <a href={journey::blind_test(game)}>{"Blind test"}</a>
                    for &(key, label) in others { <a href={journey::play_shipped(game, key)}>{label}</a> }
                </p>
            </div>
        </section>
    }
}
