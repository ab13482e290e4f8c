//! Two rounds in random order, a survey after each, then a guess at which was the agent's.

use study::history::{Blind, Entry};
use study::{GameId, Maker};
use yew::prelude::*;

use super::survey::RunSurvey;
use super::{GameScreen, Screen, Session, comparison_of, runs};
use crate::browser::{fresh_id, fresh_seed, now};
use crate::parts::Confirm;
use crate::shell::{Page, Width};

fn under_way(game: GameId) -> Option<[Entry; 2]> {
    runs::blind()
        .iter()
        .filter(|run| run.is_masked() && run.content.game() == game)
        .find_map(runs::pair_of)
}

fn begin(game: GameId) {
    let mut keys = ["scripted", "tuned"];
    keys.rotate_left((fresh_seed() % 2) as usize);
    let pair = fresh_id();
    for (turn, key) in (1..).zip(keys) {
        let (content, maker) = game.shipped(key).expect("every game ships a blind pair");
        let blind = Some(Blind { pair: pair.clone(), turn, guess: None });
        runs::put(&Entry {
            blind,
            ..Entry::new(fresh_id(), now() + u64::from(turn), content, maker, fresh_seed())
        });
    }
}

/// Each step follows from what is stored, so a reload returns to it.
#[component]
pub fn BlindTest<S: Screen>() -> Html {
    let redraw = use_force_update();
    let next = Callback::from(move |()| redraw.force_update());
    let game = S::GAME;
    let Some(pair) = under_way(game) else {
        return introduction(next.reform(move |_| begin(game)));
    };
    let Some(index) = pair.iter().position(|run| run.scores().is_none()) else {
        return guess(pair);
    };
    let (run, title) = (pair[index].clone(), format!("Round {} of 2", index + 1));
    if !run.is_over() {
        let on_quit = next.reform(move |()| pair.iter().for_each(|run| runs::erase(&run.id)));
        return html! {
            <Page title={title.clone()} width={Width::Game}>
                <Round<S> key={run.id.clone()} entry={run.clone()} {title} on_finish={next} {on_quit} />
            </Page>
        };
    }
    let form = pair[0].survey.as_ref().map(|survey| survey.form).filter(|_| index == 1);
    html! {
        <Page title={format!("Survey, {title}")} width={Width::Narrow}>
            <h1>{format!("How was round {}?", index + 1)}</h1>
            <RunSurvey key={run.id.clone()} entry={run.clone()} {form} on_done={next.reform(drop)}
                done_label={if index == 0 { "Play round 2" } else { "Make your guess" }} />
        </Page>
    }
}

fn introduction(onclick: Callback<MouseEvent>) -> Html {
    html! {
        <Page title="Blind test" width={Width::Narrow}>
            <h1>{"Can you spot the agent?"}</h1>
            <p class="lead">
                {"You will play two rounds that look the same. A script fixed the difficulty of one, \
                  and a learning agent set the other. A coin decides which comes first."}
            </p>
            <ol class="blind-steps">
                <li class="card"><b>{"Play round 1"}</b>{"Then a short survey on how it felt."}</li>
                <li class="card"><b>{"Play round 2"}</b>{"Then the same survey again."}</li>
                <li class="card"><b>{"Guess, then see"}</b>{"Both rounds side by side."}</li>
            </ol>
            <p class="note">{"You can leave at any point and carry on later in this browser."}</p>
            <button class="primary" {onclick}>{"Start round 1"}</button>
        </Page>
    }
}

fn guess(pair: [Entry; 2]) -> Html {
    let choose = Callback::from(move |agents_turn: u32| {
        for mut run in pair.clone() {
            if let Some(blind) = &mut run.blind {
                blind.guess =
                    Some(if blind.turn == agents_turn { Maker::Agent } else { Maker::Script });
            }
            runs::put(&run);
        }
        pair.iter()
            .filter(|run| run.maker == Maker::Agent)
            .for_each(|run| comparison_of(run).redirect());
    });
    html! {
        <Page title="Your guess" width={Width::Narrow}>
            <h1>{"Which round was the agent's?"}</h1>
            <p class="lead">{"The other one was scripted. You get one guess."}</p>
            <div class="blind-guess">
                <button onclick={choose.reform(|_| 1)}>{"The first round"}</button>
                <button onclick={choose.reform(|_| 2)}>{"The second round"}</button>
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct RoundProps {
    entry: Entry,
    title: AttrValue,
    on_finish: Callback<()>,
    on_quit: Callback<()>,
}

#[component]
fn Round<S: Screen>(props: &RoundProps) -> Html {
    let run = runs::use_open(&props.entry);
    let session = Session {
        title: props.title.clone(),
        controls: html! {
            <Confirm class="quiet" label="Quit test" yes="Yes, quit" on_confirm={&props.on_quit}
                warning="Both rounds and their answers will be thrown away." />
        },
        on_progress: Callback::from(move |progress| {
            run.change(|entry| entry.progress = Some(progress))
        }),
        on_finish: props.on_finish.clone(),
    };
    html! { <GameScreen<S> entry={props.entry.clone()} {session} /> }
}
