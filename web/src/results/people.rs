//! Everyone who took part, a page at a time, and what each of them did.

use analyst::{PAGE, People, Reply, Request, Row};
use study::{Content, Measured, Record, Study};
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Asking;
use super::sections::heading;
use crate::chart::{count, decimal};
use crate::defense::DefenseReplay;
use crate::dungeon::DungeonReplay;
use crate::parts::{Dialog, Notice, Tone};

#[component]
pub fn PeopleList(props: &Asking) -> Html {
    let wanted = use_state(|| (String::new(), 0_u32));
    let people = use_state(People::default);
    let opened = use_state(|| None::<Result<Box<Record>, String>>);
    let (desk, found) = (props.desk.clone(), people.setter());
    use_effect_with((props.report.clone(), desk, (*wanted).clone()), |(_, desk, wanted)| {
        let (desk, (search, page)) = (desk.clone(), wanted.clone());
        spawn_local(async move {
            if let Ok(Reply::People(people)) = desk.ask(Request::People { search, page }).await {
                found.set(people);
            }
        });
    });
    let open = use_callback((props.desk.clone(), opened.setter()), |key, (desk, opened)| {
        let (desk, opened) = (desk.clone(), opened.clone());
        spawn_local(async move {
            match desk.ask(Request::Record(key)).await {
                Ok(Reply::Record(record)) => opened.set(Some(Ok(record))),
                other => opened.set(other.err().map(Err)),
            }
        });
    });
    let close = use_callback(opened.setter(), |(), opened| opened.set(None));
    let want = use_callback(wanted.setter(), |next, wanted| wanted.set(next));
    let Some(study) = &props.report.study else { return Html::default() };
    let page = wanted.1;
    let turn = |label: &'static str, to: Option<u32>| {
        let search = wanted.0.clone();
        let onclick = want.reform(move |_| (search.clone(), to.unwrap_or(page)));
        html! { <button type="button" aria-disabled={to.is_none().to_string()} {onclick}>{label}</button> }
    };
    let row = |row: &Row| {
        let (key, name) = (row.key.clone(), Record::receipt(&row.key));
        html! {
            <tr key={row.key.clone()}>
                <th scope="row">
                    <button type="button" class="quiet" aria-label={format!("Watch {name}")}
                        onclick={open.reform(move |_| key.clone())}><code>{&name}</code></button>
                    if row.simulated { <span class="tag">{"Simulated"}</span> }
                </th>
                <td>{study.group_name(row.group)}</td>
                <td>{standing(study, row)}</td>
            </tr>
        }
    };
    let [first, last, all] =
        [page * PAGE + 1, page * PAGE + people.rows.len() as u32, people.found]
            .map(|n| count(n.into()));
    html! {
        <section class="card stack screen-only results-people">
            {heading("people", "Each person")}
            <label class="field">
                <span>{"Find a receipt, an arm or “excluded”, then choose someone to watch their replay"}</span>
                <input type="search" autocomplete="off" oninput={want.reform(|event: InputEvent| {
                    (event.target_unchecked_into::<HtmlInputElement>().value(), 0)
                })} />
            </label>
            if !people.rows.is_empty() {
                <table>
                    <thead><tr>for name in ["Receipt", "Arm", "Standing"] { <th scope="col">{name}</th> }</tr></thead>
                    <tbody>{for people.rows.iter().map(row)}</tbody>
                </table>
            }
            <div class="row">
                if people.found > PAGE {
                    {turn("Previous", page.checked_sub(1))}
                    {turn("Next", Some(page + 1).filter(|next| next * PAGE < people.found))}
                }
                <span class="note" role="status">
                    {if people.rows.is_empty() { "Nobody.".to_owned() } else { format!("{first} to {last} of {all}") }}
                </span>
            </div>
            if let Some(Err(why)) = &*opened {
                <Notice tone={Tone::Error}>{format!("That record cannot be shown: {why}.")}</Notice>
            }
            if let Some(Ok(record)) = &*opened {
                <Dialog class="results-person" on_close={&close} title={format!(
                    "{} {}", if record.simulated { "Simulated participant" } else { "Participant" }, Record::receipt(&record.key)
                )}>
                    <button type="button" class="results-close" onclick={close.reform(drop)}>{"Close"}</button>
                    {for study.order(record.group).into_iter().enumerate().map(|(n, arm)| round(study, record, n, arm))}
                </Dialog>
            }
        </section>
    }
}

fn standing(study: &Study, row: &Row) -> String {
    let reasons: Vec<&str> = row.excluded_by.iter().map(|rule| rule.meaning()).collect();
    let reached = match study.steps().get(row.stage as usize) {
        Some(&step) => format!("Got as far as {}", study.step_name(step)),
        None => "Finished".to_owned(),
    };
    match reasons.is_empty() {
        true => reached,
        false => format!("{reached}. Excluded with those who {}", reasons.join("; ")),
    }
}

fn round(study: &Study, record: &Record, round: usize, arm: usize) -> Html {
    let (arm, questionnaire) = (&study.arms[arm], &study.questionnaire);
    let play = record.play(round);
    let replay = match (play.and_then(|play| play.replay.clone()), &arm.content) {
        (None, _) => html! { <p>{"No replay was saved."}</p> },
        (Some(replay), Content::Dungeon(dungeon)) => html! { <DungeonReplay {dungeon} {replay} /> },
        (Some(replay), Content::Defense(content)) => html! { <DefenseReplay {content} {replay} /> },
    };
    html! {
        <section class="stack">
            <h3>{format!("Round {}: {}", round + 1, arm.name)}</h3>
            if let Some(Measured::Mismatch(why)) = play.and_then(|play| play.measured.as_ref()) {
                <Notice tone={Tone::Warning}>{format!("This replay does not match the game: {why}.")}</Notice>
            } else {
                <div>{replay}</div>
            }
            if play.is_some_and(|play| play.oversized) {
                <p class="note">{"The whole replay was too large to send, so this one ends early."}</p>
            }
            if let Some(answers) = record.answers(round) {
                <dl class="figures">
                    for (component, score) in questionnaire.components.iter().zip(questionnaire.scores(&answers.ratings)) {
                        <div><dt>{&component.name}</dt><dd>{score.map_or("–".to_owned(), |score| decimal(score, 1))}</dd></div>
                    }
                </dl>
                for (question, text) in questionnaire.open.iter().zip(&answers.texts).filter(|(_, text)| !text.is_empty()) {
                    <p class="results-words"><strong>{question}</strong><br />{text}</p>
                }
            }
        </section>
    }
}
