//! The crate's imports run one way.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The top-level modules, lowest first. Each may use only those of the layers before its own.
const LAYERS: &[&[&str]] = &[
    &["fields", "limits", "random", "slices", "sort"],
    &["data"],
    &["score"],
    &["train"],
    &["analysis", "check", "practice", "view"],
    &["experiment", "scene"],
    &["wasm"],
];

const BINDING_CRATES: [&str; 3] = ["wasm_bindgen", "js_sys", "getrandom"];

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_file() {
        return vec![path.into()];
    }
    fs::read_dir(path).unwrap().flat_map(|entry| files_in(&entry.unwrap().path())).collect()
}

/// Each line of code, with its top-level module and its place. Comments may link to anything.
fn code_lines() -> Vec<(String, String, String)> {
    let mut lines = Vec::new();
    for file in files_in(Path::new("src")).iter().filter(|file| !file.ends_with("lib.rs")) {
        let module = file.with_extension("").iter().nth(1).unwrap().to_string_lossy().into_owned();
        for (index, line) in fs::read_to_string(file).unwrap().lines().enumerate() {
            if !line.trim_start().starts_with("//") {
                lines.push((module.clone(), format!("{}:{}", file.display(), index + 1), line.into()));
            }
        }
    }
    assert!(lines.len() > 1000, "the sources were not found");
    lines
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    for (module, place, line) in code_lines() {
        for path in line.split("crate::").skip(1) {
            let used = path.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap();
            assert!(used == module || layer_of(used) < layer_of(&module), "{place} uses `{used}`");
        }
    }
}

#[test]
fn only_the_bindings_know_of_javascript() {
    for (_, place, line) in code_lines().iter().filter(|(module, ..)| module != "wasm") {
        assert!(!BINDING_CRATES.iter().any(|name| line.contains(name)), "{place}: {line}");
    }
}

#[test]
fn no_two_types_share_a_name() {
    let mut places = HashMap::new();
    // The bindings wrap the crate's types under their JavaScript names.
    for (_, place, line) in code_lines().into_iter().filter(|(module, ..)| module != "wasm") {
        let mut words = line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let keyword = words.find(|word| !["pub", "crate", "super"].contains(word));
        if let (Some("struct" | "enum" | "trait"), Some(name)) = (keyword, words.next()) {
            assert_eq!(places.insert(name.to_owned(), place.clone()), None, "{name} is also at {place}");
        }
    }
    assert!(places.len() > 100, "the types were not found");
}
