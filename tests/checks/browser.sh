# Pictures and replays in a real browser.
if optional "the replay in a browser" chromium chromedriver; then
  use_venv
  cargo build --quiet --locked --example draw
  pytest --quiet tests/browser
fi
