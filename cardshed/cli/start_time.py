"""A time to start at, as people type it, in their own zone."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

import click

from cardshed.cli.clock import seconds_in

# An hour alone needs am or pm, since `19` or `2h` could as well be a span.
_CLOCK = re.compile(
    r"(?P<day>.*?) (?:^|[\s,]+) (?:(?:at|kl\.?|lúc)\s*)? (?P<hour>\d\d?)"
    r"(?: [:.h](?P<minute>\d\d) | (?=\s*[ap]m) ) \s* (?P<half>[ap]m)?",
    re.VERBOSE,
)
_SPAN = re.compile(r"(?:in |om |sau |\+) *(.*[a-z])")


def read_start(context: click.Context, parameter: click.Parameter, typed: str | None) -> datetime | None:
    from cardshed.terminal.text import as_meant
    from cardshed.terminal.words import date, say

    if typed is None:
        return None
    now = datetime.now().astimezone()
    if not (start := time_meant(as_meant(typed), now)):
        raise click.BadParameter(say("terminal-tournament-unclear-time"))
    if start < now:
        raise click.BadParameter(say("terminal-tournament-past-time", date=date(start.isoformat())))
    return start


def time_meant(typed: str, now: datetime) -> datetime | None:
    """For `19:30`, `7pm`, `tomorrow 19.30`, `friday 19:00`, `2027-03-05 19:00` or `in 10m`."""
    text = typed.lower()
    with suppress(ValueError, OverflowError):
        if (span := _SPAN.fullmatch(text)) and (seconds := seconds_in(span[1])):
            return now + timedelta(seconds=seconds)
        if re.match(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?!\s*[ap]m)", text):
            return datetime.fromisoformat(text.upper()).astimezone()
        if found := _CLOCK.fullmatch(text):
            # Each day gets its own offset, since summer time may begin in between.
            days = _days_meant(found["day"], now.astimezone().date())
            starts = [datetime.combine(day, _clock_time(found)).astimezone() for day in days]
            return next((start for start in starts if start > now), starts[-1])
    return None


def _clock_time(found: re.Match[str]) -> time:
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(hour)
        hour = hour % 12 + 12 * (found["half"] == "pm")
    return time(hour, int(found["minute"] or 0))


def _days_meant(word: str, today: date) -> list[date]:
    """The days that it could be, nearest first. They may be named in any of the catalogue's languages."""
    from babel.dates import get_day_names

    from cardshed.service.words import ENGLISH, LANGUAGES, say

    def on(*days_ahead: int) -> list[date]:
        return [today + timedelta(days) for days in days_ahead]

    if not word:
        return on(0, 1)
    for language in LANGUAGES:
        for days, id in enumerate(("terminal-tournament-today", "terminal-tournament-tomorrow")):
            if word.replace(" ", "") == say(id, language).replace(" ", ""):
                return on(days)
        for weekday, name in get_day_names("wide", locale=language).items():
            if word in (name.lower(), language == ENGLISH and name[:3].lower()):
                ahead = (weekday - today.weekday()) % 7
                return on(ahead, ahead + 7)
    return [date.fromisoformat(word)]
