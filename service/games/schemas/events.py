"""The events of every game, as they are shown. Those of one game are in `service/games/schemas/rulesets`."""

from marshmallow import Schema

from cardshed.domain.rulesets import RULESETS
from cardshed.service.schemas.shapes import (
    Fields,
    flag,
    list_of,
    nested,
    number,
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
_PERSON = {"seat": whole(), "name": text(), "player": text()}
_DEALT_IN = shape("DealtIn", {"name": text(), "player": text(null=True), "bot": text(null=True)})
_LEAVER = {
    "reason": one_of(["left", "removed", "absent"], null=True),
    "player": text("The leaver's id.", null=True),
    "who": text("The leaver's name.", null=True),
}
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
        "style": text(null=True),
        "shuffle_seats": flag(),
        "bot_seconds": number(),
        "match": flag(),
        "rated": flag(),
        "bots_after_seconds": number(null=True),
        "edition": whole(
            "Of the rules for seats, clocks and standings. A game keeps the one it began under."
        ),
        "quitting_forfeits": flag("Whoever leaves holding cards, and is not back by the end, is last."),
        "tournament": text(null=True),
        "stage": whole(null=True),
        "preset": flag(),
        "deal": ref("Deal", "The chosen cards, when nothing is hidden.", always=False),
        "opener": whole(null=True, always=False),
        "moves": list_of(nested(shape("PastMove", _PAST_MOVE)), "How a fork's position arose.", always=False),
    },
    "seed_committed": {"commitment": text()},
    "seed_revealed": {"seed": text()},
    "seated": {
        "seat": whole(),
        "name": text(),
        "player": text(null=True),
        "bot": text(null=True),
        "stand_in": flag("A bot fills an open seat for one round.", null=True),
    },
    "salted": {"seat": whole(), "salt": text()},
    "left": {
        "seat": whole(),
        "name": text("The stand-in's."),
        "bot": text("The stand-in's level."),
        **_LEAVER,
    },
    "seat_opened": {"seat": whole(), **_LEAVER},
    "host_changed": {"host": text(), "name": text(null=True)},
    "returned": {**_PERSON, "takes_over": flag("The round was dealt to the stand-in, and is now theirs.")},
    "reserved": _PERSON,
    "reservation_ended": {**_PERSON, "reason": one_of(["left", "removed", "returned"])},
    "seats_rearranged": {
        "order": list_of(whole(), "Each new seat's old number."),
        "reason": one_of(["shuffled", "dropped"]),
    },
    "hurried": {"seat": whole("Who asked."), "seats": list_of(whole()), "deadline": time()},
    "rematch_offered": {**_PERSON, "game_id": text()},
    "round_began": {
        "round": whole(),
        "opener": whole(null=True),
        "lineup": list_of(nested(_DEALT_IN), "By seat."),
    },
    "timed_out": {"seat": whole()},
    "finished": {"reason": text()},
    "opening_set": {"seat": whole()},
    "phase_began": {"phase": text()},
    "turn_began": {"seat": whole()},
    "readied": {"seat": whole()},
    "went_out": {"seat": whole(), "place": whole()},
    "round_ended": {
        "places": list_of(whole(), "By seat. Seats that tie share the worst of their places."),
        "points": list_of(
            whole(), "By seat: the points for places plus the net payments, unless someone forfeited."
        ),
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


class Brief(Schema):
    """What a plain move changes in a view without its events saying so."""

    version = whole()
    updated_at = time()
    turn = list_of(whole())
    deadline = time(null=True)
    hurried = list_of(text())
    may_hurry = flag()


class BriefUpdate(Schema):
    """In a lean stream, the data after a plain move that does not await you."""

    events = list_of(ref("Event"))
    brief = nested(Brief)
