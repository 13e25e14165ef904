//! Inside goose-core, imports point only downward.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// From the bottom up. A module may use those that stand before it.
const MODULES: [&[&str]; 11] = [
    &["seat", "square", "tokens", "rng", "word"],
    &["play_error"],
    &["roll"],
    &["dice"],
    &["board"],
    &["engine", "document"],
    &["rules", "messages", "language"],
    &["game"],
    &["snapshot"],
    &["record", "narration"],
    &["svg", "analysis", "conveniences"],
];

fn layer(module: &str) -> Option<usize> {
    MODULES.iter().position(|layer| layer.contains(&module))
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(
            path.extension().is_some_and(|ending| ending == "rs").then(|| path.into()),
        ),
    }
}

/// The first name of each path that begins with `crate::`, also inside braces.
fn imports(source: &str) -> Vec<String> {
    let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let first_name =
        |path: &str| path.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => names.push(first_name(&path[at + 1..])),
                _ => {}
            }
        }
        names.push(first_name(path));
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

#[test]
fn imports_are_found() {
    assert_eq!(
        imports("use crate::{a::{B, C},\n d,\n};\n// crate::x\ncrate::e::f()"),
        ["a", "d", "e"]
    );
}

#[test]
fn imports_point_downward() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../goose-core/src");
    // Unit tests may reach for whatever they check against.
    let is_exempt = |file: &PathBuf| file.ends_with("lib.rs") || file.ends_with("tests.rs");
    for file in files(&source).into_iter().filter(|file| !is_exempt(file)) {
        let top = Path::new(file.strip_prefix(&source).unwrap().iter().next().unwrap());
        let module = top.file_stem().unwrap().to_str().unwrap();
        let own = layer(module).unwrap_or_else(|| panic!("give {module} a place in MODULES"));
        let text = fs::read_to_string(&file).unwrap();
        for used in imports(text.split("#[cfg(test)]\nmod tests {").next().unwrap()) {
            let allowed = used == module || layer(&used).is_some_and(|layer| layer < own);
            assert!(allowed, "{} uses crate::{used}", file.display());
        }
    }
}
