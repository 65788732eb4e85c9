//! The engine of the page. Each call is JSON in and JSON out, and keeps no state, so the page may
//! end the worker at any moment. `typescript.rs` writes the page's types for them.

mod ideas;
mod marks;
mod play;
mod request;
mod sheets;
mod shown;
mod study;
mod tricks;
#[cfg(test)]
mod typescript;

use make24::text::binding::no_such_call;
use make24::{Describe, Lang, Method, Puzzle};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_split_helpers::wasm_split;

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

/// The calls that a game needs. They are in the part of the engine that is loaded first.
async fn answer(name: &str, request: &str) -> Reply {
    let request = Request::read(request)?;
    match name {
        "game" => shown::game(&request),
        "read" => shown::read(&request),
        "deal" => play::deal(&request),
        "position" => play::position(&request),
        "hint" => play::hint(&request),
        "ideas" => ideas::ideas(&request),
        "worksheet" if request.table.is_some() => make_sheets(&request, read_hands(&request).await?).await,
        "worksheet" => make_sheets(&request, Vec::new()).await,
        "mark" => mark(&request).await,
        _ => answer_in_study(name, &request).await,
    }
}

/// The code that only these calls use is a file of its own, `study.wasm`, which the first of them loads.
#[wasm_split(study)]
fn answer_in_study(name: &str, request: &Request) -> Reply {
    match name {
        "solve" => study::solve(request),
        "targets" => study::targets(request),
        "rate" => study::rate(request),
        "check" => study::check(request),
        "tree" => study::tree(request),
        "merge" => study::explain(request, Method::Merge),
        "subset" => study::explain(request, Method::Subset),
        _ => Err(Refusal(no_such_call(name, request.lang()))),
    }
}

#[wasm_split(study)]
fn make_sheets(request: &Request, hands: Vec<Puzzle>) -> Reply {
    sheets::worksheet(request, hands)
}

/// The reader of tables is a file of its own too, which only teachers load.
#[wasm_split(tables)]
fn read_hands(request: &Request) -> Result<Vec<Puzzle>, Refusal> {
    sheets::own_hands(request)
}

#[wasm_split(tables)]
fn mark(request: &Request) -> Reply {
    marks::mark(request)
}

/// Answers the call `name`, or throws the reason why not.
#[wasm_bindgen]
pub async fn call(name: String, request: String) -> Result<String, String> {
    answer(&name, &request).await.map_err(|Refusal(reason)| reason)
}
