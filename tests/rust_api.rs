//! Every documented Rust item of the last release is still there, with the same signature.
//!
//! `public-api`, the library behind `cargo public-api`, lists the items. To record a release, run this test and
//! copy `target/tmp/rust-api.txt` over `tests/rust-api.txt`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
/// Hidden modules, and traits that stable Rust cannot name.
const UNPROMISED: [&str; 6] =
    ["make24::api", "make24::text", "make24::cli", "::Freeze", "::UnsafeUnpin", "::Structural"];

fn rustdoc_json() -> PathBuf {
    // A stable compiler writes JSON only with RUSTC_BOOTSTRAP, which would undo other builds in a shared folder.
    let folder = Path::new(SCRATCH).join("rustdoc");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustdoc", "--quiet", "--locked", "--lib", "--config", "profile.dev.opt-level=0"]);
    // Some documented items are defined in hidden modules.
    cargo.args(["-Z", "unstable-options", "--output-format", "json", "--", "--document-hidden-items"]);
    assert!(cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", &folder).status().unwrap().success());
    folder.join("doc/make24.json")
}

#[test]
#[ignore = "it builds the documentation; scripts/test runs it"]
fn released_items_keep_their_signatures() {
    let api =
        public_api::Builder::from_rustdoc_json(rustdoc_json()).omit_blanket_impls(true).build().unwrap();
    let is_promised = |item: &String| !UNPROMISED.iter().any(|part| item.contains(part));
    let items: BTreeSet<String> = api.items().map(|item| format!("{item}\n")).filter(is_promised).collect();
    fs::write(Path::new(SCRATCH).join("rust-api.txt"), String::from_iter(items.iter().cloned())).unwrap();
    let released = include_str!("rust-api.txt").split_inclusive('\n');
    let lost: String = released.filter(|item| !items.contains(*item)).collect();
    assert!(lost.is_empty(), "these have gone or changed:\n{lost}");
}
