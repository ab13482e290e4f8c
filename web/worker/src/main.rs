//! The module that runs inside Web Workers. It holds no screen, so it is small and built for speed.

use std::any::Any;
use std::cell::RefCell;

use analyst::Analyst;
use game::Service;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tuning::builders::Builders;
use tuning::playtest::{Fitter, Playtest};
use tuning::{defense, dungeon};
use wasm_bindgen::prelude::*;

thread_local! {
    /// The state of the one service that this worker runs.
    static STATE: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

fn main() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// Answers one request to the named service. web/boot.js reports a thrown error as a crash.
#[wasm_bindgen]
pub fn handle(service: &str, request: JsValue) -> Result<JsValue, JsValue> {
    match service {
        Analyst::NAME => answer::<Analyst>(request),
        Builders::NAME => answer::<Builders>(request),
        Fitter::NAME => answer::<Fitter>(request),
        Playtest::NAME => answer::<Playtest>(request),
        dungeon::Trainer::NAME => answer::<dungeon::Trainer>(request),
        defense::Trainer::NAME => answer::<defense::Trainer>(request),
        _ => Err(format!("there is no service called {service}").into()),
    }
}

fn answer<S: Service>(request: JsValue) -> Result<JsValue, JsValue> {
    let request = serde_wasm_bindgen::from_value(request)?;
    let reply = STATE.with_borrow_mut(|state| {
        let service = state.get_or_insert_with(|| Box::new(S::default()));
        service.downcast_mut::<S>().expect("a worker keeps its name").handle(request)
    });
    Ok(reply.serialize(&Serializer::new().serialize_large_number_types_as_bigints(true))?)
}
