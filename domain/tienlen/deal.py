"""Dealing Tiến Lên, and who opens."""

from itertools import chain

from domain.cards import DECK
from domain.events import Deal, Event, OpeningSet, TurnBegan
from domain.ruleset import Rules, Shuffle, check_preset
from domain.tienlen.round import Round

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
    return last_winner


def begin(deal: Deal, opener: int | None, rules: Rules) -> list[Event]:
    if opener is not None:
        return [TurnBegan(opener)]
    lowest, seat = min((min(hand), seat) for seat, hand in enumerate(deal["hands"]))
    return [OpeningSet(seat, lowest), TurnBegan(seat)]
