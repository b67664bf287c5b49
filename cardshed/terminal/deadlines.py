"""A table's clock in words, whether it gives seconds or days."""

from datetime import UTC, datetime

from babel.dates import format_timedelta
from babel.units import format_unit

from cardshed.client import Json
from cardshed.domain.table.state import SLOW_SECONDS
from cardshed.terminal.words import date, language, say

_COUNTED_SECONDS = 600
"""A deadline that is further off is given as a date."""
_UNITS = {"day": 86_400, "hour": 3_600, "minute": 60, "second": 1}


def is_slow(view: Json) -> bool:
    return bool((view["turn_seconds"] or 0) >= SLOW_SECONDS)


def seconds_until(time: str) -> int:
    return max(0, round((datetime.fromisoformat(time) - datetime.now(UTC)).total_seconds()))


def time_per_move(view: Json) -> list[str]:
    """Only for a slow table, since whoever sits down there should know that it may take weeks."""
    if not is_slow(view):
        return []
    seconds = view["turn_seconds"]
    unit = next(unit for unit, length in _UNITS.items() if seconds % length == 0)
    span = format_unit(seconds // _UNITS[unit], f"duration-{unit}", locale=language())
    return [say("terminal-time-per-move", span=span)]


def own_time(view: Json) -> str:
    seconds = seconds_until(view["deadline"])
    if seconds > _COUNTED_SECONDS:
        return runs_out(view)
    # After an outage the server waits beyond a slow deadline.
    return (
        say("terminal-time-up")
        if is_slow(view) and not seconds
        else say("terminal-time-left", seconds=seconds)
    )


def runs_out(view: Json) -> str:
    seconds = seconds_until(view["deadline"])
    if not seconds:
        return say("terminal-time-up")
    # Up to 36 hours are not yet called a day.
    when = format_timedelta(seconds, threshold=1.5, add_direction=True, locale=language())
    return say("terminal-time-until", when=when, date=date(view["deadline"]))
