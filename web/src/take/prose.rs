//! A researcher's text, as paragraphs. It is never read as HTML.

use yew::prelude::*;

pub fn prose(text: &str) -> Html {
    let mut paragraphs = vec![Vec::new()];
    for line in text.lines() {
        match paragraphs.last_mut() {
            Some(lines) if !line.trim().is_empty() => lines.push(line),
            _ => paragraphs.push(Vec::new()),
        }
    }
    html! {
        <div class="take-prose" dir="auto">
            for lines in paragraphs.iter().filter(|lines| !lines.is_empty()) {
                <p>{linked(&lines.join("\n"))}</p>
            }
        </div>
    }
}

/// Makes web addresses into links that open beside the study.
fn linked(mut text: &str) -> Html {
    let mut pieces = Vec::new();
    let is_address = |rest: &str| rest.starts_with("https://") || rest.starts_with("http://");
    while let Some(start) =
        text.match_indices('h').map(|found| found.0).find(|&at| is_address(&text[at..]))
    {
        let (before, rest) = text.split_at(start);
        let word = rest.split(|c: char| !c.is_ascii_graphic() || "<>\"".contains(c)).next();
        let address =
            word.unwrap_or(rest).trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '\'']);
        pieces.push(html! {
            <>{before}<a href={address.to_owned()} target="_blank" rel="noreferrer">{address}</a></>
        });
        text = &rest[address.len()..];
    }
    pieces.into_iter().chain([text.into()]).collect()
}
