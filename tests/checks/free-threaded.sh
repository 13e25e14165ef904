# The package on a Python without a GIL, with threads that share a game.
# .ci/run puts one in target/free-threaded-python; GOOSE_FREE_THREADED_PYTHON names another.
slow "free-threaded Python" || nothing_checked
interpreter=${GOOSE_FREE_THREADED_PYTHON:-$PWD/target/free-threaded-python/bin/python}
optional "free-threaded Python" "$interpreter" || nothing_checked
use_venv
work=$PWD/target/free-threaded

# A target directory of its own, or pyo3 would be rebuilt for each interpreter in turn.
rm -rf "$work/wheel"
maturin build --quiet --locked --interpreter "$interpreter" --target-dir "$work" --out "$work/wheel"
"$interpreter" -m venv --clear "$work/venv"
python=$work/venv/bin/python
"$python" -m pip install --quiet pytest tqdm "$work"/wheel/*.whl

"$python" -c 'import sys, game_of_the_goose; assert not sys._is_gil_enabled()'
"$python" -m pytest --quiet tests/python/test_{threads,long_work,frozen,conformance,saving}.py
