"""The flag that gives a table a clock."""

import re

import click

from cardshed.cli.options import option

_DAY = 86_400
_SPELLINGS = {
    1: "s sec secs second seconds",
    60: "m min mins minute minutes",
    3_600: "h hr hrs hour hours",
    _DAY: "d day days",
    7 * _DAY: "w week weeks",
}
_UNITS = {unit: seconds for seconds, units in _SPELLINGS.items() for unit in units.split()}
_PART = re.compile(r"([0-9]{1,9}(?:\.[0-9]+)?) *([a-z]+) *")


def seconds_in(typed: str) -> int | None:
    """For `90`, `12h`, `3 days` or `1d12h`. A number alone is seconds, but `1h30` could mean anything."""
    text = f"{typed}s" if typed.isdecimal() else typed.lower()
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        return None
    return round(sum(float(number) * _UNITS[unit] for number, unit in parts))


def _turn_seconds(typed: str) -> int:
    from cardshed.service.games.schemas.requests import LONGEST_TURN
    from cardshed.terminal.text import as_meant

    seconds = seconds_in(as_meant(str(typed)))
    if seconds is None or not 1 <= seconds <= LONGEST_TURN:
        raise click.BadParameter(
            f"give a time from 1s to {LONGEST_TURN // _DAY}d, such as 45s, 5m, 12h or 3d."
        )
    return seconds


turn_option = option(
    "--turn-time",
    "--turn-seconds",
    "turn_seconds",
    type=_turn_seconds,
    metavar="TIME",
    envvar=["CARDSHED_TURN_TIME", "CARDSHED_TURN_SECONDS"],
    help="How long each person has for a move, such as 45s, 5m, 12h or 3d.",
)
