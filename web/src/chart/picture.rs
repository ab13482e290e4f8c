//! A chart as an SVG file that needs no style sheet, so that any program draws it alike.

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::px;

const SVG: Option<&str> = Some("http://www.w3.org/2000/svg");
const MARGIN: f64 = 16.0;
/// What the style sheets set on a chart's elements.
const STYLES: [&str; 8] = [
    "fill",
    "stroke",
    "stroke-width",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
    "opacity",
    "text-anchor",
];

#[wasm_bindgen]
extern "C" {
    type Style;

    #[wasm_bindgen(js_name = getComputedStyle)]
    fn style_of(element: &Element) -> Style;

    #[wasm_bindgen(method, js_name = getPropertyValue)]
    fn get(this: &Style, property: &str) -> String;

    #[wasm_bindgen(js_name = XMLSerializer)]
    type Serializer;

    #[wasm_bindgen(constructor, js_class = XMLSerializer)]
    fn new() -> Serializer;

    #[wasm_bindgen(method, js_class = XMLSerializer, js_name = serializeToString)]
    fn write(this: &Serializer, element: &Element) -> String;
}

/// The elements inside `root` that match a selector.
pub fn select(root: &Element, selector: &str) -> Result<Vec<Element>, JsValue> {
    let found = js_sys::Array::from(&root.query_selector_all(selector)?.into());
    Ok(found.iter().map(JsCast::unchecked_into).collect())
}

/// A figure's title, key and plot, in the light colours whatever the screen's are.
pub fn standalone(figure: &Element, title: &str) -> Result<String, JsValue> {
    figure.set_attribute("data-on-paper", "")?;
    let picture = draw(figure, title);
    figure.remove_attribute("data-on-paper")?;
    Ok(Serializer::new().write(&picture?))
}

fn draw(figure: &Element, title: &str) -> Result<Element, JsValue> {
    let picture = document().create_element_ns(SVG, "svg")?;
    let add = |name: &str, attributes: &[(&str, &str)], text: Option<&str>| {
        let element = document().create_element_ns(SVG, name)?;
        attributes.iter().try_for_each(|(name, value)| element.set_attribute(name, value))?;
        element.set_text_content(text);
        picture.append_child(&element).map(drop)
    };
    add("title", &[], Some(title))?;
    add("rect", &[("width", "100%"), ("height", "100%"), ("fill", "#fff")], None)?;
    add(
        "text",
        &[("x", &px(MARGIN)), ("y", "30"), ("font-size", "15"), ("font-weight", "700")],
        Some(title),
    )?;
    let frame = figure.get_bounding_client_rect();
    let (mut right, mut bottom) = (frame.width().max(8.5 * title.chars().count() as f64), 0.0_f64);
    for part in select(figure, ".legend svg, .plot > svg")? {
        let place = part.get_bounding_client_rect();
        let (x, y) = (place.left() - frame.left(), place.top() - frame.top());
        (right, bottom) = (right.max(x + place.width()), bottom.max(y + place.height()));
        let (x, y, copy) = (x + MARGIN, y + MARGIN, styled_copy(&part)?);
        copy.set_attribute("x", &px(x))?;
        copy.set_attribute("y", &px(y))?;
        picture.append_child(&copy)?;
        if let Some(name) = part.next_sibling().and_then(|name| name.text_content()) {
            add(
                "text",
                &[("x", &px(x + 26.0)), ("y", &px(y + 13.5)), ("font-size", "13")],
                Some(&name),
            )?;
        }
    }
    let [width, height] = [right, bottom].map(|extent| px(extent + 2.0 * MARGIN));
    picture.set_attribute("viewBox", &format!("0 0 {width} {height}"))?;
    picture.set_attribute("width", &width)?;
    picture.set_attribute("height", &height)?;
    picture.set_attribute("font-family", "Helvetica, Arial, sans-serif")?;
    Ok(picture)
}

fn styled_copy(svg: &Element) -> Result<Element, JsValue> {
    let copy: Element = svg.clone_node_with_deep(true)?.unchecked_into();
    for (original, copy) in select(svg, "*")?.iter().zip(select(&copy, "*")?) {
        let style = style_of(original);
        let lettering: &[&str] =
            if original.tag_name() == "text" { &["font-size", "font-weight"] } else { &[] };
        for property in STYLES.iter().chain(lettering) {
            copy.set_attribute(property, &style.get(property).replace("px", ""))?;
        }
        copy.remove_attribute("class")?;
    }
    Ok(copy)
}
