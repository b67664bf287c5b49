"""The events of every game, as they are shown. Those of one game are in `service/schemas/games`."""

from marshmallow import Schema

from domain.rulesets import RULESETS
from service.schemas.shapes import (
    Fields,
    flag,
    list_of,
    nested,
    one_of,
    page_of,
    ref,
    shape,
    text,
    time,
    whole,
)

EVERY_EVENT: Fields = {"version": whole(), "at": time()}

PAYMENT = {
    "from": whole("A seat."),
    "to": whole("A seat."),
    "points": whole(),
    "for": one_of(["cards", "chop", "leftovers", "frozen", "instant_win"]),
}
Payment = shape("Payment", PAYMENT)
_PAST_MOVE = {"seat": whole(), "move": ref("Move")}

EVENTS: dict[str, Fields] = {
    "created": {
        "game": one_of(RULESETS),
        "seats": whole(),
        "host": text(null=True),
        "rounds": whole(null=True),
        "turn_seconds": whole(null=True),
        "public": flag(),
        "hints": flag(),
        "rules": ref("PartialRules", "The options that there were when the game was created."),
        "preset": flag(),
        "deal": ref("Deal", "The chosen cards, when nothing is hidden.", always=False),
        "opener": whole(null=True, always=False),
        "moves": list_of(nested(shape("PastMove", _PAST_MOVE)), "How a fork's position arose.", always=False),
    },
    "seed_committed": {"commitment": text()},
    "seed_revealed": {"seed": text()},
    "seated": {"seat": whole(), "name": text(), "player": text(null=True), "bot": text(null=True)},
    "salted": {"seat": whole(), "salt": text()},
    "left": {"seat": whole(), "name": text("The stand-in's."), "bot": text("The stand-in's level.")},
    "seat_opened": {"seat": whole()},
    "host_changed": {"host": text()},
    "round_began": {"round": whole(), "opener": whole(null=True)},
    "timed_out": {"seat": whole()},
    "finished": {"reason": text()},
    "opening_set": {"seat": whole()},
    "phase_began": {"phase": text()},
    "turn_began": {"seat": whole()},
    "readied": {"seat": whole()},
    "went_out": {"seat": whole(), "place": whole()},
    "round_ended": {
        "places": list_of(whole(), "By seat. Seats that tie share the worst of their places."),
        "points": list_of(whole(), "By seat: the points for places, plus the net payments."),
        "stalemate": flag(),
        "payments": list_of(nested(Payment)),
    },
}
"""By type, apart from those that have no fields of their own."""

EventPage = page_of("Event")


class Update(Schema):
    """The data of one message of a game's stream."""

    events = list_of(ref("Event"))
    view = ref("View")
