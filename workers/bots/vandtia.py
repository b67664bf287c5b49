"""Vändtia by rules of thumb. The search and `BatchEnv` compile the functions on integers too."""

from collections.abc import Iterable
from itertools import chain

from cardshed.domain.cards import NAMES
from cardshed.domain.moves import Json
from cardshed.domain.vandtia.holding import ACE, JACK, TWO, holding_of, includes, rank_of
from cardshed.domain.vandtia.house import House, house_of
from cardshed.domain.vandtia.rules import may_part_with

RANK = {name: rank_of(card) for card, name in enumerate(NAMES)}
_WORTH_KEEPING = JACK
COST_OF_READY, COST_OF_NO_PLAY = 0, 1 << 20
"""`normal` makes the first legal move of least cost. A chance is listed before a pick-up."""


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
    house, me, stock = house_of(view["rules"]), view["seats"][view["you"]], view["table"]["stock"]
    hand, face_up = _holding(me["hand"]), _holding(chain(*me["face_up"]))
    last = last_cards(hand, face_up, stock + sum(me["face_down"]))

    def cost(move: Json) -> int:
        match move["type"]:
            case "play":
                return cost_of_play(RANK[move["cards"][0]], len(move["cards"]), last, stock, house)
            case "swap":
                return cost_of_swap(RANK[move["card"]], RANK[me["face_up"][move["position"]][0]], house)
            case "stack":
                return cost_of_stack(RANK[move["card"]], move["seat"] == view["you"], house)
        return COST_OF_READY if move["type"] == "ready" else COST_OF_NO_PLAY

    moves: list[Json] = view["moves"]
    return min(moves, key=cost)


def cost_of_swap(rank: int, taken: int, house: House) -> int:
    return 1 - 2 * (_worth(rank, house) - _worth(taken, house))


def cost_of_stack(rank: int, is_own_pile: bool, house: House) -> int:
    if is_own_pile:
        return -1
    return -2 if _worth(rank, house) < _WORTH_KEEPING else 1


def last_cards(hand: int, face_up: int, unseen: int) -> int:
    """What a seat plays from, if it has nothing else left. `unseen` counts the stock and its face-down cards."""
    return 0 if unseen or (hand and face_up) else hand + face_up


def cost_of_play(rank: int, count: int, last: int, stock: int, house: House) -> int:
    """First whether it strands the seat, then the card's worth, and then how many go."""
    # A good card drawn out one at a time answers several turns.
    spare = includes(house.special, rank) or (stock > 0 and rank > _WORTH_KEEPING)
    strands = last != 0 and _is_stranded(last - holding_of(rank, count), house)
    return 1024 * strands + 32 * _worth(rank, house) + (count if spare else -count)


def _is_stranded(left: int, house: House) -> bool:
    """Whether these are only cards that one may not go out on."""
    for rank in range(TWO, ACE + 1):
        if includes(left, rank) and may_part_with(rank, 1, 1, house):
            return False
    return left != 0


def _worth(rank: int, house: House) -> int:
    return rank + (ACE if includes(house.special, rank) else 0)


def _holding(cards: Iterable[str]) -> int:
    return sum(holding_of(RANK[card], 1) for card in cards)


def _plays(view: Json) -> list[Json]:
    return [move for move in view["moves"] if move["type"] == "play"]
