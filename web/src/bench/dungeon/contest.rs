//! Tuning by hand, beside the agent and the paper's designer.

use std::rc::Rc;
use std::sync::Arc;

use dungeon::{Dungeon, Mix, Shipped};
use study::Maker;
use tuning::dungeon::{Settings, Tuned};
use yew::prelude::*;

use super::tries::{Tries, targets};
use crate::bench::FormProps;
use crate::bench::desk::{Action, value};
use crate::browser::worker::Fault;
use crate::chart::{Hue, Mark, Shape, count, decimal};
use crate::dungeon::{PLAYS, deaths_chart, use_plays, use_search};
use crate::parts::{Breakdown, Notice, Tone};

/// The score and the tries of the designer in Liu and Chen's "Learning Game Design".
const DESIGNER: (f64, u32) = (-0.74, 31);

#[component]
pub(in crate::bench) fn Contest(props: &FormProps) -> Html {
    let form = &props.form;
    let dungeon = form.desk.content.as_ref().ok().and_then(|content| content.dungeon()).cloned();
    let tries = Tries::load(&form.desk.work.sheet.before);
    let redraw = use_force_update();

    let trial = use_state(|| None::<Rc<(Arc<Dungeon>, Vec<Mix>)>>);
    let plays = use_plays((*trial).clone())
        .filter(|plays| trial.as_ref().is_some_and(|trial| *trial == plays.input));
    let tally = plays.as_ref().and_then(|plays| plays.output.as_ref().ok()?.first());
    let deaths = tally.filter(|tally| tally.plays() == PLAYS).map(|tally| tally.mean_deaths());
    let (finished, mut counted) = (trial.clone(), tries.clone());
    use_effect_with(deaths, move |deaths| {
        if let (Some(deaths), Some(trial)) = (deaths, &*finished) {
            counted.record(&trial.0, deaths.clone());
            counted.save();
            finished.set(None);
        }
    });

    let task = dungeon.as_deref().map(|dungeon| Rc::new((dungeon.clone(), Settings::default())));
    let search = use_search(task.clone()).filter(|search| Some(&search.input) == task.as_ref());
    let paper_targets = use_memo((), |()| targets(&Shipped::Paper.dungeon()));
    let Some(dungeon) = dungeon else {
        return frame(html! { <p class="note">{"Mend the dungeon to try it."}</p> });
    };
    let tuned =
        search.as_ref().and_then(|search| search.output.as_ref().ok()?.reply.result.as_ref());
    let failed_try = plays.as_ref().and_then(|plays| plays.output.as_ref().err());
    let failed_search = search.as_ref().and_then(|search| search.output.as_ref().err());

    let is_current = tries.is_current(&dungeon);
    let status = match tries.aimed_at(&targets(&dungeon)) {
        _ if trial.is_some() && failed_try.is_none() => "Playing…".to_owned(),
        Some((last, _)) => format!(
            "Try {} scored {}.{}",
            tries.count,
            decimal(last.score, 2),
            if is_current { "" } else { " The dungeon has changed since." },
        ),
        None => "Change some stats, then try them.".to_owned(),
    };
    let (tried, asked) = (dungeon.clone(), trial.setter());
    let on_try = move |_| {
        asked.set((!is_current).then(|| Rc::new((tried.clone(), vec![Mix::default()]))));
    };
    let (agents, helped) = (tuned.map(|tuned| tuned.dungeon.clone()), tries.clone());
    let act = form.act.clone();
    let on_take = move |_: MouseEvent| {
        let Some(content) = agents.as_ref().map(value) else { return };
        let mut tries = helped.clone();
        tries.helped = true;
        tries.save();
        let label = "take the agent's stats".to_owned();
        act.emit(Action::Edit(label, Box::new(|s| (s.content, s.maker) = (content, Maker::Agent))));
    };
    let on_forget = move |_| {
        Tries::forget();
        redraw.force_update();
    };
    frame(html! {
        <>
            <div class="row">
                <button type="button" class="primary" onclick={on_try}>{"Try it"}</button>
                <span role="status">{status}</span>
            </div>
            {scores(&dungeon, &tries, tuned)}
            <div class="row">
                <button type="button" disabled={tuned.is_none()} onclick={on_take}>{"Take the agent's stats"}</button>
                <button type="button" class="quiet" disabled={tries.count == 0} onclick={on_forget}>
                    {"Start a new count"}
                </button>
            </div>
            if let Some(fault) = failed_try { <Breakdown what="The try" fault={fault.clone()} /> }
            if let Some(Fault::Refused(problem)) = failed_search {
                <Notice tone={Tone::Warning}>{format!("The agent cannot tune this: {problem}.")}</Notice>
            } else if let Some(fault) = failed_search {
                <Breakdown what="The agent" fault={fault.clone()} />
            }
            for shortfall in tuned.iter().flat_map(|tuned| &tuned.shortfalls) {
                <Notice tone={Tone::Warning}>{shortfall.explain(&dungeon)}</Notice>
            }
            {chart(&dungeon, &tries, tuned)}
            <p class="note">
                {format!("A try is {} plays by the greedy player. ", count(PLAYS))}
                {"The score is −Σ (deaths − target)², so 0 is perfect. The agent starts from the dungeon as it \
                  stands, with your locks and bounds. It tries one room at a time"}
                if let Some(tuned) = tuned { {format!(", and took {} plays in all", count(tuned.plays))} }
                {". The paper's designer worked in the authors' own simulator"}
                {if *paper_targets == targets(&dungeon) { "." } else { ", on other targets than yours." }}
            </p>
        </>
    })
}

fn frame(body: Html) -> Html {
    html! {
        <section class="card stack bench-contest" aria-label="Tune by hand"><h2>{"Tune by hand"}</h2>{body}</section>
    }
}

fn scores(dungeon: &Dungeon, tries: &Tries, tuned: Option<&Tuned>) -> Html {
    let row = |who: &str, score: Option<f64>, tries: Option<u64>| {
        html! {
            <tr>
                <th scope="row">{who}</th>
                <td>{score.map_or("–".to_owned(), |score| decimal(score, 2))}</td>
                <td>{tries.map_or("–".to_owned(), count)}</td>
            </tr>
        }
    };
    let you = if tries.helped { "You, with the agent's help" } else { "You" };
    let best = tries.aimed_at(&targets(dungeon)).map(|(_, best)| best);
    html! {
        <table>
            <thead><tr><th>{"Tuner"}</th><th>{"Best score"}</th><th>{"Tries"}</th></tr></thead>
            <tbody>
                {row(you, best, Some(tries.count.into()))}
                {row("The agent", tuned.map(|tuned| tuned.score), tuned.map(|tuned| tuned.steps))}
                {row("The paper's designer", Some(DESIGNER.0), Some(DESIGNER.1.into()))}
            </tbody>
        </table>
    }
}

fn chart(dungeon: &Dungeon, tries: &Tries, tuned: Option<&Tuned>) -> Html {
    let yours = tries.aimed_at(&targets(dungeon)).map(|(last, _)| last.deaths.clone());
    let agents = tuned.map(|tuned| tuned.mean_deaths.clone());
    let players = [
        (Mark::new("Your last try", Hue::You, Shape::Diamond), yours.unwrap_or_default()),
        (Mark::new("The agent", Hue::Agent, Shape::Circle), agents.unwrap_or_default()),
    ];
    let words = ["Deaths against target", "Bring each of your diamonds onto its bar."];
    deaths_chart(dungeon, words, players, None)
}
