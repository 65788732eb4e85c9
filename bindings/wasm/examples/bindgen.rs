//! Splits the compiled engine into its parts, and writes their JavaScript side: `bindgen ENGINE.wasm FOLDER`.
//!
//! Using wasm-bindgen as a library keeps both its halves in one lock file. This is an example
//! because a second binary in the repository would make `cargo install --git` ambiguous.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [engine, folder] = &arguments[..] else {
        return Err("usage: bindgen ENGINE.wasm FOLDER".into());
    };
    let (whole, first_part) = (fs::read(engine)?, folder.join("unbound.wasm"));
    fs::create_dir_all(folder)?;
    let mut split = wasm_split_cli_support::Options::new(&whole);
    (split.output_dir, split.main_out_path, split.main_module) = (folder, &first_part, "./engine.js");
    wasm_split_cli_support::transform(split)?;

    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    // The later parts import the first one's memory and table.
    bindgen.input_path(&first_part).keep_lld_exports(true);
    bindgen.out_name("engine").web(true)?.typescript(true).generate(folder)?;
    Ok(fs::remove_file(first_part)?)
}
