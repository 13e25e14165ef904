# Each fuzz target, briefly: from a fixed seed and no corpus but the checked-in samples.
if [ -z "${GOOSE_FUZZ:-}" ]; then
  skip "the fuzz targets" "GOOSE_FUZZ=1, for a build of some minutes"
  nothing_checked
fi
optional "the fuzz targets" "${CXX:-c++}" || nothing_checked

for source in fuzz/fuzz_targets/*.rs; do
  fuzz/run "$(basename "$source" .rs)" --runs 100000
done
