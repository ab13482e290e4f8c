use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Offers each key press to `handle`, which says whether it used it.
///
/// Keys have their `KeyboardEvent.key` names in lower case, such as `h` and `arrowleft`; the number
/// row gives digits on every layout. A key that is held counts once. The browser keeps its own
/// shortcuts, keys typed into a field or an open dialog, and Enter and Space on a control.
#[hook]
pub fn use_keys(handle: Callback<String, bool>) {
    let latest = use_mut_ref(|| handle.clone());
    latest.replace(handle);
    use_effect_with((), move |()| {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&window(), "keydown", options, move |event| {
                let handle = latest.borrow().clone();
                if event.dyn_ref().and_then(game_key).is_some_and(|key| handle.emit(key)) {
                    event.prevent_default();
                }
            });
        move || drop(listener)
    });
}

fn game_key(event: &KeyboardEvent) -> Option<String> {
    let key = match event.code().strip_prefix("Digit") {
        Some(digit) => digit.to_owned(),
        None => event.key().to_ascii_lowercase(),
    };
    let owners = match key.as_str() {
        "enter" | " " => "input, select, textarea, button, a, summary",
        _ => "input, select, textarea",
    };
    let target = event.target_dyn_into::<Element>();
    let taken = event.ctrl_key()
        || event.meta_key()
        || event.alt_key()
        || event.repeat()
        || target.is_some_and(|target| target.matches(owners) == Ok(true))
        || matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    (!taken).then_some(key)
}

#[derive(Properties, PartialEq)]
pub struct HotkeyProps {
    pub name: AttrValue,
}

/// A key cap, left out on touch screens. Its control should name the key in `aria-keyshortcuts`.
#[component]
pub fn Hotkey(props: &HotkeyProps) -> Html {
    html! { <kbd class="hotkey" aria-hidden="true">{&props.name}</kbd> }
}
