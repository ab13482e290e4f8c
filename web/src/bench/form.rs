//! Controls that are each tied to a field of the content by its path.

use std::rc::Rc;

use serde_json::Value;
use study::Maker;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::desk::{Action, Desk};
use super::path;
use crate::parts::Select;

/// The ID of the message that says what is wrong.
pub const FAULT: &str = "bench-fault";

/// A number's key, its label, and what the arrow keys add to it.
pub type Number = (&'static str, &'static str, f64);

/// One place in the content, as one drawing of the bench sees it.
#[derive(Clone)]
pub struct Form {
    pub desk: Rc<Desk>,
    pub act: Callback<Action>,
    path: String,
    /// An optional field at or around this place, and what it stands for while the content lacks it.
    usual: Option<Rc<(String, Value)>>,
}

impl PartialEq for Form {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.desk, &other.desk) && self.path == other.path
    }
}

impl Form {
    pub fn new(desk: Rc<Desk>, act: Callback<Action>) -> Self {
        Self { desk, act, path: String::new(), usual: None }
    }

    pub fn at(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { path: format!("{}{dot}{key}", self.path), ..self.clone() }
    }

    pub fn item(&self, index: usize) -> Self {
        Self { path: format!("{}[{}]", self.path, index + 1), ..self.clone() }
    }

    /// This place as an optional field, which has the value `usual` until it is edited.
    #[must_use]
    pub fn or(self, usual: Value) -> Self {
        Self { usual: Some((self.path.clone(), usual).into()), ..self }
    }

    pub fn is_optional(&self) -> bool {
        self.usual.as_ref().is_some_and(|usual| usual.0 == self.path)
    }

    pub fn value(&self) -> &Value {
        let content = &self.desk.work.sheet.content;
        match self.usual.as_deref().filter(|(field, _)| path::get(content, field).is_null()) {
            Some((field, usual)) => path::get(usual, &self.path[field.len()..]),
            None => path::get(content, &self.path),
        }
    }

    pub fn count(&self) -> usize {
        self.value().as_array().map_or(0, Vec::len)
    }

    /// The value as a field shows it.
    pub fn shown(&self) -> String {
        let value = self.value();
        let number = value.as_f64().map(|number| number.to_string());
        number.unwrap_or_else(|| value.as_str().unwrap_or_default().to_owned())
    }

    /// Whether the content's fault is here or inside, or in the pair that this number is half of.
    pub fn is_at_fault(&self) -> bool {
        let Err(fault) = &self.desk.content else { return false };
        let inside = fault.field.strip_prefix(&self.path);
        let pair = self.path.strip_suffix("[1]").or(self.path.strip_suffix("[2]"));
        inside.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
            || (pair == Some(&*fault.field) && !self.value().is_object())
    }

    /// A callback that changes the value here. Content that a person changed is no agent's.
    pub fn edit<T: 'static>(
        &self,
        label: &str,
        change: impl Fn(&mut Value, T) + 'static,
    ) -> Callback<T> {
        let (label, path, change) = (label.to_owned(), self.path.clone(), Rc::new(change));
        let usual = self.usual.clone();
        self.act.reform(move |input: T| {
            let (path, change, usual) = (path.clone(), change.clone(), usual.clone());
            Action::Edit(
                label.clone(),
                Box::new(move |sheet| {
                    if let Some((field, usual)) = usual.as_deref()
                        && let Some(lacking @ Value::Null) =
                            path::get_mut(&mut sheet.content, field)
                    {
                        *lacking = usual.clone();
                    }
                    let Some(value) = path::get_mut(&mut sheet.content, &path) else { return };
                    let old = value.clone();
                    change(value, input);
                    if *value != old && path != "name" {
                        sheet.maker = Maker::Unknown;
                    }
                }),
            )
        })
    }

    /// A callback that puts its input here.
    pub fn setter(&self, label: &str) -> Callback<Value> {
        self.edit(label, |value, new| *value = new)
    }

    fn entry(&self, label: &str, step: Option<f64>) -> Html {
        let on_change = self.setter(&format!("change {}", label.to_lowercase()));
        let (label, value) = (label.to_owned(), self.shown());
        html! { <Entry {label} {value} {step} invalid={self.is_at_fault()} {on_change} /> }
    }

    pub fn text(&self, label: &str) -> Html {
        self.entry(label, None)
    }

    pub fn number(&self, label: &str, step: f64) -> Html {
        self.entry(label, Some(step))
    }

    /// A field for each of these numbers that is here.
    pub fn numbers(&self, numbers: &[Number]) -> Html {
        let fields = numbers.iter().map(|&(key, label, step)| (self.at(key), label, step));
        let present = fields.filter(|(field, ..)| !field.value().is_null());
        present.map(|(field, label, step)| field.number(label, step)).collect()
    }

    pub fn check(&self, label: &str) -> Html {
        let checked = self.value().as_bool() == Some(true);
        let set = self.setter(&format!("change “{label}”"));
        let onchange = set.reform(move |_: Event| Value::Bool(!checked));
        html! { <label class="bench-check"><input type="checkbox" {checked} {onchange} />{label}</label> }
    }

    /// One of some values, each with its name.
    pub fn select(&self, label: &str, choices: Vec<(Value, &str)>) -> Html {
        let selected = choices.iter().position(|(value, _)| value == self.value());
        let (values, options): (Vec<Value>, Vec<String>) =
            choices.into_iter().map(|(value, name)| (value, name.to_owned())).unzip();
        let set = self.setter(&format!("change {}", label.to_lowercase()));
        let on_change = set.reform(move |index: usize| values[index].clone());
        let invalid = self.is_at_fault();
        html! {
            <label class="field">
                <span>{label}</span>
                <Select {options} {selected} {on_change} about={invalid.then_some(AttrValue::Static(FAULT))} {invalid} />
            </label>
        }
    }
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    label: String,
    value: String,
    /// Makes it a number field.
    step: Option<f64>,
    invalid: bool,
    on_change: Callback<Value>,
}

/// Whatever is typed goes into the content, whose own check says what is wrong with it.
#[component]
fn Entry(props: &EntryProps) -> Html {
    let (input, step) = (use_node_ref(), props.step);
    // Drawing the bench again must not wipe out what is half typed.
    use_effect_with((props.value.clone(), input.clone()), |(value, input)| {
        input.cast::<HtmlInputElement>().inspect(|input| input.set_value(value));
    });
    let onchange = props.on_change.reform(move |event: Event| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        match step.and(text.parse::<f64>().ok()).filter(|number| number.is_finite()) {
            Some(number) => number.into(),
            None => text.into(),
        }
    });
    html! {
        <label class="field">
            <span>{&props.label}</span>
            <input ref={input} type={if step.is_some() { "number" } else { "text" }} {onchange}
                inputmode={step.map(|_| "decimal")} step={step.map(|step| step.to_string())}
                min={step.map(|_| "0")} aria-invalid={props.invalid.to_string()}
                aria-describedby={props.invalid.then_some(FAULT)} />
        </label>
    }
}
