"""Vändtia by rules of thumb. The search compiles the functions on integers too."""

from collections import Counter
from itertools import chain

from cardshed.domain.cards import NAMES
from cardshed.domain.moves import Json
from cardshed.domain.vandtia.holding import ACE, JACK, includes, rank_of
from cardshed.domain.vandtia.house import House, house_of
from cardshed.domain.vandtia.rules import may_part_with

RANK = {name: rank_of(card) for card, name in enumerate(NAMES)}
_WORTH_KEEPING = JACK


def greedy(view: Json) -> Json:
    moves: list[Json] = view["moves"]
    if view["table"]["phase"] != "play":
        return {"type": "ready"}
    house = house_of(view["rules"])
    return min(
        _plays(view),
        key=lambda move: greedy_order(RANK[move["cards"][0]], len(move["cards"]), house),
        default=moves[0],  # a chance is listed before a pick-up, and flips by position
    )


def greedy_order(rank: int, count: int, house: House) -> int:
    """`greedy` makes the legal play for which this is least."""
    return 256 + 16 * rank + count if includes(house.special, rank) else 16 * rank - count


def normal(view: Json) -> Json:
    """Put the best cards on the table, give poor ones away, and shed from the bottom."""
    house = house_of(view["rules"])
    moves: list[Json] = view["moves"]
    if view["table"]["phase"] == "play":
        return min(_plays(view), key=lambda move: _cost_of_play(view, move, house), default=moves[0])
    gain = _gain_of_swap if view["table"]["phase"] == "swap" else _gain_of_stack
    return max(moves, key=lambda move: 0 if move["type"] == "ready" else gain(view, move, house))


def _gain_of_swap(view: Json, move: Json, house: House) -> int:
    taken = view["seats"][view["you"]]["face_up"][move["position"]][0]
    return 2 * (_worth(move["card"], house) - _worth(taken, house)) - 1


def _gain_of_stack(view: Json, move: Json, house: House) -> int:
    if move["seat"] == view["you"]:
        return 1
    return 2 if _worth(move["card"], house) < _WORTH_KEEPING else -1


def _cost_of_play(view: Json, move: Json, house: House) -> tuple[bool, int, int]:
    card, count = move["cards"][0], len(move["cards"])
    # A good card drawn out one at a time answers several turns.
    spare = includes(house.special, RANK[card]) or (view["table"]["stock"] and RANK[card] > _WORTH_KEEPING)
    return _strands(view, move, house), _worth(card, house), count if spare else -count


def _strands(view: Json, move: Json, house: House) -> bool:
    """Whether a play leaves only cards that one may not go out on."""
    me = view["seats"][view["you"]]
    if not house.no_special_finish or view["table"]["stock"] or any(me["face_down"]):
        return False
    face_up = list(chain(*me["face_up"]))
    if me["hand"] and face_up:
        return False
    left = Counter(me["hand"] or face_up) - Counter(move["cards"])
    return bool(left) and not any(may_part_with(RANK[card], 1, 1, house) for card in left)


def _worth(card: str, house: House) -> int:
    return RANK[card] + (ACE if includes(house.special, RANK[card]) else 0)


def _plays(view: Json) -> list[Json]:
    return [move for move in view["moves"] if move["type"] == "play"]
