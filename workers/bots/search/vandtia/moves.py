"""Vändtia's moves for the search: their numbers, and which are worth a thought."""

from collections import Counter
from itertools import chain

from cardshed.domain.moves import Json
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.holding import TEN
from cardshed.domain.vandtia.house import house_of
from cardshed.domain.vandtia.pile import BURNED, EMPTY, lay
from cardshed.domain.vandtia.rules import play_of
from cardshed.workers.bots.search.vandtia import state as compiled
from cardshed.workers.bots.vandtia import RANK

SURPRISES = 1
"""Even a careful search looks no further than usual behind the policy's favourite."""
_BARE_MOVES = {
    "chance": compiled.CHANCE,
    "pick_up": compiled.PICK_UP,
    "flip": compiled.FLIP,
    "ready": compiled.READY,
}


def encode(view: Json, move: Json) -> int:
    """Moves that differ only in suits, or in the position of like cards, get the same number."""
    match move["type"]:
        case "play":
            return compiled.PLAY | play_of(RANK[move["cards"][0]], len(move["cards"]))
        case "stack":
            return compiled.STACK | play_of(RANK[move["card"]], move["seat"])
        case "swap":
            taken = view["seats"][view["you"]]["face_up"][move["position"]][0]
            return compiled.SWAP | play_of(RANK[move["card"]], RANK[taken])
    return _BARE_MOVES[move["type"]]


def sensible(view: Json, events: list[Json]) -> list[Json]:
    """The moves that a bot considers. It swaps a position once at most, so it never goes in circles."""
    if view["table"]["phase"] != "swap":
        return [move for move in view["moves"] if not _wastes_a_ten(view, move)] or view["moves"]
    piles, swapped = view["seats"][view["you"]]["face_up"], swapped_positions(events, view["you"])
    return [
        move
        for move in view["moves"]
        if move["type"] == "ready"
        or (move["position"] not in swapped and RANK[move["card"]] != RANK[piles[move["position"]][0]])
    ]


def _wastes_a_ten(view: Json, move: Json) -> bool:
    """A 10 burns nothing on an empty pile. It only gains time if the cards in use can then all go at once."""
    if view["table"]["pile"] or move["type"] != "play" or RANK[move["cards"][0]] != TEN:
        return False
    me, house = view["seats"][view["you"]], house_of(view["rules"])
    held = Counter(RANK[card] for card in me["hand"] or chain(*me["face_up"]))
    turns = sum(
        not rules.plays_again(rank, lay(EMPTY, rank, count, house) == BURNED, house)
        and not rules.skips(rank, count, False, house)
        for rank, count in held.items()
    )
    return turns > 1 or view["table"]["stock"] > 0


def swapped_positions(events: list[Json], seat: int) -> set[int]:
    return {event["position"] for event in events if event["type"] == "swapped" and event["seat"] == seat}
