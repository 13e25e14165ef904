# The oldest supported Rust builds the libraries, and a 32-bit wasm build plays and analyses.
# .ci/run puts that toolchain in target/oldest-rust; GOOSE_OLDEST_RUST names another place.
toolchain=${GOOSE_OLDEST_RUST:-$PWD/target/oldest-rust}
optional "the minimum Rust version, and wasm32" "$toolchain/bin/cargo" || nothing_checked
export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$PWD/target/oldest

promised=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
rustc --version | grep -F "rustc $promised."
cargo check --locked --workspace --all-features
side_cargo tests/no_std check --target wasm32-unknown-unknown

if optional "games and analysis on wasm32" node; then
  # Unoptimised, it takes the most stack, of which WebAssembly has only 1 MiB.
  side_cargo tests/wasm build --target wasm32-unknown-unknown
  node tests/wasm/check.mjs "$CARGO_TARGET_DIR/wasm32-unknown-unknown/debug/goose_wasm.wasm"
  side_cargo tests/wasm test --quiet
fi
