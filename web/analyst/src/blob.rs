//! Files pass between the page and the worker by reference, so the page never touches their bytes.

use game::Problem;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type FileReaderSync;

    #[wasm_bindgen(constructor)]
    fn new() -> FileReaderSync;

    #[wasm_bindgen(method, catch, js_name = readAsArrayBuffer)]
    fn read(this: &FileReaderSync, blob: &JsValue) -> Result<JsValue, JsValue>;

    type Blob;

    #[wasm_bindgen(constructor)]
    fn new(parts: Vec<JsValue>) -> Blob;
}

/// A `Blob` or a `File`.
#[derive(Serialize, Deserialize)]
pub struct Handle(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

impl Handle {
    pub(crate) fn holding(text: &str) -> Self {
        Self(Blob::new(vec![text.into()]).into())
    }

    pub(crate) fn text(&self) -> Result<String, Problem> {
        let unread = |_| Problem::new("the file could not be read; choose it again");
        let buffer = FileReaderSync::new().read(&self.0).map_err(unread)?;
        crate::decode(&js_sys::Uint8Array::new(&buffer).to_vec())
    }
}
