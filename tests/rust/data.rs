//! The files under `tests/data`.

use std::path::PathBuf;

use serde_json::Value;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("data").join(name)
}

/// The cases of one conformance file.
pub fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(path(&format!("conformance/{name}.jsonl"))).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}
