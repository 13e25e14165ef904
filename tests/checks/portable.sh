# The oldest supported Rust builds the libraries, and a 32-bit wasm build plays and analyses.
slow "the minimum Rust version, and wasm32" || nothing_checked
use_oldest_rust "the minimum Rust version, and wasm32" || nothing_checked

promised=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
rustc --version | grep -F "rustc $promised."
cargo check --locked --workspace --exclude goose-bindgen --all-features
side_cargo tests/no_std check --target wasm32-unknown-unknown

if optional "games and analysis on wasm32" node; then
  # Unoptimised, it takes the most stack, of which WebAssembly has only 1 MiB.
  side_cargo tests/wasm build --target wasm32-unknown-unknown
  node tests/wasm/check.mjs "$CARGO_TARGET_DIR/wasm32-unknown-unknown/debug/goose_wasm.wasm"
  side_cargo tests/wasm test --quiet
fi
