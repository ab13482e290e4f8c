//! What screens need from the browser, each behind a small typed interface.

pub mod api;
pub mod files;
pub mod latest;
pub mod route;
pub mod storage;
pub mod worker;

use js_sys::Map;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// What web/boot.js shares with every module on the page.
    pub type Boot;

    #[wasm_bindgen(thread_local_v2, js_name = playtune)]
    pub static BOOT: Boot;

    /// The address of the boot script, which also starts workers.
    #[wasm_bindgen(method, getter)]
    fn boot(this: &Boot) -> String;

    /// The module whose screen is showing.
    #[wasm_bindgen(method, getter)]
    pub fn module(this: &Boot) -> String;

    /// What the browser's storage refused.
    #[wasm_bindgen(method, getter)]
    fn unsaved(this: &Boot) -> Map;

    /// Loads the page again if a new release has taken the place of this one.
    #[wasm_bindgen(method)]
    fn renew(this: &Boot);

    /// Shows a message that needs no working module.
    #[wasm_bindgen(method)]
    pub fn say(this: &Boot, message: &str);
}

/// A seed from the browser's own randomness, short enough to read out and to type.
pub fn fresh_seed() -> u64 {
    getrandom::u32().expect("browsers have a random source").into()
}

/// 32 random hexadecimal digits.
pub fn fresh_id() -> String {
    (0..4).map(|_| format!("{:08x}", fresh_seed())).collect()
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// A moment as the visitor's own locale writes it.
pub fn local_time(milliseconds: u64) -> String {
    let options =
        js_sys::JSON::parse(r#"{"dateStyle":"medium","timeStyle":"short"}"#).unwrap_or_default();
    js_sys::Date::new(&(milliseconds as f64).into()).to_locale_string("default", &options).into()
}

pub fn prefers_reduced_motion() -> bool {
    let query = gloo::utils::window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
