//! What surrounds every screen: routing, the header and the page's title.

mod page;

use gloo::events::EventListener;
use gloo::utils::{body, document, window};
use yew::prelude::*;

pub use page::{Missing, NotFound, Page, Width};

use crate::browser::route::Route;
use crate::browser::{BOOT, Boot};

/// A module's screen for an address, if it has one.
pub type Screens = fn(&Route) -> Option<Html>;

/// Starts a module. It draws only while web/boot.js says that the address is one of its own.
pub fn mount(module: &'static str, screens: Screens) {
    let root = document().create_element("div").expect("`div` is an element");
    body().append_child(&root).expect("the body takes children");
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        BOOT.with(|boot| {
            boot.say("Something went wrong. Reload this page to carry on from what was saved.")
        });
    }));
    yew::Renderer::<Router>::with_root_and_props(root, RouterProps { module, screens }).render();
}

#[derive(Properties)]
struct RouterProps {
    module: &'static str,
    screens: Screens,
}

impl PartialEq for RouterProps {
    fn eq(&self, other: &Self) -> bool {
        self.module == other.module
    }
}

#[component]
fn Router(props: &RouterProps) -> Html {
    // Each change of address builds its screen anew, so a screen reads the address only once.
    let visit = use_state(|| 0u32);
    use_effect_with(visit.clone(), |visit| {
        let visit = visit.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| visit.set(*visit + 1));
        move || drop(listener)
    });
    if BOOT.with(Boot::module) != props.module {
        return Html::default();
    }
    let screen = (props.screens)(&Route::current()).unwrap_or_else(|| html! { <NotFound /> });
    html! { <><div key={*visit} class="screen">{screen}</div></> }
}
