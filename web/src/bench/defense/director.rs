//! Retrains a director on the rules as they stand.

use std::rc::Rc;
use std::sync::Arc;

use defense::{Champion, Defense, Director, Method};
use tuning::Choice;
use tuning::defense::{Reply, Request, Settings, Trainer};
use yew::prelude::*;

use super::game_of;
use crate::bench::FormProps;
use crate::bench::desk::value;
use crate::bench::form::Form;
use crate::browser::latest::{Errand, Work, use_latest};
use crate::defense::lab::words;
use crate::lab::pick;
use crate::parts::Breakdown;
use crate::studies::labs::against;

type Task = (Settings, Arc<Defense>);

/// The generations that are done, and at the end the champion.
type Training = (u32, Option<Champion>);

fn train(errand: Errand<Trainer, Task, Training>) -> Work {
    Box::pin(async move {
        let (settings, game) = &*errand.input;
        errand.worker.call(&Request::StartOn(*settings, Defense::clone(game).into())).await?;
        let until = settings.generations;
        let advance = Request::Advance { scores: Vec::new(), until, workers: 1 };
        while let Reply::Reached(done, _) = errand.worker.call(&advance).await? {
            if errand.is_stale() {
                return Ok(());
            } else if done == until {
                break;
            }
            errand.show((done, None));
        }
        if let Reply::Progress(progress) = errand.worker.call(&Request::Report).await? {
            errand.show((until, progress.champion));
        }
        Ok(())
    })
}

/// Puts a director in the game, and keeps a shipped title true.
fn installer(form: &Form, label: &str) -> Callback<Director> {
    form.edit(label, |game, director: Director| {
        let [was, is] = match director {
            Director::Scripted => [", evolved waves", ", scripted waves"],
            _ => [", scripted waves", ", evolved waves"],
        };
        game["name"] = game["name"].as_str().unwrap_or_default().replace(was, is).into();
        game["director"] = value(&director);
    })
}

#[component]
pub(in crate::bench) fn Retrain(props: &FormProps) -> Html {
    let (game, director) = (game_of(&props.form), props.form.at("director"));
    let method = use_state(Method::default);
    let running = use_state(|| false);
    let curve = game.as_ref().and_then(|game| game.director.champion()).map(Champion::curve);
    let settings = Settings { curve: curve.unwrap_or_default(), ..Settings::usual(*method) };
    // An edit during the training starts it again, so the champion always knows the rules.
    let task = use_memo(game.clone().filter(|_| *running).map(|game| (settings, game)), |task| {
        task.clone().map(Rc::new)
    });
    let latest = use_latest(Option::clone(&task), train)
        .filter(|latest| Option::as_ref(&task).is_some_and(|task| Rc::ptr_eq(task, &latest.input)));
    let training = latest.as_ref().and_then(|latest| latest.output.as_ref().ok());
    let fault = latest.as_ref().and_then(|latest| latest.output.as_ref().err());

    let (install, finished) = (installer(&props.form, "retrain the director"), running.setter());
    use_effect_with(training.and_then(|training| training.1.clone()), move |champion| {
        if let Some(game) = champion.clone().map(against).as_ref().and_then(|made| made.defense()) {
            finished.set(false);
            install.emit(game.director.clone());
        }
    });

    let trained = director.value().as_object().and_then(|table| table.keys().next());
    let status = match trained {
        _ if *running && fault.is_none() => "Training on your rules…".to_owned(),
        Some(key) => {
            format!("The {key} director chooses the waves. Retrain it after you change the rules.")
        }
        None => "The scripted waves are played as they are written.".to_owned(),
    };
    let methods: Vec<_> = Method::ALL.iter().map(|&m| (m, words::about(m).name)).collect();
    let on_pick = Callback::from(move |to| method.set(to));
    let (is_running, script) = (*running, installer(&props.form, "use the scripted waves"));
    html! {
        <section class="card stack" aria-label="Director">
            <h2>{"Director"}</h2>
            <p role="status">{status}</p>
            {pick("Director to train", &methods, settings.director, on_pick)}
            <p class="note">{words::about(settings.director).purpose}</p>
            <div class="row">
                <button type="button" disabled={game.is_none() && !is_running}
                    onclick={move |_| running.set(!is_running)}>
                    {if is_running { "Stop" } else { "Retrain" }}
                </button>
                <button type="button" class="quiet" disabled={trained.is_none()}
                    onclick={script.reform(|_: MouseEvent| Director::Scripted)}>
                    {"Use the scripted waves"}
                </button>
            </div>
            if let Some(fault) = fault {
                <Breakdown what="The training" fault={fault.clone()} />
            } else if is_running {
                <progress aria-label="Generations" max={settings.generations.to_string()}
                    value={training.map_or(0, |training| training.0).to_string()} />
            }
        </section>
    }
}
