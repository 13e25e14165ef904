# goose-core builds from its package alone, its documentation is clean, and the licences fit.
slow "the crate's package and the licences" || nothing_checked

listed=$(cargo package --locked --allow-dirty -p goose-core --list)
for file in README.md LICENSE-MIT LICENSE-APACHE; do
  grep -qx "$file" <<<"$listed" || { echo "the package lacks $file"; exit 1; }
done
cargo package --locked --allow-dirty -p goose-core --all-features

RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p goose-core --all-features

"${PYTHON:-python3}" tests/notices.py | diff NOTICES.txt -

if optional "the licences of dependencies" cargo-deny; then
  cargo-deny --locked --workspace --all-features check licenses
fi
