"""Benchmarks the library beside its peers, and prints the table of docs/performance.md.

    python benches/run.py [--rounds N] [--five-players]

It needs Rust, Python and a C compiler, on Linux or macOS. The peers are installed
in a virtual environment under target/. Each round runs every program once, and
ratios are taken within a round, since only they hold on a shared machine.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PEERS = ROOT / "benches" / "peers"
WORK = ROOT / "target" / "benches"
PYTHON = WORK / "venv" / "bin" / "python"

# Boards of format 2 whose rules concern only the mover.
MOVER_ONLY: dict[str, str | Path] = {
    "snakes": "snakes",
    "italian": "italian",
    "grolloo": ROOT / "examples" / "boards" / "grolloo.toml",
}

GALLERY = sorted(ROOT.glob("examples/boards/*.toml"))

Result = dict[str, Any]
Round = dict[str, Result]


def measure(*command: str | Path) -> Result:
    """The line of JSON that a program prints, and its peak memory."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command} failed")
    units_a_mib = 2**20 if sys.platform == "darwin" else 2**10
    return {**json.loads(output.splitlines()[-1]), "mib": usage.ru_maxrss / units_a_mib}


def build() -> str:
    """Builds and installs everything, and returns the library's benchmark program."""
    subprocess.run([sys.executable, "-m", "venv", WORK / "venv"], check=True)
    install: list[str | Path] = [PYTHON, "-m", "pip", "install", "--quiet"]
    subprocess.run([*install, "numba", "open-spiel", "stormpy", ROOT], check=True)
    subprocess.run(["cc", "-O2", PEERS / "plain_loop.c", "-o", WORK / "plain"], check=True)
    cargo = "cargo bench -q -p goose-tests --bench native --no-run --message-format=json"
    messages = subprocess.check_output(cargo.split(), cwd=ROOT, text=True).splitlines()
    return str(next(filter(None, (json.loads(m).get("executable") for m in messages))))


def one_round(native: str) -> Round:
    results = {"plain": measure(WORK / "plain")}
    for edition in ("dutch", "classic"):
        results[f"apply {edition}"] = measure(native, "apply", edition)
    results["python"] = measure(PYTHON, ROOT / "benches" / "python_apply.py")
    results["numba"] = measure(PYTHON, PEERS / "numba_loop.py", "4")
    for edition in ("dutch", "classic"):
        for threads in "12":
            results[f"simulate {edition} {threads}"] = measure(native, "simulate", edition, threads)
    results["general simulate"] = measure(native, "general", "simulate", "dutch", "1")
    for name, board in MOVER_ONLY.items():
        results[f"simulate {name} 1"] = measure(native, "simulate", board, "1")
    results["resume"] = measure(native, "resume", "classic")
    results["stakes"] = measure(native, "stakes", "classic")
    results["rows"] = measure(PYTHON, ROOT / "benches" / "python_rows.py")
    results["general solve"] = measure(native, "general", "solve", "dutch", "3", "1e-9")
    results["storm"] = measure(PYTHON, PEERS / "storm_chain.py", "3")
    for players in "34":
        for edition in ("dutch", "classic"):
            solved = measure(native, "solve", edition, players, "1e-9")
            results[f"solve {edition} {players}"] = solved
    results["solve ladders 6"] = measure(native, "solve", "ladders", "6", "1e-9")
    results["solve snakes 4"] = measure(native, "solve", "snakes", "4", "1e-9")
    for path in GALLERY:
        results[f"solve {path.stem} 3"] = measure(native, "solve", path, "3", "1e-9")
    results["tune"] = measure(native, "tune", "classic", "70")
    check(results)
    return results


def check(results: Round) -> None:
    """A fast wrong answer is no result: the library and the peers must agree."""

    def agree(ours: str, theirs: str, within: float) -> bool:
        pairs = zip(results[ours]["win"], results[theirs]["win"], strict=True)
        return all(abs(a - b) < within for a, b in pairs)

    exact = results["solve dutch 4"]["win"][0]
    assert abs(results["apply dutch"]["first_wins"] - exact) < 2e-3
    assert results["apply dutch"]["allocations"] == 0
    assert agree("solve dutch 3", "storm", 2e-9)
    assert agree("general solve", "storm", 2e-9)
    assert agree("solve dutch 4", "general simulate", 3e-3)
    assert agree("solve dutch 4", "numba", 3e-3)
    assert agree("solve dutch 4", "simulate dutch 1", 1e-3)
    assert agree("solve classic 4", "simulate classic 2", 1e-3)
    assert agree("solve classic 4", "stakes", 1e-3)
    assert agree("solve classic 4", "rows", 3e-3)
    assert agree("solve snakes 4", "simulate snakes 1", 1e-3)


