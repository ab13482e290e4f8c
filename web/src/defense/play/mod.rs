//! The tower defense as a player meets it.

mod cards;
mod curtain;
mod guide;
mod input;
mod panel;
mod replay;
mod table;
mod words;

use std::cell::RefCell;

use defense::{Action, Mode, Phase, Run};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use study::Progress;
use web_sys::HtmlElement;
use yew::prelude::*;

pub use self::replay::DefenseReplay;
use self::table::{Command, Focus, Table};
use super::art::use_board;
use crate::journey::{Session, Start};
use crate::parts::Confirm;
use crate::stage::{Intro, Stage, use_keys, use_tour};

#[derive(Properties, PartialEq)]
pub struct DefenseGameProps {
    pub start: Start<Run>,
    pub session: Session,
}

fn save(table: &RefCell<Table>, on_progress: &Callback<Progress>) {
    let progress = table.borrow_mut().progress();
    if let Some(progress) = progress {
        on_progress.emit(progress);
    }
}

/// Calls back when the page is hidden or left.
#[hook]
fn use_leaving(on_leave: Callback<()>) {
    let latest = use_mut_ref(|| on_leave.clone());
    latest.replace(on_leave);
    use_effect_with((), move |()| {
        let leave = Callback::from(move |()| Callback::clone(&latest.borrow()).emit(()));
        let left = leave.clone();
        let hidden = move |_: &Event| {
            if document().hidden() {
                leave.emit(());
            }
        };
        let listeners = [
            EventListener::new(&document(), "visibilitychange", hidden),
            EventListener::new(&window(), "pagehide", move |_| left.emit(())),
        ];
        move || drop(listeners)
    });
}

#[component]
pub fn DefenseGame(props: &DefenseGameProps) -> Html {
    let session = &props.session;
    let shared = use_mut_ref(|| Table::new(props.start.recorder().clone()));
    let (redraw, tour) = (use_force_update(), use_tour("defense", guide::LESSONS));
    let (mouse, helping) = (use_state_eq(|| true), use_state_eq(|| false));

    let live = {
        let (table, redraw, on_progress) =
            (shared.clone(), redraw.clone(), session.on_progress.clone());
        use_board(Box::new(move |board, seconds| {
            if table.borrow_mut().frame(board, seconds) {
                // In a task of its own, so that a level's ending does not add to this frame's work.
                let redraw = redraw.clone();
                Timeout::new(0, move || redraw.force_update()).forget();
            }
            save(&table, &on_progress);
        }))
    };
    let send = {
        let (table, tour, on_progress) =
            (shared.clone(), tour.clone(), session.on_progress.clone());
        Callback::from(move |command| {
            let action = table.borrow_mut().obey(command);
            if matches!(command, Command::Hover(_)) {
                return;
            }
            let lesson = guide::lesson_done(command, table.borrow().focus, action);
            lesson.inspect(|&lesson| tour.pass(lesson));
            save(&table, &on_progress);
            redraw.force_update();
        })
    };
    let help = {
        let (helping, send) = (helping.setter(), send.clone());
        Callback::from(move |open| {
            send.emit(Command::Pause(true));
            helping.set(open);
        })
    };
    use_leaving(send.reform(|()| Command::Pause(true)));
    use_keys({
        let (table, live, send, help) = (shared.clone(), live.clone(), send.clone(), help.clone());
        Callback::from(move |key: String| {
            let command = input::key_command(&table.borrow(), &live, &key);
            if key == "h" {
                help.emit(true);
            }
            command.map(|command| send.emit(command)).is_some()
        })
    });

    let table = shared.borrow();
    let (run, playing) = (table.run(), table.is_playing());
    let (offered, board) = (tour.clone(), live.node.clone());
    let fresh =
        run.level_index() == 0 && run.preview().wave == 1 && run.layout().towers().is_empty();
    use_effect_with(playing, move |&playing| {
        if playing {
            let _ = board.cast::<HtmlElement>().map(|board| board.focus());
            fresh.then(|| offered.offer());
        }
    });
    let spotlight = tour.lesson().filter(|_| playing).map(|lesson| lesson.spotlight);
    let (restart, close) = (tour.clone(), help.reform(|()| false));
    let on_tour = close.reform(move |()| restart.restart());
    let tools = html! {
        if run.content().mode == Mode::Endless && run.phase() == Phase::Building && run.preview().wave > 1 {
            <Confirm class="quiet" label="End the run" yes="Yes, end it"
                warning="The waves that you have faced will be your result."
                on_confirm={send.reform(|()| Command::Act(Action::End))} />
        }
    };
    let idle = (table.focus == Focus::Nothing).then_some("idle");
    html! {
        <Stage session={session.clone()} on_help={help.reform(|()| true)} {tools} class="defense">
            <div class={classes!("defense-table", spotlight, idle)}>
                <div class="defense-layout" inert={!playing}>
                    {panel::counters(run)}
                    {input::field(&shared, &live, &mouse, &send)}
                    {panel::news(&table)}
                    {panel::shop(&table, &send)}
                    <div class="defense-selected">{cards::selected(&table, &send, *mouse)}</div>
                    {panel::roster(&table, &send)}
                    {panel::pace(&table, &send)}
                </div>
                {curtain::curtain(run, &send, &session.on_finish)}
            </div>
            if playing { <Intro {tour} /> }
            <p class="sr-only" role="status">{&table.announcement}</p>
            if *helping { {guide::field_guide(run.rules(), &close, on_tour)} }
        </Stage>
    }
}
