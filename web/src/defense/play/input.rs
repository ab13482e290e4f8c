//! Turns keys, the mouse and fingers into commands.

use std::cell::RefCell;
use std::rc::Rc;

use defense::{Action, Cell, TowerKind};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::table::{Command, Focus, Table};
use crate::defense::art::Live;

pub fn key_command(table: &Table, live: &Live, key: &str) -> Option<Command> {
    let selected = match table.focus {
        Focus::Built(cell) => Some(cell),
        _ => table.cursor,
    };
    let step = |direction| {
        // With the focus on the board, Enter builds rather than pressing the last button again.
        let _ = live.node.cast::<HtmlElement>()?.focus();
        let (dx, dy) = live.board.borrow().as_ref()?.turn(direction);
        let map = &table.run().level().map;
        let along = |at: u32, by, side: u32| at.saturating_add_signed(by).min(side - 1);
        Some(Command::Point(match table.cursor.or(selected) {
            Some(at) => Cell::new(along(at.x, dx, map.width), along(at.y, dy, map.height)),
            None => Cell::new(map.width / 2, map.height / 2),
        }))
    };
    Some(match key {
        _ if !table.is_playing() => return None,
        "arrowleft" => step((-1, 0))?,
        "arrowright" => step((1, 0))?,
        "arrowup" => step((0, -1))?,
        "arrowdown" => step((0, 1))?,
        "enter" => Command::Press(table.cursor?),
        "escape" => Command::Toggle(Focus::Nothing),
        "u" => Command::Act(Action::Upgrade(selected?)),
        "s" => Command::Act(Action::Sell(selected?)),
        "n" => Command::Act(Action::Launch),
        "p" | " " => Command::Pause(!table.paused),
        "f" => Command::Faster,
        digit => {
            let index = digit.parse::<usize>().ok()?.checked_sub(1)?;
            Command::Toggle(Focus::Hand(*TowerKind::ALL.get(index)?))
        }
    })
}

/// A finger cannot hover, so its first tap on a cell shows the range and its second builds.
fn click_command(table: &Table, live: &Live, event: &MouseEvent, mouse: bool) -> Option<Command> {
    let board = live.board.borrow();
    let Some(cell) = board.as_ref()?.cell_at(event) else {
        return Some(Command::Toggle(Focus::Nothing));
    };
    let layout = table.run().layout();
    let unit = board.as_ref()?.unit_at(event);
    Some(match unit {
        _ if layout.tower(cell).is_some() => Command::Press(cell),
        Some(kind) if !layout.is_free(cell) => Command::Toggle(Focus::Unit(kind)),
        _ if mouse || table.cursor == Some(cell) => Command::Press(cell),
        _ => Command::Point(cell),
    })
}

fn relay<E>(
    send: &Callback<Command>,
    read: impl Fn(E) -> Option<Command> + 'static,
) -> Callback<E> {
    let send = send.clone();
    Callback::from(move |event| read(event).into_iter().for_each(|command| send.emit(command)))
}

/// The element that the board is drawn in. `mouse` says whether the last pointer was one.
pub fn field(
    table: &Rc<RefCell<Table>>,
    live: &Rc<Live>,
    mouse: &UseStateHandle<bool>,
    send: &Callback<Command>,
) -> Html {
    let is_mouse = |event: &PointerEvent| event.pointer_type() == "mouse";
    let onpointerdown = {
        let mouse = mouse.setter();
        move |event| mouse.set(is_mouse(&event))
    };
    let onpointermove = {
        let (table, live) = (table.clone(), live.clone());
        relay(send, move |event: PointerEvent| {
            let cell = live.board.borrow().as_ref()?.cell_at(&event);
            (is_mouse(&event) && cell != table.borrow().cursor).then_some(Command::Hover(cell))
        })
    };
    let onpointerleave = relay(send, move |event| is_mouse(&event).then_some(Command::Hover(None)));
    let onclick = {
        let (table, live, mouse) = (table.clone(), live.clone(), **mouse);
        relay(send, move |event| click_command(&table.borrow(), &live, &event, mouse))
    };
    let oncontextmenu = send.reform(|event: MouseEvent| {
        event.prevent_default();
        Command::Toggle(Focus::Nothing)
    });
    // Hotkeys count a held key once, but a held arrow should keep the cursor moving.
    let onkeydown = {
        let (table, live) = (table.clone(), live.clone());
        relay(send, move |event: KeyboardEvent| {
            let key = event.key().to_ascii_lowercase();
            let held = event.repeat() && key.starts_with("arrow");
            held.then(|| key_command(&table.borrow(), &live, &key))?
        })
    };
    html! {
        <div ref={live.node.clone()} class="defense-board" role="application" tabindex="0"
            aria-label="The board. Arrow keys move the cursor, 1 to 6 pick a tower and Enter builds it."
            {onpointerdown} {onpointermove} {onpointerleave} {onclick} {oncontextmenu} {onkeydown} />
    }
}
