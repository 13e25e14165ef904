//! Turns every Rust sample in `docs/*.md` into a doctest, so that a new page needs no wiring.

use std::{env, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../docs");
    let mut modules = String::new();
    for entry in fs::read_dir("../docs")? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(page) = file.strip_suffix(".md") else { continue };
        let text = fs::read_to_string(&path)?;
        for (number, rest) in (1..).zip(text.split("```rust").skip(1)) {
            let sample = rest.split("```").next().unwrap_or_default();
            // A sample may use `?` without showing its reader a `main`.
            let is_whole = sample.contains("fn main") || sample.contains("Ok::<");
            let ending = if is_whole { "" } else { "Ok::<(), Box<dyn std::error::Error>>(())\n" };
            let doc = format!("```rust{sample}{ending}```");
            writeln!(modules, "#[doc = {doc:?}] mod {}_{number} {{}}", page.replace('-', "_"))?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("samples.rs"), modules)?)
}
