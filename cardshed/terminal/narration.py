"""Events as sentences. The catalogue says which events are told, and how; this only fills in the blanks."""

from collections.abc import Iterator

from rich.text import Text

from cardshed.client import Json
from cardshed.domain.refusals import Parameter
from cardshed.service.words import has
from cardshed.terminal.names import all_of, in_words, name_of
from cardshed.terminal.text import cards, sentence
from cardshed.terminal.words import flag, say

_STYLES = {
    **dict.fromkeys(
        ["round_began", "phase_began", "round_ended", "went_out", "finished", "abandoned"], "bold"
    ),
    **dict.fromkeys(["timed_out", "hurried", "left", "seat_opened", "host_changed", "paid"], "yellow"),
    **dict.fromkeys(["passed", "drew"], "dim"),
}
_RESEATING = {"seated", "left", "seat_opened", "returned", "seats_rearranged"}
_BY_HOST = {("finished", "closed"), ("left", "removed"), ("seat_opened", "removed")}
"""A tournament's table has no host, so there these are told in other words."""


def tell(events: list[Json], view: Json, before: Json | None = None) -> list[Text]:
    """The views give the names: the one `before` the events until a seat changes hands, and then the one after."""
    told, names = [], before or view
    for event in events:
        names = view if event["type"] in _RESEATING else names
        told += [sentence(line, _STYLES.get(event["type"], "")) for line in _lines(event, names)]
    return told


def _lines(event: Json, view: Json) -> Iterator[str]:
    if event["type"] == "paid":
        payers = _owner(view, event["from"], "from", "from_you") | _owner(view, event["to"], "to", "to_you")
        id = "table-payment-chop-due" if event["for"] == "chop" else f"table-payment-{event['for']}"
        yield say(id, points=event["points"], **payers)
    elif view.get("tournament") and (event["type"], event.get("reason")) in _BY_HOST:
        yield say("table-tournament-event-hostless", **_blanks(event, view))
    elif id := next(
        filter(has, (f"{subject}-event-{event['type']}" for subject in (view["game"], "table"))), ""
    ):
        yield say(id, **_blanks(event, view))
    if event["type"] == "round_ended" and event.get("payments"):
        points = (f"{name_of(view, seat)} {won:+}" for seat, won in enumerate(event["points"]))
        yield say("terminal-round-points", points=", ".join(points))


def _blanks(event: Json, view: Json) -> dict[str, Parameter]:
    blanks: dict[str, Parameter] = {}
    if event.get("seat") is not None:
        blanks |= (_owner if event["type"] == "went_out" else _who)(view, event["seat"], "name", "you")
    if "onto" in event:
        blanks |= _who(view, event["onto"], "other", "other_you")
    if isinstance(seats := event.get("seats"), list):
        blanks |= {"names": all_of(name_of(view, seat) for seat in seats), "count": len(seats)}
    if isinstance(event.get("cards"), list):
        blanks["count"] = len(event["cards"])
    for field, value in event.items():
        if value is not None and field in ("cards", "card", "taken"):
            blanks[field] = cards(value if field == "cards" else [value]).plain
        elif value is not None and field in ("name", "who"):
            blanks[field] = in_words(value)
        elif not isinstance(value, list | dict):
            blanks[field] = "none" if value is None else flag(value) if isinstance(value, bool) else value
    return blanks


def _who(view: Json, seat: int, name: str, you: str) -> dict[str, str]:
    return {name: name_of(view, seat), you: flag(seat == view["you"])}


def _owner(view: Json, seat: int, name: str, you: str) -> dict[str, str]:
    """A place or a payment is not the reader's if they play the round for a bot."""
    is_theirs = seat == view["you"] and not view["seats"][seat]["counts_for_bot"]
    return {name: name_of(view, seat), you: flag(is_theirs)}
