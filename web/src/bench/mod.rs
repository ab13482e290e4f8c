//! The designer's bench: edits either game's content, measures it and hands it on.

mod defense;
mod desk;
mod dungeon;
mod form;
mod history;
mod lists;
mod path;
mod transfer;

use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use study::GameId;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use self::defense::DefenseBench;
use self::desk::{Action, Desk};
use self::dungeon::DungeonBench;
use self::form::{FAULT, Form};
use self::transfer::Transfer;
use crate::browser::route::Route;
use crate::journey::play_link;
use crate::lab::LabPage;
use crate::parts::{Notice, Tone};
use crate::studies::labs::UseInStudy;

#[derive(Properties, PartialEq)]
pub struct BenchProps {
    pub game: GameId,
}

#[derive(Properties, PartialEq)]
struct FormProps {
    form: Form,
}

#[component]
pub fn Bench(props: &BenchProps) -> Html {
    let game = props.game;
    let desk = use_mut_ref(|| {
        let (desk, route) = (Desk::load(game), Route::current());
        // A reload must not open the link again, over the edits that were made since.
        transfer::bench(game).remember();
        Rc::new(match transfer::linked(game, |name| route.get(name)) {
            Some(action) => desk.after(action),
            None => desk,
        })
    });
    let (held, redraw) = (desk.clone(), use_force_update());
    let act = use_callback((), move |action: Action, ()| {
        let next = Desk::clone(&held.borrow()).after(action);
        held.replace(Rc::new(next));
        redraw.force_update();
    });
    use_effect_with(act.clone(), |act| {
        let listeners = listen(act);
        move || drop(listeners)
    });
    let form = Form::new(desk.borrow().clone(), act);
    let (title, lead, editor) = match game {
        GameId::Dungeon => (
            "Dungeon bench",
            "Build a dungeon, then see if you can tune it better than the agent.",
            html! { <DungeonBench form={form.clone()} /> },
        ),
        GameId::Defense => (
            "Tower defense bench",
            "Change the game, retrain its director, and see what that does to the balance.",
            html! { <DefenseBench form={form.clone()} /> },
        ),
    };
    html! {
        <LabPage {title} {lead}>
            <div class="bench stack">
                {toolbar(&form)}
                <Transfer form={form.clone()} />
                {editor}
                if let Err(fault) = &form.desk.content {
                    <div id={FAULT} class="bench-fault">
                        <Notice tone={Tone::Error}>
                            <b>{fault.to_string()}</b>
                            {". Mend this or undo it, to play or share."}
                        </Notice>
                    </div>
                }
            </div>
        </LabPage>
    }
}

/// Follows the undo keys, and what other tabs do to the same work.
fn listen(act: &Callback<Action>) -> [EventListener; 3] {
    let on_key = act.clone();
    let options = EventListenerOptions::enable_prevent_default();
    let keys = EventListener::new_with_options(&window(), "keydown", options, move |event| {
        let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
        // A field that is being typed in has an undo of its own.
        let target = press.target_dyn_into::<Element>();
        let kind = target.and_then(|target| target.get_attribute("type"));
        let typing = matches!(kind.as_deref(), Some("text" | "number"));
        if typing || press.alt_key() || !(press.ctrl_key() || press.meta_key()) {
            return;
        }
        on_key.emit(match (&*press.key().to_lowercase(), press.shift_key()) {
            ("z", false) => Action::Undo,
            ("z" | "y", _) => Action::Redo,
            _ => return,
        });
        press.prevent_default();
    });
    let reload = |event| {
        let act = act.clone();
        EventListener::new(&window(), event, move |_| act.emit(Action::Reload))
    };
    // A page that Back brings out of the browser's cache has missed what other tabs did meanwhile.
    [keys, reload("storage"), reload("pageshow")]
}

fn toolbar(form: &Form) -> Html {
    let (desk, maker) = (&form.desk, form.desk.maker());
    let step = |verb: &'static str, what: Option<&str>, action: fn() -> Action| {
        html! {
            <button type="button" disabled={what.is_none()} title={what.map(|what| format!("{verb}: {what}"))}
                onclick={form.act.reform(move |_: MouseEvent| action())}>{verb}</button>
        }
    };
    let ways_on = match desk.content.clone() {
        Ok(content) => {
            let played = content.clone();
            html! {
                <>
                    <button type="button" class="primary" onclick={move |_| play_link(&played, maker).go()}>
                        {"Play"}
                    </button>
                    <UseInStudy {content} {maker} made_here=false />
                </>
            }
        }
        Err(_) => html! {
            <>
                <button type="button" class="primary" disabled=true>{"Play"}</button>
                <button type="button" disabled=true>{"Use in a study"}</button>
            </>
        },
    };
    html! {
        <div class="bench-bar card row">
            {step("Undo", desk.work.next_undo(), || Action::Undo)}
            {step("Redo", desk.work.next_redo(), || Action::Redo)}
            <span class="note" role="status">{&desk.news}</span>
            {ways_on}
        </div>
    }
}
