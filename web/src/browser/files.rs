//! Files in and out of the browser.

use game::{Document, Problem};
use gloo::file::{Blob, File, ObjectUrl};
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// Reads a document with one of its readers, as in `read(&file, Dungeon::from_toml)`.
pub async fn read<D: Document>(
    file: &File,
    parse: fn(&str) -> Result<D, Problem>,
) -> Result<D, Problem> {
    D::check_size(file.size())?;
    parse(&read_text(file).await?)
}

pub async fn read_text(file: &File) -> Result<String, Problem> {
    let bytes = gloo::file::futures::read_as_bytes(file).await;
    let unread = |error| Problem::new(format!("the file could not be read: {error}"));
    analyst::decode(&bytes.map_err(unread)?)
}

pub fn download(name: &str, media_type: &str, contents: &str) {
    download_blob(name, Blob::new_with_options(contents, Some(media_type)));
}

pub fn download_blob(name: &str, blob: Blob) {
    let url = ObjectUrl::from(blob);
    let link = gloo::utils::document().create_element("a").expect("`a` is an element");
    let link: HtmlAnchorElement = link.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // The browser reads the address after this returns, perhaps only once a dialog is answered.
    Timeout::new(600_000, move || drop(url)).forget();
}

/// A name that any file system takes, from a title that someone typed.
pub fn file_name(title: &str, extension: &str) -> String {
    let words: Vec<_> = title
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|w| !w.is_empty())
        .take(8)
        .collect();
    let stem =
        if words.is_empty() { "playtune".to_owned() } else { words.join("-").to_ascii_lowercase() };
    format!("{stem}.{extension}")
}
