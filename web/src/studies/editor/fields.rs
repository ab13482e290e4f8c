//! The editor's controls. Each is tied to a field of the study file, and shows that field's fault.

use std::rc::Rc;

use game::Problem;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::parts::Select;
use crate::studies::draft::Draft;

pub type Change = Box<dyn FnOnce(&mut Draft)>;

/// The draft as one drawing of the editor sees it.
#[derive(Clone, PartialEq)]
pub struct Fields {
    pub draft: Rc<Draft>,
    pub faults: Rc<[Problem]>,
    pub on_change: Callback<Change>,
}

/// What a control is called, the path of its field, and a line of help, which may be empty.
pub struct Label<'a>(pub &'a str, pub &'a str, pub &'a str);

impl Fields {
    /// A callback that changes the draft.
    pub fn edit<T: 'static>(&self, change: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
        let change = Rc::new(change);
        self.on_change.reform(move |value| {
            let change = change.clone();
            Box::new(move |draft: &mut Draft| change(draft, value)) as Change
        })
    }

    /// What is wrong at `field` or inside it. A whole item of a list is at fault in its name.
    fn fault(&self, field: &str) -> Option<String> {
        self.faults.iter().find_map(|fault| {
            let inside = match fault.field.strip_prefix(field) {
                Some(rest) if rest.is_empty() || rest.starts_with('[') => "",
                Some(rest) => rest.strip_prefix('.')?,
                None => {
                    field.strip_suffix(".name").filter(|item| *item == fault.field).map(|_| "")?
                }
            };
            Some(Problem::at(inside, &*fault.message).to_string())
        })
    }

    /// The help and the fault that describe a control.
    pub fn remarks(&self, field: &str, help: &str) -> Html {
        html! {
            <div id={format!("about-{field}")}>
                if let Some(fault) = self.fault(field) { <p class="studies-fault">{fault}</p> }
                if !help.is_empty() { <p class="note">{help}</p> }
            </div>
        }
    }

    fn frame(
        &self,
        Label(label, field, help): Label,
        control: impl FnOnce(String, bool) -> Html,
    ) -> Html {
        html! {
            <div class="studies-field">
                <label class="field">
                    <span>{label}</span>
                    {control(format!("about-{field}"), self.fault(field).is_some())}
                </label>
                {self.remarks(field, help)}
            </div>
        }
    }

    /// Text on one line, or on several if `rows` is more than 1.
    pub fn text(
        &self,
        label: Label,
        rows: u8,
        value: &str,
        set: impl Fn(&mut Draft, String) + 'static,
    ) -> Html {
        // A text area has a `value` just as an input does.
        let oninput = self
            .edit(set)
            .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
        let value = value.to_owned();
        self.frame(label, |about, invalid| match rows {
            1 => html! { <input type="text" {value} {oninput} aria-describedby={about} aria-invalid={invalid.to_string()} /> },
            _ => html! {
                <textarea rows={rows.to_string()} {value} {oninput} aria-describedby={about} aria-invalid={invalid.to_string()} />
            },
        })
    }

    pub fn select(
        &self,
        label: Label,
        options: Vec<String>,
        selected: Option<usize>,
        set: impl Fn(&mut Draft, usize) + 'static,
    ) -> Html {
        let on_change = self.edit(set);
        self.frame(label, |about, invalid| html! { <Select {options} {selected} {on_change} {about} {invalid} /> })
    }

    pub fn button(&self, text: &str, enabled: bool, change: impl Fn(&mut Draft) + 'static) -> Html {
        let onclick = self.edit(move |draft, _: MouseEvent| change(draft));
        html! { <button type="button" disabled={!enabled} {onclick}>{text}</button> }
    }

    /// The button that takes `what` out of a list.
    pub fn remove(&self, what: String, change: impl Fn(&mut Draft) + 'static) -> Html {
        let onclick = self.edit(move |draft, _: MouseEvent| change(draft));
        html! {
            <button type="button" class="quiet" aria-label={format!("Remove {what}")} {onclick}>{"Remove"}</button>
        }
    }
}

pub fn section(title: &str, body: Html) -> Html {
    html! { <section class="card stack"><h2>{title}</h2>{body}</section> }
}
