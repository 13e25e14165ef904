# Every way to link the release build, each from a project outside the checkout.
slow "the CMake build and its consumers" || nothing_checked
optional "the CMake build and its consumers" cmake pkg-config readelf || nothing_checked

checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp tests/c/consumer/CMakeLists.txt examples/c/play.c "$work"
cd "$work"

# All the builds share one cargo directory, so Rust is compiled once.
build() {
  cmake -B "$1" "${@:2}" --no-warn-unused-cli -DGOOSE_CARGO_TARGET_DIR="$checkout/target/cmake" >/dev/null
  cmake --build "$1" >/dev/null
}

# plays PROGRAM static|shared
plays() {
  "$1" classic 7 | grep 'Ada wins' >/dev/null
  local linked=static
  [[ $(readelf --dynamic "$1") != *'Shared library: [libgoose.so.1]'* ]] || linked=shared
  echo "$1 is $linked"
  [ $linked = "$2" ]
}

# consume DIRECTORY WAY static|shared [OPTION...]
consume() {
  build "$1" -S . -DVIA="$2" -DCHECKOUT="$checkout" "${@:4}"
  plays "$1/with-goose" "$3"
  plays "$1/with-static" static
  plays "$1/with-shared" shared
}

# A build for another machine is refused with the remedy, and never made for this one.
for setting in CMAKE_C_FLAGS=-m32 CMAKE_C_COMPILER_TARGET=riscv64-linux-gnu CMAKE_SYSROOT=/ \
  "CMAKE_OSX_ARCHITECTURES=arm64;x86_64"; do
  if cmake -S "$checkout" -B refused -D"$setting" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY \
    >refusal.txt 2>&1; then exit 1; fi
  grep -q GOOSE_CARGO_TARGET refusal.txt
  rm -r refused
done
cmake -P "$checkout/tests/c/file-names.cmake"

consume "sub directory" add_subdirectory static
consume fetched FetchContent shared -DBUILD_SHARED_LIBS=ON

build library -S "$checkout" -DCMAKE_INSTALL_LIBDIR=lib
cmake --install library --prefix first-prefix >/dev/null
mv first-prefix prefix
rm -r library
consume found find_package static -DCMAKE_PREFIX_PATH="$work/prefix"

export PKG_CONFIG_PATH=$work/prefix/lib/pkgconfig
"${CC:-cc}" play.c $(pkg-config --cflags --libs goose) -o pkg-config-shared
LD_LIBRARY_PATH=prefix/lib plays ./pkg-config-shared shared
rm prefix/lib/libgoose.so*
"${CC:-cc}" play.c $(pkg-config --static --cflags --libs goose) -o pkg-config-static
plays ./pkg-config-static static
