"""Games a second of sample_games() on one core, with its columns ready for pandas."""

import json
import time

import game_of_the_goose as goose
import numpy

GAMES, PLAYERS = 1_000_000, 4

began = time.perf_counter()
rows = goose.sample_games(goose.Rules.classic(), PLAYERS, games=GAMES, seed=1, threads=1)
seconds = time.perf_counter() - began
win = [float(numpy.mean(rows["winner"] == seat)) for seat in range(PLAYERS)]
print(json.dumps({"games_per_s": GAMES / seconds, "win": win}))
