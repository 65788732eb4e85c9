//! Writes the JavaScript side of the compiled engine: `bindgen ENGINE.wasm FOLDER`.
//!
//! Using wasm-bindgen as a library keeps both its halves in one lock file. This is an example
//! because a second binary in the repository would make `cargo install --git` ambiguous.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [engine, folder] = &arguments[..] else {
        return Err("usage: bindgen ENGINE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(engine).out_name("engine").web(true)?.typescript(true).generate(folder)?;
    Ok(())
}
