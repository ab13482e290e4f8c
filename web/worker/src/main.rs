//! The worker that runs the simulators and the learners.

use game::Service;
use tuning::balance::Reporter;
use tuning::builders::Builders;
use tuning::playtest::{Fitter, Playtest};
use tuning::{defense, dungeon};
use wasm_bindgen::prelude::*;
use worker::answer;

fn main() {
    worker::start();
}

/// Answers one request to the named service.
#[wasm_bindgen]
pub fn handle(service: &str, request: JsValue) -> Result<JsValue, JsValue> {
    match service {
        Reporter::NAME => answer::<Reporter>(request),
        Builders::NAME => answer::<Builders>(request),
        Fitter::NAME => answer::<Fitter>(request),
        Playtest::NAME => answer::<Playtest>(request),
        dungeon::Trainer::NAME => answer::<dungeon::Trainer>(request),
        defense::Trainer::NAME => answer::<defense::Trainer>(request),
        _ => Err(format!("there is no service called {service}").into()),
    }
}
