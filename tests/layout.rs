//! Imports point one way, so that each module can be read knowing only those before it.

use std::fs;
use std::path::{Path, PathBuf};

/// A module may use those of earlier rows, and no others.
const LAYERS: &[&[&str]] = &[
    &["core"],
    &["syntax", "search"],
    &["solve"],
    &["judge", "survey", "deal"],
    &["batch"],
    &["worksheet", "marking", "training"],
    &["api"],
    &["text"],
    &["cli"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&module))
}

/// The paths from the crate's root in `source` that a file of `module` may not use. Links in comments may
/// point anywhere.
fn wrong_imports(module: &str, source: &str) -> Vec<String> {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = code.flat_map(|line| line.split("crate::").skip(1));
    let used = paths
        .map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap());
    used.filter(|&used| used != module && layer(used).is_none_or(|used| Some(used) >= layer(module)))
        .map(String::from)
        .collect()
}

#[test]
fn every_import_points_to_an_earlier_module() {
    let (root, mut wrong) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    for file in sources(&root).iter().filter(|file| file.parent() != Some(&root)) {
        let inside = file.strip_prefix(&root).unwrap();
        let module = inside.iter().next().unwrap().to_str().unwrap();
        assert!(layer(module).is_some(), "{module} has no place among the layers");
        let imports = wrong_imports(module, &fs::read_to_string(file).unwrap());
        wrong.extend(imports.iter().map(|used| format!("{} uses crate::{used}", inside.display())));
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn an_import_of_a_later_module_or_through_the_root_is_noticed() {
    let source = "use crate::core::Number;\nuse crate::text::say;\n// crate::cli\nlet row = crate::deal::deal(crate::Budget);";
    assert_eq!(wrong_imports("judge", source), ["text", "deal", "Budget"]);
}
