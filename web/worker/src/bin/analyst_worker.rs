//! The worker behind the results page. It is apart so that a lab need not download the statistics.

use wasm_bindgen::prelude::*;

fn main() {
    worker::start();
}

#[wasm_bindgen]
pub fn handle(_service: &str, request: JsValue) -> Result<JsValue, JsValue> {
    worker::answer::<analyst::Analyst>(request)
}
