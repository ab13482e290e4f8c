//! Controls for lists: adding, arranging, and picking the item to edit.

use serde_json::Value;
use yew::prelude::*;

use super::form::Form;

impl Form {
    fn edit_list(&self, label: &str, change: impl Fn(&mut Vec<Value>) + 'static) -> Callback<()> {
        self.edit(label, move |list, ()| list.as_array_mut().into_iter().for_each(&change))
    }

    /// The button that puts `new` at the end of this list. `on_go` hears where that is.
    pub fn add(&self, noun: &str, new: Value, on_go: &Callback<usize>) -> Html {
        let add = self.edit_list(&format!("add a {noun}"), move |list| list.push(new.clone()));
        html! {
            <button type="button" onclick={then_go(add, on_go, self.count())}>{format!("Add a {noun}")}</button>
        }
    }

    /// The buttons that move, copy and remove an item of this list. `on_go` hears where it went.
    pub fn arrange(&self, noun: &str, index: usize, on_go: &Callback<usize>) -> Html {
        let (what, last) = (format!("{noun} {}", index + 1), self.count().saturating_sub(1));
        let tool = |text: &str,
                    label: String,
                    to: Option<usize>,
                    change: fn(&mut Vec<Value>, usize)| {
            let edit = self.edit_list(&label.to_lowercase(), move |list| {
                if index < list.len() {
                    change(list, index);
                }
            });
            html! {
                <button type="button" class="quiet" aria-label={label.clone()} title={label} disabled={to.is_none()}
                    onclick={then_go(edit, on_go, to.unwrap_or(index))}>{text}</button>
            }
        };
        let (earlier, later) = (index.checked_sub(1), (index < last).then_some(index + 1));
        let left = (last > 0 || self.is_optional()).then(|| index.min(last.saturating_sub(1)));
        html! {
            <div class="bench-tools">
                {tool("↑", format!("Move {what} earlier"), earlier, |list, at| list.swap(at, at - 1))}
                {tool("↓", format!("Move {what} later"), later, |list, at| list.swap(at, at + 1))}
                {tool("Copy", format!("Copy {what}"), Some(index + 1), |list, at| list.insert(at, list[at].clone()))}
                {tool("Remove", format!("Remove {what}"), left, |list, at| drop(list.remove(at)))}
            </div>
        }
    }

    /// A numbered button for each item of this list, and the heading and tools of the open one.
    pub fn numbered(
        &self,
        label: &'static str,
        noun: &str,
        open: usize,
        on_go: &Callback<usize>,
    ) -> Html {
        let numbers = self.faces(&|index, _| {
            html! { <span><span class="sr-only">{noun}{" "}</span>{index + 1}</span> }
        });
        html! {
            <>
                <div class="bench-waves">{Self::picker(label, numbers, open, on_go)}</div>
                <div class="bench-heading">
                    <h3>{format!("{noun} {}", open + 1)}</h3>
                    {self.arrange(&noun.to_lowercase(), open, on_go)}
                </div>
            </>
        }
    }

    /// Each item of this list, with what stands for it in a [`Form::picker`].
    pub fn faces(&self, face: &dyn Fn(usize, &Self) -> Html) -> Vec<(Self, Html)> {
        let items = (0..self.count()).map(|index| (index, self.item(index)));
        items.map(|(index, item)| (item.clone(), face(index, &item))).collect()
    }

    /// A button for each of some places, of which one is open for editing.
    pub fn picker(
        label: &'static str,
        faces: Vec<(Self, Html)>,
        open: usize,
        on_go: &Callback<usize>,
    ) -> Html {
        html! {
            <div class="bench-picker" role="group" aria-label={label}>
                for (index, (place, face)) in faces.into_iter().enumerate() {
                    <button type="button" aria-pressed={(index == open).to_string()}
                        onclick={on_go.reform(move |_: MouseEvent| index)}>
                        {face}
                        if place.is_at_fault() { <span class="tag bench-bad">{"Mend"}</span> }
                    </button>
                }
            </div>
        }
    }
}

fn then_go(edit: Callback<()>, on_go: &Callback<usize>, to: usize) -> Callback<MouseEvent> {
    on_go.reform(move |_| {
        edit.emit(());
        to
    })
}

/// Which item of a list is open, and the way to open another.
#[hook]
pub fn use_open(count: usize) -> (usize, Callback<usize>) {
    let open = use_state_eq(|| 0);
    ((*open).min(count.saturating_sub(1)), Callback::from(move |index| open.set(index)))
}
