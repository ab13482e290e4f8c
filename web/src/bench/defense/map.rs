//! A level's map, drawn on with a finger, a mouse or the keyboard.

use defense::{Cell, Map, limits};
use web_sys::Element;
use yew::prelude::*;

use super::road;
use crate::bench::FormProps;
use crate::bench::desk::value;
use crate::bench::form::Form;
use crate::bench::lists::use_open;
use crate::parts::Choice;

/// Each tool's name and help.
const TOOLS: [(&str, &str); 3] = [
    ("Draw", "Pick a cell on the path to end it there, or any other cell to lead it on."),
    ("Corners", "Pick the entrance, a corner or the exit, then the cell that it goes to."),
    ("Rocks", "Pick a cell beside the path to put a rock there, or a rock to clear it."),
];

fn change(form: &Form, label: &str, map: &Map, how: impl FnOnce(&mut Map)) {
    let mut map = map.clone();
    how(&mut map);
    let edit = form.edit(label, |table, map: Map| {
        (table["path"], table["rocks"]) = (value(&map.path), value(&map.rocks));
    });
    edit.emit(map);
}

fn describe(map: &Map, cell: Cell) -> String {
    let ground = match map.path.iter().position(|&corner| corner == cell) {
        Some(0) => "the entrance",
        Some(index) if index + 1 == map.path.len() => "the exit",
        Some(_) => "a corner",
        None if road::leg_over(&map.path, cell).is_some() => "path",
        None if map.rocks.contains(&cell) => "rock",
        None => "open ground",
    };
    format!("Column {}, row {}: {ground}.", cell.x + 1, cell.y + 1)
}

#[component]
pub(in crate::bench) fn MapEditor(props: &FormProps) -> Html {
    let form = &props.form;
    let (tool, on_tool) = use_open(TOOLS.len());
    let (board, cursor, held) = (use_node_ref(), use_state(Cell::default), use_state(|| None));
    let size = form.numbers(&[("width", "Columns", 1.0), ("height", "Rows", 1.0)]);
    let fits = |map: &Map| [map.width, map.height].iter().all(|n| (1..=limits::SIDE).contains(n));
    let map = serde_json::from_value::<Map>(form.value().clone()).ok().filter(fits);
    let drawing = map.map(|map| {
        let (width, height) = (map.width, map.height);
        let on_board = move |x: u32, y: u32| Cell::new(x.min(width - 1), y.min(height - 1));
        let at = on_board(cursor.x, cursor.y);
        let corner: Option<Cell> = (*held).filter(|cell| tool == 1 && map.path.contains(cell));
        let pick = {
            let (form, map, cursor, held) = (form.clone(), map.clone(), cursor.clone(), held.clone());
            Callback::from(move |cell: Cell| {
                cursor.set(cell);
                held.set(Some(cell).filter(|_| tool == 1 && corner.is_none()));
                match (tool, corner) {
                    (0, _) => change(&form, "draw the path", &map, |m| road::draw_to(m, cell)),
                    (1, Some(from)) => {
                        change(&form, "move a corner", &map, |m| road::move_corner(m, from, cell));
                    }
                    (2, _) if road::leg_over(&map.path, cell).is_none() => {
                        change(&form, "change a rock", &map, |m| road::toggle_rock(m, cell));
                    }
                    _ => {}
                }
            })
        };
        let node = board.clone();
        let onclick = pick.reform(move |click: MouseEvent| {
            let frame = node.cast::<Element>().expect("it was clicked").get_bounding_client_rect();
            let x = (f64::from(click.client_x()) - frame.left()) / frame.width() * f64::from(width);
            let y = (f64::from(click.client_y()) - frame.top()) / frame.height() * f64::from(height);
            on_board(x as u32, y as u32)
        });
        let (cursor, held) = (cursor.clone(), held.clone());
        let onkeydown = move |press: KeyboardEvent| {
            match &*press.key() {
                "ArrowLeft" => cursor.set(on_board(at.x.saturating_sub(1), at.y)),
                "ArrowRight" => cursor.set(on_board(at.x + 1, at.y)),
                "ArrowUp" => cursor.set(on_board(at.x, at.y.saturating_sub(1))),
                "ArrowDown" => cursor.set(on_board(at.x, at.y + 1)),
                "Enter" | " " => pick.emit(at),
                "Escape" => held.set(None),
                _ => return,
            }
            press.prevent_default();
        };
        let button = |text: &'static str, how: fn(&mut Map)| {
            let (form, map) = (form.clone(), map.clone());
            let onclick = move |_| change(&form, &text.to_lowercase(), &map, how);
            html! { <button type="button" {onclick}>{text}</button> }
        };
        html! {
            <>
                <div ref={&board} class="bench-map" role="application" tabindex="0" {onclick} {onkeydown}
                    aria-label="Map. The arrow keys move, and Enter picks a cell.">
                    {picture(&map, at, corner)}
                </div>
                <p class="note" role="status">
                    {describe(&map, at)}
                    if corner.is_some() { {" Now pick where it goes."} }
                </p>
                <div class="row">
                    {button("Reverse the path", |map| map.path.reverse())}
                    {button("Clear the rocks", |map| map.rocks.clear())}
                </div>
            </>
        }
    });
    let options: Vec<AttrValue> = TOOLS.map(|(name, _)| AttrValue::Static(name)).into();
    html! {
        <>
            <div class="bench-fields">{size}</div>
            <Choice label="Map tool" {options} selected={Some(tool)} on_change={on_tool} />
            <p class="note">{TOOLS[tool].1}</p>
            {drawing.unwrap_or_default()}
        </>
    }
}

/// One unit is one cell, and the middle of the first is at 0, 0.
fn picture(map: &Map, cursor: Cell, held: Option<Cell>) -> Html {
    let (width, height) = (map.width, map.height);
    let columns = (1..width).map(|x| format!("M{}.5 -.5v{height}", x - 1));
    let grid: String =
        columns.chain((1..height).map(|y| format!("M-.5 {}.5h{width}", y - 1))).collect();
    let points: String = map.path.iter().map(|cell| format!("{},{} ", cell.x, cell.y)).collect();
    let place = |cell: Cell| format!("translate({} {})", cell.x, cell.y);
    let corner = |(index, &cell): (usize, &Cell)| {
        let word = match index {
            0 => Some("in"),
            _ => (index + 1 == map.path.len()).then_some("out"),
        };
        html! {
            <g transform={place(cell)} class={classes!("corner", (held == Some(cell)).then_some("held"))}>
                <circle r={if word.is_some() { "0.44" } else { "0.2" }} />
                if let Some(word) = word { <text transform="scale(0.04)" y="3.4">{word}</text> }
            </g>
        }
    };
    html! {
        <svg viewBox={format!("-0.5 -0.5 {width} {height}")} aria-hidden="true">
            <path class="grid" d={grid} />
            <polyline class="road" points={points.clone()} />
            <polyline class="middle" {points} />
            for rock in map.rocks.iter().copied() {
                <path class="rock" transform={place(rock)} d="M-.36 .28l.08-.4 .26-.2 .28 .14 .12 .46z" />
            }
            {for map.path.iter().enumerate().map(corner)}
            <path class="cursor" transform={place(cursor)} d="M-.46-.46h.92v.92h-.92z" />
        </svg>
    }
}
