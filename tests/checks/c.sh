# The C ABI, through the debug build: its overflow and pointer checks are on.
cargo build --locked --package goose-c
libraries=$PWD/target/debug
work=target/c-tests
mkdir -p $work

strict=(-Wall -Wextra -pedantic -Werror)
memcheck=()
if slow "the C tests under valgrind" && optional "the C tests under valgrind" valgrind; then
  memcheck=(valgrind --quiet --fair-sched=yes --error-exitcode=1 --leak-check=full
    --show-leak-kinds=definite,indirect --errors-for-leak-kinds=definite,indirect)
fi

# run SOURCE HEADER_DIRECTORY [ARGUMENT...]
run() {
  echo "$1" >&2
  "${CC:-cc}" -std=c99 -g "${strict[@]}" -I"$2" -Itests/c "$1" -o $work/program \
    -pthread -L"$libraries" -Wl,-rpath,"$libraries" -lgoose -lm
  ${memcheck[@]+"${memcheck[@]}"} $work/program "${@:3}"
}

if optional "the header as C++" "${CXX:-c++}"; then
  "${CXX:-c++}" -std=c++17 "${strict[@]}" -Igoose-c/include -x c++ examples/c/play.c \
    -o $work/program -L"$libraries" -lgoose
fi

python=${PYTHON:-python3}
current=goose-c/include frozen=tests/frozen/c

for source in tests/c/*.c; do run "$source" $current; done
run examples/c/play.c $current classic 7 | grep 'Ada wins'

# Programs built for a release run with today's library.
"$python" tests/c/replay.py frozen >$work/frozen.c
run $work/frozen.c $frozen
run $frozen/client.c $frozen "$(cat tests/frozen/saves/inn.json)"
run tests/frozen/0.2/c/client.c tests/frozen/0.2/c

# Valgrind is slow, and has seen every function by now.
memcheck=()
"$python" tests/c/replay.py conformance >$work/conformance.c
run $work/conformance.c $current
run $frozen/client.c $current "$(cat tests/frozen/saves/inn.json)"
run tests/frozen/0.2/c/client.c $current
for release in $frozen tests/frozen/0.2/c; do
  "$python" tests/c/abi.py $release/goose.h >$work/abi.c
  run $work/abi.c $release >$work/abi.txt
  run $work/abi.c $current | diff $work/abi.txt -
done

if [ ! -f "$libraries/libgoose.so" ]; then
  skip "the exported symbols" "a platform with libgoose.so"
elif optional "the exported symbols" nm; then
  nm --dynamic --defined-only --format=just-symbols "$libraries/libgoose.so" | LC_ALL=C sort |
    diff $frozen/symbols.txt -
fi

# Every C sample in the manual is a whole program, and prints something.
rm -f $work/sample-*.c
awk -v work=$work '/^```/ { sample = $0 == "```c" ? work "/sample-" ++count ".c" : ""; next }
  sample { print >sample }' README.md docs/*.md
for sample in $work/sample-*.c; do run "$sample" $current | grep . >/dev/null; done
