"""Each game's bots. An installed package adds its game's through the entry point `cardshed.bots`.

The entry has the game's name, and points at a module with `greedy(view)` and, if it likes, `normal(view)`.
"""

from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any, NamedTuple

from cardshed.domain.moves import Json
from cardshed.workers.bots import tienlen, vandtia


class GameBots(NamedTuple):
    greedy: Callable[[Json], Json]
    normal: Callable[[Json], Json]
    searches: bool
    """Whether `workers/bots/search` has a package for the game. If not, `hard` and `expert` are `normal`,
    and there are no hints or verdicts."""


def _bots_in(module: Any, searches: bool = False) -> GameBots:
    return GameBots(module.greedy, getattr(module, "normal", module.greedy), searches)


BOTS = {
    "tienlen": _bots_in(tienlen, searches=True),
    "vandtia": _bots_in(vandtia, searches=True),
    **{entry.name: _bots_in(entry.load()) for entry in entry_points(group="cardshed.bots")},
}
