"""Dealing Tiến Lên, and who opens."""

from collections.abc import Sequence
from itertools import chain

from cardshed.domain.cards import DECK, Cards
from cardshed.domain.events import Deal, Event, OpeningSet, TurnBegan
from cardshed.domain.ruleset import Rules, Shuffle, check_preset
from cardshed.domain.seating import mask_of
from cardshed.domain.tienlen import ending, instant_wins
from cardshed.domain.tienlen.house import house_of
from cardshed.domain.tienlen.round import Round, WonAtOnce

THREE_OF_SPADES = DECK[0]


def deal(shuffle: Shuffle, seats: int, rules: Rules) -> Deal:
    size = rules["hand_size"] or len(DECK) // seats
    deck = shuffle(DECK)
    # A lone card set aside is never 3♠. Shuffling again keeps all other deals equally likely.
    while deck[seats * size :] == (THREE_OF_SPADES,):
        deck = shuffle(DECK)
    return {"hands": tuple(tuple(sorted(deck[seat * size : (seat + 1) * size])) for seat in range(seats))}


def preset(deal: Deal, seats: int, rules: Rules) -> Deal:
    hands = deal.get("hands", ())
    check_preset(hands, seats, chain(*hands))
    return {"hands": tuple(tuple(sorted(hand)) for hand in hands)}


def opener(number: int, seats: int, last_winner: int | None, last_round: Round | None) -> int | None:
    return None if last_round and last_round.won_at_once else last_winner


def begin(deal: Deal, opener: int | None, rules: Rules) -> list[Event]:
    if rules["instant_wins"] and (win := _instant_winner(deal["hands"], opener, rules)):
        return ending.won_at_once(win, len(deal["hands"]), house_of(rules))
    if opener is not None:
        return [TurnBegan(opener)]
    lowest, seat = min((min(hand), seat) for seat, hand in enumerate(deal["hands"]))
    return [OpeningSet(seat, lowest), TurnBegan(seat)]


def _instant_winner(hands: Sequence[Cards], opener: int | None, rules: Rules) -> WonAtOnce | None:
    """The better kind wins, and then the highest card."""
    kind, _, seat = max(
        (instant_wins.instant_win(mask_of(hand), rules["more_instant_wins"], opener is None), max(hand), seat)
        for seat, hand in enumerate(hands)
    )
    return None if kind == instant_wins.NO_WIN else WonAtOnce(seat, instant_wins.KINDS[kind], hands[seat])
