import multiprocessing
import subprocess
import sys
from concurrent.futures import CancelledError, Executor, Future, ProcessPoolExecutor
from pathlib import Path

import pytest
from game_of_the_goose import AnalysisError, Rules, compare, simulate

CLASSIC = Rules.classic()


class Idle(Executor):
    """Takes tasks, and runs none."""

    def __init__(self):
        self.futures = []

    def submit(self, task):
        self.futures.append(Future())
        return self.futures[-1]


@pytest.fixture(scope="module")
def pool():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize("games", [1, 17, 100_003])
def test_a_process_pool_gives_the_same_simulation(pool, gambling, games):
    options = {"games": games, "seed": 5, "first_game": 9, "landings": True, "drama": True}
    assert simulate(gambling, 3, executor=pool, **options) == simulate(gambling, 3, **options)


def test_a_process_pool_gives_the_same_comparison(pool):
    boards = {"classic": CLASSIC, "small": Rules(finish=12)}
    options, shares = {"players": 4, "games": 10_000, "seed": 5}, []
    table = compare(boards, executor=pool, progress=shares.append, **options)
    assert table == compare(boards, **options) and list(table) == list(boards)
    assert shares == sorted(shares) and shares[-1] == pytest.approx(1)


def test_a_workers_refusal_comes_back(pool):
    with pytest.raises(AnalysisError, match="memory"):
        compare({"classic": CLASSIC}, players=6, method="solve", executor=pool)


def test_dask_gives_the_same_results(tmp_path):
    command = [sys.executable, Path(__file__).with_name("dask_cluster.py")]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=300, check=False
    )
    assert done.stdout == "ok\n", done.stderr


def interrupt(_future):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("mishap", "error"),
    [
        (interrupt, KeyboardInterrupt),
        (lambda future: future.set_exception(OSError("a worker was lost")), OSError),
        (Future.cancel, CancelledError),
    ],
)
def test_few_parts_wait_and_none_is_left_behind(mishap, error):
    idle = Idle()
    with pytest.raises(error):
        simulate(CLASSIC, games=10**18, executor=idle, progress=lambda _: mishap(idle.futures[7]))
    assert 7 < len(idle.futures) < 1000
    assert all(future.done() for future in idle.futures)


@pytest.mark.parametrize("options", [{"games": 0}, {"threads": 0}, {"first_game": 2**64 - 10**5}])
def test_a_bad_option_submits_nothing(options):
    idle = Idle()
    with pytest.raises(AnalysisError, match=next(iter(options))):
        simulate(CLASSIC, executor=idle, **options)
    assert not idle.futures


def test_what_is_no_executor():
    with pytest.raises(TypeError, match="get_executor"):
        simulate(CLASSIC, executor=4)
