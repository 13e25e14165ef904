"""What tests/run says about skips, with made-up checks."""

import os
import shutil
import subprocess

import pytest

MISSING = 'optional "the sample" no-such-tool'


@pytest.mark.parametrize("skip_nothing", ["", "1"])
@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        (f"{MISSING} || nothing_checked", "sample skipped"),
        (f"if {MISSING}; then false; fi", "with parts skipped"),
        ('skip "the sample" no-such-tool', "with parts skipped"),
    ],
)
def test_a_skip_is_told(root, tmp_path, check, verdict, skip_nothing):
    (tmp_path / "tests/checks").mkdir(parents=True)
    for script in "run", "helpers.sh":
        shutil.copy(root / "tests" / script, tmp_path / "tests")
    (tmp_path / "tests/checks/sample.sh").write_text(check)
    (tmp_path / "tests/checks/whole.sh").write_text("true")
    environment = os.environ | {"GOOSE_SKIP_NOTHING": skip_nothing}
    done = subprocess.run(
        ["bash", tmp_path / "tests/run"],
        env=environment,
        capture_output=True,
        text=True,
        check=False,
        timeout=60,
    )
    _, sample, _, whole, _, listed = done.stdout.splitlines()
    assert (
        sample.endswith(verdict) and whole.startswith("==== whole passed") and whole.endswith(" s")
    )
    assert listed == "  the sample (needs no-such-tool)"
    assert done.returncode == bool(skip_nothing)
