"""Each game's bots. An installed package adds its game's through the entry point `cardshed.bots`.

The entry has the game's name, and points at a module with `greedy(view)` and, if it likes, `normal(view)`.
"""

from collections.abc import Callable
from importlib.metadata import entry_points
from typing import Any, NamedTuple

from domain.moves import Json
from workers.bots import tienlen, vandtia


class GameBots(NamedTuple):
    greedy: Callable[[Json], Json]
    normal: Callable[[Json], Json]
    search: str | None
    """The package that fits the game to the search. Without one, `hard` and `expert` are `normal`,
    and there are no hints or verdicts."""


def _bots_in(module: Any, search: str | None = None) -> GameBots:
    return GameBots(module.greedy, getattr(module, "normal", module.greedy), search)


BOTS = {
    "tienlen": _bots_in(tienlen, "workers.search.tienlen"),
    "vandtia": _bots_in(vandtia, "workers.search.vandtia"),
    **{entry.name: _bots_in(entry.load()) for entry in entry_points(group="cardshed.bots")},
}
