"""Finding a user's own bot."""

import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from typing import Any, TypeAlias

Bot: TypeAlias = Callable[[dict[str, Any], list[dict[str, Any]]], dict[str, Any]]
"""From a seat's view and the events of the round so far, as seen from that seat, to a move."""


def load_bot(name: str) -> Bot:
    """The function that `module:function` names. Raises ValueError, with a sentence for the user."""
    module_name, _, function_name = name.partition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in (*module_name.split("."), function_name)):
        raise ValueError(f"{name!r} is not module:function; for play in mybot.py, write mybot:play")
    # Last, so that a `service` or `domain` of the user's own cannot stand in for ours.
    if os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    try:
        with redirect_stdout(sys.stderr):  # a command's own output may be read by a program
            module = import_module(module_name)
    except Exception as error:
        raise ValueError(f"cannot import {module_name}: {type(error).__name__}: {error}") from error
    bot: Bot | None = getattr(module, function_name, None)
    if not callable(bot):
        raise ValueError(f"{module.__file__ or module_name} has no function {function_name}")
    return bot
