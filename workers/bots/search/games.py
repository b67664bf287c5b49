"""What the search needs of a game. Each call goes to the game whose state it is given.

The choice is made when the caller is compiled, so it costs nothing in a playout.
"""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

from cardshed.workers.bots.registry import BOTS
from cardshed.workers.bots.search.compiler import OPTIONS, extending, numba

GAMES: dict[str, ModuleType] = {
    name: import_module(f"{__package__}.{name}") for name in BOTS if BOTS[name].searches
}


def dispatch(modules: Mapping[str, ModuleType], name: str, **options: bool) -> Callable[..., Any]:
    """A function that calls `name` in the module of the game whose state is its first argument."""
    by_state = {numba.from_dtype(GAMES[game].STATE): module for game, module in modules.items()}

    def call(state: Any, *arguments: Any) -> Any:
        return getattr(by_state[numba.typeof(state)], name)(state, *arguments)

    extending.overload(call, strict=False, jit_options=OPTIONS | options)(
        lambda state, *arguments: getattr(by_state[state], name)
    )
    return call


_by_game = partial(dispatch, GAMES, forceinline=True)

legal_moves = _by_game("legal_moves")
"""(state, moves): write the moves of the seat in turn into `moves`, and return how many there are."""
make = _by_game("make")
"""(state, move): make a move for the seat in turn."""
greedy_key = _by_game("greedy_key")
"""(state, move): least for the move that `greedy` makes."""
situation = _by_game("situation")
"""(state): what the features of all moves have in common."""
features = _by_game("features")
"""(state, situation, move): the move as the policy sees it, from what its seat can know."""
context = _by_game("context")
"""(state, situation, facts): write what the seat in turn knows into `facts`, and return how many there are."""
details = _by_game("details")
"""(state, situation, move, facts, start): add what only the networks see of a move, and return the end."""
secrets = _by_game("secrets")
"""(state, move, facts): write what only the critic may see, given the seat's favourite move, and return how many."""
