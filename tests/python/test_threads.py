import _thread
import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from game_of_the_goose import Game


@pytest.fixture
def frequent_switches():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


def test_threads_share_a_game(endless, frequent_switches):
    game = Game(endless, seed=1)

    def work(_):
        numbers = []
        for _ in range(500):
            (number,) = {event.throw for event in game.throw()}
            numbers.append(number)
            assert game.preview(1)[0].roll == (1,)
        game.play(40_000)
        assert Game.from_json(game.to_json()).throws >= 40_500
        return numbers

    with ThreadPoolExecutor(4) as pool:
        numbers = [number for part in pool.map(work, range(4)) for number in part]
    alone = Game(endless, seed=1)
    alone.play(4 * 40_500)
    assert game == alone
    assert len(set(numbers)) == 4 * 500


def test_an_argument_may_use_the_game():
    game = Game(seed=1)

    class Die:
        def __index__(self):
            game.throw()
            return 1

    assert game.apply(Die(), 2)[0].throw == game.throws == 2


def test_the_collector_may_use_the_game(endless):
    game, seen = Game(endless, seed=1), []
    thresholds = gc.get_threshold()
    gc.callbacks.append(lambda *_: seen.append(game.preview(1)))
    gc.set_threshold(1)
    try:
        kept = [(game.throw(), game.events, game.waits, game.rolls) for _ in range(100)]
    finally:
        gc.callbacks.pop()
        gc.set_threshold(*thresholds)
    assert seen
    assert [event for events, *_ in kept for event in events] == game.events


def test_ctrl_c_stops_play(endless):
    game = Game(endless, seed=1)

    def interrupt():
        while game.throws == 0:
            pass
        _thread.interrupt_main()

    watcher = threading.Thread(target=interrupt, daemon=True)
    watcher.start()
    with pytest.raises(KeyboardInterrupt):
        game.play(max_throws=10**12)
    watcher.join()
    assert game.throw()[0].throw == game.throws < 100_000_000
