//! What the modules that run inside Web Workers share. They hold no screen, and are built for speed.

use std::any::Any;
use std::cell::RefCell;

use game::Service;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

thread_local! {
    /// The state of the one service that this worker runs.
    static STATE: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

/// Makes a panic throw, which web/boot.js reports as a crash.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

pub fn answer<S: Service>(request: JsValue) -> Result<JsValue, JsValue> {
    let request = serde_wasm_bindgen::from_value(request)?;
    let reply = STATE.with_borrow_mut(|state| {
        let service = state.get_or_insert_with(|| Box::new(S::default()));
        service.downcast_mut::<S>().expect("a worker keeps its name").handle(request)
    });
    Ok(reply.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))?)
}
