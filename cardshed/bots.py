"""Bots as functions: the built-in levels, and a user's own."""

import os
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any, TypeAlias, cast

from cardshed.types import Event, Move, View

Bot: TypeAlias = Callable[[View, Sequence[Event]], Move]
"""From a seat's view and the events of the round so far, as seen from that seat, to a move."""

_ANY_CHANCE = random.SystemRandom()
_levels_in_use: set[str] = set()


def level(name: str, *, seed: int | None = None) -> Bot:
    """The built-in bot of that level. With a seed, it makes the same moves each time that it is run."""
    from cardshed.workers.lab.offline.levels import level_bot

    name = name.strip().lower()
    _levels_in_use.add(name)
    return cast(Bot, level_bot(name, _ANY_CHANCE if seed is None else random.Random(seed)))


def use_current_folder() -> None:
    """Let the user's modules be imported. It comes last, so that none of them stands in for a library."""
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())


def load_bot(name: str) -> Callable[..., Any]:
    """The function that `module:function` names. Raises ValueError, with a sentence for the user."""
    module_name, _, function_name = name.strip().partition(":")
    module_name = module_name.removeprefix("./").removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), function_name)):
        raise ValueError(f"{name!r} is not module:function; for play in mybot.py, write mybot:play")
    use_current_folder()
    try:
        with redirect_stdout(sys.stderr):  # a command's own output may be read by a program
            module = import_module(module_name)
    except Exception as error:
        raise ValueError(f"cannot import {module_name}: {type(error).__name__}: {error}") from error
    bot: Callable[..., Any] | None = getattr(module, function_name, None)
    if not callable(bot):
        raise ValueError(f"{module.__file__ or module_name} has no function {function_name}")
    return bot


# -P leaves the user's folder to `use_current_folder`.
ARENA_HOST = (sys.executable, "-P", "-c", "from cardshed.bots import serve_the_arena as serve; serve()")
"""The command with which the arena gives a function a process of its own."""


def serve_the_arena() -> None:
    from cardshed.workers.lab.arena.host import serve

    serve(load_bot, _warm_up)


def _warm_up() -> None:
    """Load the compiled code that the bot would otherwise wait for in its first move."""
    if _levels_in_use:
        from cardshed.workers.bots import REMEMBERING, search

        if _levels_in_use & REMEMBERING:
            search.prepare()
    if "cardshed.env" in sys.modules:
        from cardshed.workers.lab.env import games, policies
        from cardshed.workers.lab.offline.game import Game

        for game in (Game(name, 2, seed=0) for name in games.GAMES):
            policies.decision(game.view(game.turn[0]), game.events(game.turn[0]))
