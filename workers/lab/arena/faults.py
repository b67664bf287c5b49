"""How a user's bot can fail to move."""

import traceback
from collections.abc import Callable
from typing import Any


class Late(Exception):
    """The move did not come in time."""


class Hung(Late):
    """It did not come at all, so the program was stopped. It is started again for its next move."""


class Broken(Exception):
    """The bot cannot go on. The text says why."""


class CannotStart(Broken):
    """It did not get as far as its first move."""


class Flooded(Broken):
    """It printed more than it may."""


def guarded(function: Callable[..., Any], *arguments: object) -> Any:
    """Call a user's function. If it raises, Broken holds the part of the traceback that is theirs."""
    try:
        return function(*arguments)
    except (Exception, SystemExit) as error:
        in_the_bot = error.__traceback__ and error.__traceback__.tb_next
        while in_the_bot and in_the_bot.tb_frame.f_code.co_filename.startswith("<frozen importlib"):
            in_the_bot = in_the_bot.tb_next
        trace = "".join(traceback.format_exception(type(error), error, in_the_bot)).rstrip()
        raise Broken(f"raised an exception:\n{trace}") from None
