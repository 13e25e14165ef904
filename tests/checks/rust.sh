cargo test --locked --workspace --all-features
