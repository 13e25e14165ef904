# One seed gives the same game in C, in LÖVE and in C#.
engines=()
if optional "the LÖVE example" love xvfb-run xauth; then engines+=(love); fi
if optional "the C# example" mcs mono; then engines+=(csharp); fi
[ ${#engines[@]} -gt 0 ] || nothing_checked

cargo build --locked --package goose-c
libraries=$PWD/target/debug
work=target/engines
mkdir -p $work
"${CC:-cc}" examples/c/play.c -Igoose-c/include -L"$libraries" -Wl,-rpath,"$libraries" -lgoose -o $work/play

plays_as_c_does() {
  for game in "octal 18446744073709551615" "classic 7"; do
    $work/play $game >$work/expected.txt
    "$@" $game | diff $work/expected.txt -
  done
  if "$@" clasic 7 2>$work/refusal.txt; then exit 1; fi
  grep classic $work/refusal.txt
}

check_love() {
  rm -f $work/love.png
  plays_as_c_does env GOOSE_LIBRARY="$libraries/libgoose.so" timeout 120 xvfb-run --auto-servernum \
    love examples/engines/love --unattended --screenshot=$work/love.png
  [ -s $work/love.png ]
}

check_csharp() {
  mcs -warnaserror examples/engines/csharp/*.cs -out:$work/Play.exe
  plays_as_c_does env LD_LIBRARY_PATH="$libraries" mono $work/Play.exe
}

for engine in "${engines[@]}"; do "check_$engine"; done
