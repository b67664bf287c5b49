"""Tiến Lên by rules of thumb. The search and `BatchEnv` compile the functions on integers too."""

from collections.abc import Iterable
from typing import NamedTuple

from cardshed.domain.cards import NAMES
from cardshed.domain.moves import Json
from cardshed.domain.tienlen import penalties, rules
from cardshed.domain.tienlen.house import house_of

_BITS = {name: 1 << card for card, name in enumerate(NAMES)}
_LAST_RESORT = 1 << 20
_KING = 10
# What `normal` makes of payments, in plays: for each point, unless it says otherwise.
_CARD_LEFT, _LEFTOVER, _CHOPPING, _BEING_CHOPPED = 1.0, 0.5, 1.0, 0.2
_FREEZING = 2.0
"""For a pass before its first play."""
_SMALLEST_BOMB = 4


def mask_named(names: Iterable[str]) -> int:
    return sum(map(_BITS.__getitem__, names))


def cards_of(move: Json) -> int:
    """The mask of a move's cards: 0 for a pass."""
    return mask_named(move.get("cards", ()))


def greedy(view: Json) -> Json:
    hand, to_beat = _hand(view), _to_beat(view)
    moves: list[Json] = view["moves"]
    return min(moves, key=lambda move: greedy_order(cards_of(move), hand, to_beat))


def greedy_order(cards: int, hand: int, to_beat: int) -> int:
    """`greedy` makes the legal move for which this is least."""
    if cards == 0:
        return _LAST_RESORT
    top = cards.bit_length()
    if to_beat == rules.NOTHING:
        return top - 64 * cards.bit_count() if cards & hand & -hand else _LAST_RESORT
    play = rules.classify(cards)
    return top if play >> 6 == to_beat >> 6 else 64 * top + rules.bomb_power(play)


def plan(hand: int) -> tuple[int, int]:
    """About how many plays it takes to shed a hand, and the cards that are then left as singles."""
    plays, rest = rules.ranks_in(hand).bit_count(), hand
    straights = 0
    for _ in range(2):
        ranks = rules.ranks_in(hand & rules.BELOW_TWO)
        starts = ranks & ranks >> 4 & ranks >> 8
        covered = starts | starts << 4 | starts << 8
        straights += (covered & ~(covered << 4)).bit_count()
        hand &= hand - covered
        with_straights = straights + rules.ranks_in(hand).bit_count()
        if with_straights < plays:
            plays, rest = with_straights, hand
    return plays, rest & ~(15 * rules.ranks_in(rules.without_lowest(rest, 1)))


class Outlook(NamedTuple):
    """All that `normal` considers, besides a move's own cards."""

    hand: int
    to_beat: int
    laid: int
    """The cards of `to_beat`. They matter only under penalties."""
    shortest: int
    longest: int
    """Of the hands of the others who are still playing."""
    counts_cards: bool
    penalties: bool
    may_freeze: bool
    urgent: bool
    has_bomb: bool


def outlook_of(
    hand: int, to_beat: int, laid: int, rivals: tuple[int, int], dealt: int, payments: tuple[bool, bool]
) -> Outlook:
    (shortest, longest), (counts_cards, has_penalties) = rivals, payments
    may_freeze, urgent = hand.bit_count() >= dealt, shortest <= 3 or plan(hand)[0] <= 3
    return Outlook(
        hand,
        to_beat,
        laid,
        shortest,
        longest,
        counts_cards,
        has_penalties,
        may_freeze,
        urgent,
        holds_bomb(hand),
    )


def normal(view: Json) -> Json:
    """Keep combinations together, shed low cards first, and save 2s and bombs until they are needed."""
    house, rivals, laid = house_of(view["rules"]), _rivals(view), cards_of(view["table"]["to_beat"] or {})
    payments = house.counts_cards, house.penalties
    seen = outlook_of(_hand(view), _to_beat(view), laid, (min(rivals), max(rivals)), _dealt(view), payments)
    moves: list[Json] = view["moves"]
    return min(moves, key=lambda move: normal_cost(cards_of(move), seen))


def normal_cost(cards: int, seen: Outlook) -> float:
    """`normal` makes the first legal move for which this is least. The scale is about one for each play in hand."""
    return _burden(cards, seen) + _risk_of_paying(cards, seen)


def _burden(cards: int, seen: Outlook) -> float:
    hand, leading, urgent = seen.hand, seen.to_beat == rules.NOTHING, seen.urgent
    if cards == hand:
        return -100.0
    plays, singles = plan(hand ^ cards)
    burden = plays + 0.3 * (singles & (1 << 4 * _KING) - 1).bit_count()
    if cards == 0:
        return burden + (2.5 if urgent else 0.9)
    rank, size = cards.bit_length() - 1 >> 2, cards.bit_count()
    if leading and size == seen.shortest:
        return burden + 2 - 0.1 * rank  # someone may go out on this, so make it hard for them
    if seen.has_bomb and not urgent and not holds_bomb(hand ^ cards):
        burden += 2 if leading or not rules.bomb_power(rules.classify(cards)) else 0
    if rank == rules.TWO and plays > 1:
        burden += size * (1.0 if leading or not urgent else 0.4)
    return burden + 0.1 * rank - (0.1 * size if leading else 0.0)


def _risk_of_paying(cards: int, seen: Outlook) -> float:
    if not (seen.penalties or seen.counts_cards):
        return 0.0
    # How near the end is. Counting cards, it comes when the first rival goes out, and otherwise with the last.
    danger = max(1 - (seen.shortest / 14 if seen.counts_cards else seen.longest / 8), 0.1)
    total = _CARD_LEFT * danger * (seen.hand ^ cards).bit_count() if seen.counts_cards else 0.0
    if not seen.penalties:
        return total
    total += _LEFTOVER * danger * penalties.leftovers(seen.hand ^ cards)
    if cards == 0:
        return total + _FREEZING * seen.may_freeze * (1 - seen.shortest / seen.hand.bit_count())
    play = rules.classify(cards)
    if penalties.is_chop(play, seen.to_beat, True):
        return total - _CHOPPING * penalties.worth(seen.laid)
    if rules.bomb_needed(play) and seen.longest >= _SMALLEST_BOMB:
        total += _BEING_CHOPPED * penalties.worth(cards)
    return total


def _dealt(view: Json) -> int:
    return view["rules"]["hand_size"] or len(NAMES) // len(view["seats"])


def _rivals(view: Json) -> list[int]:
    """How many cards each of the others holds who is still playing."""
    return [seat["cards"] for seat in view["seats"] if seat["place"] is None and seat["hand"] is None]


def holds_bomb(hand: int) -> bool:
    return (rules.tops_of(hand, 4, 1) | rules.tops_of(hand, 2, rules.SHORTEST_RUN)) != 0


def _hand(view: Json) -> int:
    return mask_named(view["seats"][view["you"]]["hand"])


def _to_beat(view: Json) -> int:
    return rules.classify(cards_of(view["table"]["to_beat"] or {}))
