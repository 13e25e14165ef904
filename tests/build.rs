//! Turns every Rust sample in the README and `docs/*.md` into a doctest, so that a new page needs no wiring.

use std::{env, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../docs");
    println!("cargo::rerun-if-changed=../README.md");
    let mut modules = String::new();
    let pages = fs::read_dir("../docs")?.map(|entry| entry.map(|entry| entry.path()));
    for path in pages.chain([Ok("../README.md".into())]) {
        let path = path?;
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(page) = file.strip_suffix(".md") else { continue };
        let text = fs::read_to_string(&path)?;
        for (number, rest) in (1..).zip(text.split("```rust").skip(1)) {
            let sample = rest.split("```").next().unwrap_or_default();
            // A sample may use `?` without showing its reader a `main`.
            let is_whole = sample.contains("fn main") || sample.contains("Ok::<");
            let ending = if is_whole { "" } else { "Ok::<(), Box<dyn std::error::Error>>(())\n" };
            let doc = format!("```rust{sample}{ending}```");
            let name = page.to_lowercase().replace('-', "_");
            writeln!(modules, "#[doc = {doc:?}] mod {name}_{number} {{}}")?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("samples.rs"), modules)?)
}
