# Every combination of goose-core's features builds, and with none it needs no std and no allocator.

combinations=$(cargo metadata --locked --no-deps --format-version 1 | "${PYTHON:-python3}" tests/feature_sets.py)
while read -r features; do
  echo "features: ${features:-none}"
  cargo rustc --quiet --locked -p goose-core --lib --profile check \
    --no-default-features --features "$features" -- -D warnings
done <<<"$combinations"

side_cargo tests/no_std build --quiet
side_cargo tests/no_std test --quiet

# The proof is worth something only if a leak breaks it.
fails_with() {
  local errors
  if errors=$(side_cargo tests/no_std build --quiet --features "goose-core/$1" 2>&1); then
    echo "tests/no_std builds even with the $1 feature, so it proves nothing"
    return 1
  fi
  grep --max-count 1 "$2" <<<"$errors" | sed "s/^/as it should, $1 gives: /"
}
fails_with alloc "no global memory allocator"
fails_with std "duplicate lang item"
