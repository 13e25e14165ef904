"""Headless Chromium, and pictures to show in it."""

import os
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver

ROOT = Path(__file__).parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
FLAGS = (
    "headless disable-gpu disable-quic no-first-run disable-background-networking "
    "disable-component-update disable-sync window-size=1000,1400"
)


def draw(*options):
    return subprocess.check_output([TARGET / "debug/examples/draw", *options], encoding="utf-8")


def chromium(**environment):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split():
        options.add_argument(f"--{flag}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    service = webdriver.ChromeService(shutil.which("chromedriver"), env=os.environ | environment)
    return webdriver.Chrome(options, service)