def report(rounds: list[Round]) -> None:
    def row(
        title: str, unit: str, ours: Callable[[Round], float], peer: Callable[[Round], float]
    ) -> None:
        ratios = [ours(results) / peer(results) for results in rounds]
        figures = (f"{median(map(figure, rounds)):.3g} {unit}" for figure in (ours, peer))
        spread = f"{median(ratios):.3g} ({min(ratios):.3g} to {max(ratios):.3g})"
        print("|", " | ".join([title, *figures, spread]), "|", flush=True)

    def get(name: str, key: str, scale: float = 1) -> Callable[[Round], float]:
        return lambda results: float(results[name][key]) * scale

    def numba_throws(results: Round) -> float:
        """The peer counts no throws, but its games are those of dutch."""
        dutch = results["simulate dutch 1"]
        throws_a_game = dutch["throws_per_s"] / dutch["games_per_s"]
        return float(results["numba"]["games_per_s"] * throws_a_game) * 1e-6

    print("| what | library | peer | ratio |\n|---|---|---|---|")
    for edition in ("dutch", "classic"):
        ours, peer = get(f"apply {edition}", "ns_per_throw"), get("plain", "ns_per_throw")
        row(f"A throw in Rust, {edition}", "ns", ours, peer)
    for key, title in (
        ("dropped", "`Game.apply` in Python"),
        ("kept", "The same, keeping every event"),
    ):
        row(title, "ns", get("python", key), get("python", "pig"))
    for edition in ("dutch", "classic"):
        one, two, numba = (
            get(name, "games_per_s", 1e-6)
            for name in (f"simulate {edition} 1", f"simulate {edition} 2", "numba")
        )
        row(f"Simulating {edition}, one core", "M games/s", one, numba)
        row(f"Simulating {edition}, two cores against one", "M games/s", two, one)
    for name in MOVER_ONLY:
        ours = get(f"simulate {name} 1", "throws_per_s", 1e-6)
        row(f"Simulating {name}, one core", "M throws/s", ours, numba_throws)
    for name, title in (
        ("resume", "Simulating classic from its ninth throw, one core"),
        ("stakes", "Simulating classic with stakes, one core"),
        ("rows", "A million rows of classic in Python, one core"),
    ):
        row(title, "M games/s", get(name, "games_per_s", 1e-6), numba)
    general = get("general simulate", "games_per_s", 1e-6)
    row("The general simulator, dutch, one core", "M games/s", general, numba)
    for name in (name for name in rounds[0] if name.startswith("solve ")):
        _, board, players = name.split()
        mib = max(results[name]["mib"] for results in rounds)
        title = f"Solving {board}, {players} players ({mib:.0f} MiB)"
        row(title, "s", get(name, "seconds"), get("storm", "seconds"))
    row("Tuning classic to 70 throws", "s", get("tune", "seconds"), get("storm", "seconds"))
    title = "The general solver, dutch, 3 players"
    row(title, "s", get("general solve", "seconds"), get("storm", "seconds"))
    row("Its peak memory", "MiB", get("general solve", "mib"), get("storm", "mib"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--five-players", action="store_true", help="also solve for five, once")
    options = parser.parse_args()
    native = build()
    rounds = [one_round(native) for _ in range(options.rounds)]
    report(rounds)
    if options.five_players:
        five = measure(native, "solve", "dutch", "5", "1e-6")
        ours, peer = five["seconds"], median(results["storm"]["seconds"] for results in rounds)
        title = f"Solving dutch, 5 players, to 1e-6 ({five['mib']:.0f} MiB)"
        print(f"| {title} | {ours:.3g} s | {peer:.3g} s | {ours / peer:.3g} |")


if __name__ == "__main__":
    main()
