"""The Game of the Goose: every edition, and any board of your own.

Rules describe a board, a Game plays on it, and each throw returns its Events.

>>> import game_of_the_goose as goose
>>> game = goose.Game(goose.Rules.classic(), players=["Ada", "Bo"], seed=7)
>>> [event.kind for event in game.apply(6, 3)]  # your dice
['rolled', 'moved']
>>> game.positions
[26, 0]
>>> game.play() in ("won", "draw")  # the game's own dice, to the end
True
"""

from ._native import (
    Dice,
    Event,
    Game,
    Layout,
    PlayError,
    Rules,
    RulesError,
    editions,
)
from ._native import __version__ as __version__
from ._parts import Opening, SquareInfo, Stakes, Wait
from ._replay import Replay

__all__ = [
    "Dice",
    "Event",
    "Game",
    "Layout",
    "Opening",
    "PlayError",
    "Replay",
    "Rules",
    "RulesError",
    "SquareInfo",
    "Stakes",
    "Wait",
    "editions",
]

# Pickles and help() then name the package, and its private modules are free to change.
for _name in __all__:
    globals()[_name].__module__ = __name__
del _name
