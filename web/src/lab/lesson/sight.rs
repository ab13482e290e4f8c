//! Leaves out of a lab what its lesson hides.

use std::rc::Rc;

use yew::prelude::*;

use super::{Lesson, Part};

/// The lesson that the visitor is taking, if any.
#[derive(Clone, Default, PartialEq)]
pub struct Sight(pub(super) Option<Rc<Lesson>>);

impl Sight {
    pub fn is_a_students(&self) -> bool {
        self.0.is_some()
    }

    pub fn shows(&self, part: Part) -> bool {
        self.0.as_ref().is_none_or(|lesson| !lesson.hide.contains(&part))
    }

    pub fn shows_any(&self, parts: &[Part]) -> bool {
        parts.iter().any(|&part| self.shows(part))
    }
}

#[hook]
pub fn use_sight() -> Sight {
    use_context().unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub struct ShownProps {
    pub part: Part,
    pub children: Html,
}

#[component]
pub fn Shown(props: &ShownProps) -> Html {
    if use_sight().shows(props.part) { props.children.clone() } else { Html::default() }
}

#[derive(Properties, PartialEq)]
pub struct FoldedProps {
    pub label: AttrValue,
    /// Whether it begins unfolded.
    #[prop_or_default]
    pub open: bool,
    pub children: Html,
}

/// Controls that the full lab folds away. Those that a teacher has left in a lesson stand in view.
#[component]
pub fn Folded(props: &FoldedProps) -> Html {
    let open = *use_memo((), |()| props.open);
    if use_sight().is_a_students() {
        return props.children.clone();
    }
    html! {
        <details {open}>
            <summary>{&props.label}</summary>
            <div class="stack">{props.children.clone()}</div>
        </details>
    }
}
