# Pictures and replays in a real browser.
optional "the replay in a browser" chromium chromedriver || nothing_checked
use_venv
cargo build --quiet --locked --example draw
pytest --quiet tests/browser
