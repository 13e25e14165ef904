# What the scripts in tests/checks share. They run from the root of the checkout.

# skip "what is checked" "what it needs": reports a part of a check that is left out.
skip() {
  echo "$1 (needs $2)" >>"$GOOSE_SKIPPED"
}

# optional "what is checked" TOOL...: whether all the tools are there. If not, the skip is reported.
optional() {
  local what=$1 tool
  shift
  for tool in "$@"; do
    if ! command -v "$tool" >/dev/null; then
      skip "$what" "$tool"
      return 1
    fi
  done
}

# Ends a check of which nothing has run, once the skip is reported.
nothing_checked() {
  : >"$GOOSE_NOTHING_CHECKED"
  exit 0
}

# Puts a virtual environment with the development tools first on PATH.
use_venv() {
  local venv=$PWD/target/venv
  [ -x "$venv/bin/python" ] || "${PYTHON:-python3}" -m venv "$venv"
  export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
  if ! cmp -s tests/requirements.txt "$venv/requirements.txt"; then
    python -m pip install --quiet --requirement tests/requirements.txt
    cp tests/requirements.txt "$venv/requirements.txt"
  fi
}

# side_cargo DIRECTORY COMMAND...: cargo in a crate with a workspace of its own, on our versions.
side_cargo() {
  cp Cargo.lock "$1/"
  cargo "$2" --manifest-path "$1/Cargo.toml" --target-dir "${CARGO_TARGET_DIR:-target}" "${@:3}"
}
