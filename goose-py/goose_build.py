"""Builds with maturin, and keeps the builder's folders out of the library's panic messages."""

import os
from pathlib import Path

from maturin import *

home = Path.home()
folders = {home: "home", os.environ.get("CARGO_HOME", home / ".cargo"): "cargo"}
own = os.environ.get("CARGO_ENCODED_RUSTFLAGS")
flags = own.split("\x1f") if own else os.environ.get("RUSTFLAGS", "").split()
flags += [f"--remap-path-prefix={folder}={name}" for folder, name in folders.items()]
os.environ["CARGO_ENCODED_RUSTFLAGS"] = "\x1f".join(flags)
os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"
