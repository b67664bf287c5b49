"""What the environment needs of a game, beyond what the search does."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

from cardshed.workers.bots.search import games as search
from cardshed.workers.bots.search.compiler import OPTIONS, extending, numba
from cardshed.workers.lab.env import tienlen, vandtia

GAMES: dict[str, ModuleType] = {"tienlen": tienlen, "vandtia": vandtia}
_BY_STATE = {numba.from_dtype(search.GAMES[name].STATE): game for name, game in GAMES.items()}


def _by_game(name: str) -> Callable[..., Any]:
    def call(state: Any, *arguments: Any) -> Any:
        return getattr(_BY_STATE[numba.typeof(state)], name)(state, *arguments)

    choose = extending.overload(call, strict=False, jit_options=OPTIONS)
    choose(lambda state, *arguments: getattr(_BY_STATE[state], name))
    return call


deal = _by_game("deal")
"""(state, notes): deal a round at a blank table."""
play = _by_game("play")
"""(state, notes, move): make a move for the seat in turn."""
action_of = _by_game("action_of")
"""(state, move): a move's place among the game's actions."""
observe = _by_game("observe")
"""(state, notes, seat, seen): fill in a zeroed observation, from what the seat may know."""
