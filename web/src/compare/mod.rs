//! A finished run beside the target, the simulated players and the visitor's other runs.

mod feelings;

use study::history::Entry;
use study::{Content, Maker, Outcome};
use yew::prelude::*;

use self::feelings::Feelings;
use crate::browser::route::Route;
use crate::defense::DefenseReplay;
use crate::defense::compare::DefenseComparison;
use crate::dungeon::DungeonComparison;
use crate::journey::{self, runs};
use crate::parts::{Fold, MakerTag, Retryable, ShareLink};
use crate::shell::{Missing, Page};

#[derive(Properties, PartialEq)]
pub struct CompareProps {
    pub id: String,
}

#[component]
pub fn Compare(props: &CompareProps) -> Html {
    let found = use_memo((), |()| runs::get(&props.id).map(|entry| (runs::pair_of(&entry), entry)));
    let Some((pair, entry)) = &*found else { return html! { <Missing /> } };
    if entry.is_masked() || !entry.is_over() {
        journey::next_step(entry).redirect();
        return Html::default();
    }
    html! {
        <Page title="Compare">
            if let Some(pair) = pair {
                {reveal(pair)}
                <div class="columns">
                    for (turn, run) in (1..).zip(pair) { {play(run, format!("Round {turn}: {}", run.content.name()))} }
                </div>
            } else {
                <h1>{"How you compare"}</h1>
            }
            <div class="columns compare">
                if pair.is_none() { {play(entry, entry.content.name().to_owned())} }
                <div class="stack">
                    <Feelings entry={entry.clone()} />
                    if pair.is_none() { {what_next(entry)} }
                </div>
                if pair.is_some() { {what_next(entry)} }
            </div>
        </Page>
    }
}

fn reveal([first, _]: &[Entry; 2]) -> Html {
    let right = first.blind.as_ref().is_some_and(|blind| blind.guess == Some(first.maker));
    let (agents, scripted) = if first.maker == Maker::Agent { (1, 2) } else { (2, 1) };
    html! {
        <>
            <h1>{if right { "You spotted the agent" } else { "The agent fooled you" }}</h1>
            <p class="lead">
                {format!("Round {agents} was the agent's, and round {scripted} was scripted. \
                          A coin would be right half the time, so one guess proves little.")}
            </p>
        </>
    }
}

fn play(entry: &Entry, title: String) -> Html {
    let figures = entry.progress.as_ref().map(|progress| match (&entry.content, &progress.outcome) {
        (Content::Dungeon(dungeon), Outcome::Dungeon(outcome)) => html! {
            <DungeonComparison dungeon={dungeon.clone()} outcome={outcome.clone()} replay={progress.replay.clone()} />
        },
        (Content::Defense(content), Outcome::Defense(outcome)) => html! {
            <>
                <DefenseComparison content={content.clone()} outcome={outcome.clone()} />
                <Fold label="Watch your run">
                    <DefenseReplay content={content.clone()} replay={progress.replay.clone()} />
                </Fold>
            </>
        },
        _ => Html::default(),
    });
    html! {
        <section class="card compare-play">
            <h2>{title}{" "}<MakerTag maker={entry.maker} /></h2>
            <Retryable>{figures.unwrap_or_default()}</Retryable>
        </section>
    }
}

fn what_next(entry: &Entry) -> Html {
    let game = entry.content.game();
    let same = journey::play_link(&entry.content, entry.maker);
    let lab = Route::to(&format!("lab/{}", game.key()));
    let lab = if entry.content.dungeon().is_some() { lab.with("tuner", "cacla") } else { lab };
    let (other, label) = match entry.maker {
        Maker::Agent => ("scripted", "Play the scripted one"),
        Maker::Script | Maker::Unknown => ("tuned", "Play the agent's one"),
    };
    html! {
        <section class="card stack">
            <h2>{"What next?"}</h2>
            <div class="row">
                if entry.blind.is_none() {
                    <a class="button primary" href={journey::play_shipped(game, other)}>{label}</a>
                    <a class="button" href={journey::blind_test(game)}>{"Take the blind test"}</a>
                }
                <a class="button" href={same.clone()}>{"Play again"}</a>
                <a class="button" href={lab}>{"Train your own agent"}</a>
            </div>
            <ShareLink label="Challenge a friend"
                link={same.with("seed", entry.seed).link()} />
        </section>
    }
}
