"""The flags with which an operator changes what one caller may ask for."""

import re

import click

from cardshed.cli.options import flags, option

_SETTING = re.compile(r"(?P<name>[\w-]+)=(?P<number>[0-9]{1,15})(?P<unit>[kmg]b)?", re.ASCII)
_UNITS = {None: 1, "kb": 10**3, "mb": 10**6, "gb": 10**9}
_MAX_VALUE = 10**15
"""Redis's scripts count exactly only up to about nine times this."""


def _limits(context: click.Context, flag: click.Parameter, settings: tuple[str, ...]) -> dict[str, int]:
    if not settings:
        return {}
    # Only now, since it loads redis-py, which would stay in the launcher's memory.
    from cardshed.service.limits import defaults

    limits = {}
    for setting in settings:
        if not (parts := _SETTING.fullmatch(setting.strip().lower())):
            raise click.BadParameter(
                f"write NAME=VALUE, such as games=2000 or stored_bytes=500MB, not {setting}."
            )
        name, value = parts["name"].replace("-", "_"), int(parts["number"]) * _UNITS[parts["unit"]]
        if name not in defaults():
            raise click.BadParameter(f"{name} is no limit. These are: {', '.join(sorted(defaults()))}.")
        if not 1 <= value <= _MAX_VALUE:
            raise click.BadParameter(f"{name} must be from 1 to {_MAX_VALUE:,}.")
        limits[name] = value
    return limits


limit_options = flags(
    option(
        "--limit",
        "limits",
        envvar="CARDSHED_LIMITS",  # CARDSHED_LIMIT is the length of a list in the terminal
        multiple=True,
        callback=_limits,
        metavar="NAME=VALUE",
        help="Change the limit that a refusal names. Repeat it for several.",
    ),
    option("--no-rate-limits", is_flag=True, help="Lift all those limits, for load tests."),
)
