//! The engine of the page. Each call is JSON in and JSON out, and keeps no state, so the page may
//! end the worker at any moment. `typescript.rs` writes the page's types for them.

mod play;
mod request;
mod study;
#[cfg(test)]
mod typescript;

use make24::text::binding::no_such_call;
use make24::{Describe, Lang, Method};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use request::Request;

/// A refusal, in the words that the page shows.
struct Refusal(String);

type Reply = Result<String, Refusal>;

trait OrRefuse<T> {
    fn or_refuse(self, lang: Lang) -> Result<T, Refusal>;
}

impl<T, E: Describe> OrRefuse<T> for Result<T, E> {
    fn or_refuse(self, lang: Lang) -> Result<T, Refusal> {
        self.map_err(|error| Refusal(error.describe(lang)))
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Refusal {
        Refusal(error.to_string())
    }
}

fn reply(row: &impl Serialize) -> Reply {
    Ok(serde_json::to_string(row)?)
}

fn answer(name: &str, request: &str) -> Reply {
    let request = Request::read(request)?;
    match name {
        "read" => study::read(&request),
        "solve" => study::solve(&request),
        "rate" => study::rate(&request),
        "check" => study::check(&request),
        "tree" => study::explain(&request, Method::Tree),
        "merge" => study::explain(&request, Method::Merge),
        "subset" => study::explain(&request, Method::Subset),
        "worksheet" => study::worksheet(&request),
        "deal" => play::deal(&request),
        "position" => play::position(&request),
        "hint" => play::hint(&request),
        "ideas" => play::ideas(&request),
        _ => Err(Refusal(no_such_call(name, request.lang()))),
    }
}

/// Answers the call `name`, or throws the reason why not.
#[wasm_bindgen]
pub fn call(name: &str, request: &str) -> Result<String, String> {
    answer(name, request).map_err(|Refusal(reason)| reason)
}
