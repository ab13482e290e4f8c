use gloo::render::request_animation_frame;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use super::{Mark, picture};
use crate::browser::files;

/// The width of an element in pixels, kept up to date. Give the element the returned reference.
#[hook]
pub fn use_width() -> (NodeRef, f64) {
    let node = use_node_ref();
    let width = use_state_eq(|| 300);
    let setter = width.setter();
    use_effect_with(node.clone(), move |node| {
        let element: Element = node.cast::<Element>().expect("the reference is on an element");
        let measured = element.clone();
        let measure = move || setter.set(measured.client_width().max(200));
        // Measuring at once would lay out the page in the task that builds it. Leaving it to the
        // observer would change the chart's height under it, which browsers report as an error.
        let first = measure.clone();
        let first = request_animation_frame(move |_| first());
        let measure = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).expect("a function");
        observer.observe(&element);
        move || {
            observer.disconnect();
            drop((first, measure));
        }
    });
    (node, f64::from(*width))
}

#[derive(Properties, PartialEq)]
pub struct FigureProps {
    pub title: AttrValue,
    /// A sentence that says what the chart means.
    pub caption: AttrValue,
    #[prop_or_default]
    pub legend: Vec<Mark>,
    pub children: Html,
}

/// The frame of any chart: its title, its key and its meaning.
#[component]
pub fn Figure(props: &FigureProps) -> Html {
    let figure = use_node_ref();
    let (node, title) = (figure.clone(), props.title.clone());
    let onclick = move |_| {
        if let Some(Ok(svg)) = node.cast().map(|figure| picture::standalone(&figure, &title)) {
            files::download(&files::file_name(&title, "svg"), "image/svg+xml", &svg);
        }
    };
    html! {
        <figure ref={figure} class="chart" aria-label={props.title.clone()}>
            <div class="chart-head">
                <p class="chart-title">{&props.title}</p>
                <button type="button" class="quiet chart-save" {onclick}
                    aria-label={format!("SVG file of the chart: {}", props.title)}>{"SVG"}</button>
            </div>
            if props.legend.len() > 1 {
                <ul class="legend">
                    for mark in &props.legend {
                        <li>
                            <svg width="22" height="18" aria-hidden="true">{mark.at(11.0, 9.0)}</svg>
                            {&mark.name}
                        </li>
                    }
                </ul>
            }
            {props.children.clone()}
            <figcaption>{&props.caption}</figcaption>
        </figure>
    }
}
