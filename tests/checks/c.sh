# The C ABI, through the debug build: its overflow and pointer checks are on.
cargo build --locked --package goose-c
libraries=$PWD/target/debug
work=target/c-tests
mkdir -p $work

strict=(-Wall -Wextra -pedantic -Werror)
memcheck=()
if optional "the C tests under valgrind" valgrind; then
  memcheck=(valgrind --quiet --error-exitcode=1 --leak-check=full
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

"${PYTHON:-python3}" tests/c/replay.py conformance >$work/conformance.c
for source in tests/c/*.c $work/conformance.c; do run "$source" goose-c/include; done
run examples/c/play.c goose-c/include classic 7 | grep 'Ada wins'
