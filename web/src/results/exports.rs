//! Files to take away: the report, the tidy tables and the whole results.

use analyst::{Reply, Request};
use gloo::utils::document;
use study::tidy::Tidy;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::Asking;
use super::sections::heading;
use crate::browser::{files, local_time, now};
use crate::chart::select;
use crate::parts::{Notice, Tone};

const STYLE: &str = concat!(
    include_str!("../../style/tokens.css"),
    include_str!("../../style/base.css"),
    include_str!("../parts/parts.css"),
    include_str!("../chart/chart.css"),
    include_str!("results.css"),
);

/// The page as it stands, without its controls. The browser writes it, so users' text stays text.
fn report(page: &Element) -> Result<(String, String), JsValue> {
    let copy: Element = page.clone_node_with_deep(true)?.unchecked_into();
    select(&copy, ".screen-only, .chart-save, .numbers")?.iter().for_each(Element::remove);
    for fold in select(&copy, "details")? {
        fold.set_attribute("open", "")?;
    }
    for plot in select(&copy, ".plot > svg")? {
        let [width, height] =
            ["width", "height"].map(|side| plot.get_attribute(side).unwrap_or_default());
        plot.set_attribute("viewBox", &format!("0 0 {width} {height}"))?;
    }
    let name =
        copy.query_selector("h1")?.and_then(|title| title.text_content()).unwrap_or_default();
    let (title, made) = (document().create_element("title")?, document().create_element("p")?);
    title.set_text_content(Some(&name));
    made.set_text_content(Some(&format!("Made with Playtune on {}.", local_time(now()))));
    made.set_class_name("note");
    copy.append_child(&made)?;
    let html = format!(
        "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta http-equiv=\"content-security-policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\
         {}<style>{STYLE}</style><main class=\"results-report\">{}</main></html>",
        title.outer_html(),
        copy.outer_html(),
    );
    Ok((name, html))
}

#[component]
pub fn Exports(props: &Asking) -> Html {
    let status = use_state(|| Ok::<bool, String>(false));
    let save_report = {
        let status = status.setter();
        move |event: MouseEvent| {
            let page = event.target_unchecked_into::<Element>().closest(".results").ok().flatten();
            match page.and_then(|page| report(&page).ok()) {
                Some((name, html)) => {
                    files::download(&files::file_name(&name, "html"), "text/html", &html)
                }
                None => status.set(Err("the browser refused".to_owned())),
            }
        }
    };
    let button = |label: String, name: String, table: Option<Tidy>| {
        let (desk, status) = (props.desk.clone(), status.setter());
        let onclick = move |_| {
            let (desk, status, name) = (desk.clone(), status.clone(), name.clone());
            status.set(Ok(true));
            spawn_local(async move {
                let reply = desk.ask(Request::Export(table)).await;
                if let Ok(Reply::File(file)) = &reply {
                    files::download_blob(
                        &name,
                        file.0.clone().unchecked_into::<web_sys::Blob>().into(),
                    );
                }
                status.set(reply.map(|_| false));
            });
        };
        html! { <button type="button" {onclick}>{label}</button> }
    };
    html! {
        <section class="card stack screen-only">
            {heading("downloads", "Take it away")}
            <div class="row">
                <button type="button" class="primary" onclick={save_report}>{"Report (HTML)"}</button>
                if let Some(study) = &props.report.study {
                    for table in Tidy::ALL {
                        {button(format!("{} (CSV)", table.label(study.game())), table.file_name(study.game()), Some(table))}
                    }
                    {button("Everything (JSON)".to_owned(), files::file_name(&study.protocol.title, "json"), None)}
                }
            </div>
            <p class="note results-prose">
                {"The report is one file that opens anywhere and prints well. "}
                if props.report.study.is_some() {
                    {"The tables mark excluded people and keep them. The JSON holds the study and every record, \
                      and opens here again. None of them holds a recruiter ID."}
                }
            </p>
            {match &*status {
                Ok(true) => html! { <Notice>{"Writing the file…"}</Notice> },
                Ok(false) => Html::default(),
                Err(why) => html! { <Notice tone={Tone::Error}>{format!("The file was not saved: {why}.")}</Notice> },
            }}
        </section>
    }
}
