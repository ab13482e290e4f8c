use gloo::events::EventListener;
use gloo::utils::{document, window};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::route::Route;
use crate::browser::storage;
use crate::parts::{Art, Notice, Tone};

/// The header's links, each with the first parts of the addresses that it stands for. The home page
/// in index.html has the same ones.
const SECTIONS: &[(&str, &str, &[&str])] = &[
    ("Play", "", &["", "play", "blind", "survey"]),
    ("Lab", "lab/dungeon", &["lab", "bench"]),
    ("Studies", "studies", &["studies", "results"]),
    ("History", "history", &["history", "compare"]),
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Width {
    /// For reading and forms.
    Narrow,
    #[default]
    Wide,
    /// Fills the window below the header, without margins.
    Game,
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    /// Names the tab. When it changes, the page scrolls to its top and takes the focus.
    pub title: AttrValue,
    #[prop_or_default]
    pub width: Width,
    /// Leaves out the header and every other way into the rest of the site.
    #[prop_or_default]
    pub sealed: bool,
    pub children: Html,
}

/// The frame of one screen.
#[component]
pub fn Page(props: &PageProps) -> Html {
    let main = use_node_ref();
    use_effect_with((props.title.clone(), main.clone()), |(title, main)| {
        document().set_title(&format!("{title} · Playtune"));
        let _ = main.cast::<HtmlElement>().map(|main| main.focus());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    let width = match props.width {
        Width::Narrow => "page narrow",
        Width::Wide => "page",
        Width::Game => "page game",
    };
    html! {
        <>
            if !props.sealed { <Header /> }
            <main ref={main} class={width} tabindex="-1">
                if !props.sealed { <Unsaved /> }
                {props.children.clone()}
            </main>
        </>
    }
}

#[component]
fn Header() -> Html {
    let route = Route::current();
    let here = route.segments().first().copied().unwrap_or_default();
    html! {
        <header class="site-header">
            <a class="brand" href={Route::to("")} aria-label="Playtune home">
                <Art svg={include_str!("../../pictures/icon.svg")} /><span>{"Playtune"}</span>
            </a>
            <nav aria-label="Sections">
                for (name, path, parts) in SECTIONS {
                    <a href={Route::to(path)} aria-current={parts.contains(&here).then_some("true")}>{*name}</a>
                }
            </nav>
        </header>
    }
}

#[component]
fn Unsaved() -> Html {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener =
            EventListener::new(&window(), storage::UNSAVED_EVENT, move |_| redraw.force_update());
        move || drop(listener)
    });
    html! {
        if storage::has_unsaved() {
            <Notice tone={Tone::Warning}>
                {"This browser's storage is full or blocked, so new work lasts only while this tab is open. "}
                if Route::current().segments().first() == Some(&"studies") {
                    {"Save studies and their records as files to keep them."}
                } else {
                    <a href={Route::to("history")}>{"Export your history"}</a>{" to keep it."}
                }
            </Notice>
        }
    }
}

#[component]
pub fn NotFound() -> Html {
    html! {
        <Page title="Not found" width={Width::Narrow}>
            <h1>{"There is no such page"}</h1>
            <p>{"The link may be cut short, or made by a newer Playtune."}</p>
            <a class="button primary" href={Route::to("")}>{"Go to the start"}</a>
        </Page>
    }
}

/// For an address that names something which this browser does not hold.
#[component]
pub fn Missing() -> Html {
    html! {
        <Page title="Not in this browser" width={Width::Narrow}>
            <h1>{"That run is not in this browser"}</h1>
            <p>{"Runs stay in the browser where they were played. To move them, export your history there \
                 and import it here."}</p>
            <a class="button primary" href={Route::to("history")}>{"Open your history"}</a>
        </Page>
    }
}
