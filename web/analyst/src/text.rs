//! A picked file's bytes as text, in the page and in the worker alike.

use encoding_rs::{Encoding, UTF_8};
use game::Problem;
use wasm_bindgen::prelude::*;

// The browser's decoder, since `encoding_rs`'s would add every code page's table to the download.
#[wasm_bindgen]
extern "C" {
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(encoding: &str, options: &JsValue) -> TextDecoder;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

/// As on the command line: UTF-8, or UTF-16 with a byte-order mark, and nothing garbled.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let encoding = Encoding::for_bom(bytes).map_or(UTF_8, |(marked, _)| marked);
    let strictly = js_sys::JSON::parse(r#"{"fatal":true}"#).unwrap_or_default();
    let text = TextDecoder::new(encoding.name(), &strictly).decode(bytes);
    text.map_err(|_| Problem::new("this is not UTF-8 text; save it again as UTF-8"))
}
