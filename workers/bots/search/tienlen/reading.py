"""From a seat's view of Tiến Lên to a state to search from."""

import random

import numpy as np

from cardshed.domain.cards import DECK
from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Rules
from cardshed.domain.seating import mask_of, members_of, next_among
from cardshed.domain.tienlen.house import house_of
from cardshed.workers.bots.search.basics import Array, State
from cardshed.workers.bots.search.compiler import compiled
from cardshed.workers.bots.search.tienlen.state import STATE, make
from cardshed.workers.bots.tienlen import cards_of, mask_named

SURPRISES = 3
"""How many times further than usual a careful search looks behind the policy's favourite. Of the moves that this
adds, about one in twenty-five turns out better, and a few by far."""
_EVERY_CARD = mask_of(DECK)
_STAKES_OF_CARDS = 5


def encode(view: Json, move: Json) -> int:
    return cards_of(move)


def sensible(view: Json, events: list[Json]) -> list[Json]:
    """The moves that a bot considers. Each is filled with the lowest suits, which keeps the stronger cards."""
    moves: list[Json] = view["moves"]
    seats, me = view["seats"], view["you"]
    if me in view["table"]["passed"]:
        # It chops if it can, since the chance may not come again.
        return [move for move in moves if move["type"] == "play"] or moves
    playing = mask_of(seat for seat, shown in enumerate(seats) if not shown["place"])
    if view["table"]["to_beat"] or seats[next_among(playing, me)]["cards"] > 1:
        return moves
    # The next seat may go out on a single, so lead one that nothing beats, or a combination, or the highest.
    seen = mask_named(seats[me]["hand"]) + sum(
        cards_of(event) for event in events if event["type"] == "played"
    )
    safe = [move for move in moves if len(move["cards"]) > 1 or cards_of(move) > _EVERY_CARD & ~seen]
    return safe or [max(moves, key=cards_of)]


def read(view: Json, events: list[Json], states: Array, chance: random.Random) -> Array:
    """Fill in the first state, with a first guess at the hidden hands, and return the states of the past."""
    me, seats, state = view["you"], view["seats"], states[0]
    made = [(event["seat"], cards_of(event)) for event in events if event["type"] in ("played", "passed")]
    hand = mask_named(seats[me]["hand"])
    for seat, shown in enumerate(seats):
        played = sum(cards for player, cards in made if player == seat)
        state["hands"][seat] = played | (hand if seat == me else 0)
        state["sizes"][seat] = played.bit_count() + shown["cards"]
    opener, first_cards = made[0] if made else (me, hand)
    state["players"], state["remaining"], state["turn"] = len(seats), (1 << len(seats)) - 1, opener
    read_rules(view["rules"], state)
    state["unplayed"] = _EVERY_CARD
    if any(event["type"] == "opening_set" for event in events[:4]):
        state["opening"] = lowest = first_cards & -first_cards
        state["unplayed"] &= -lowest  # nothing lower was dealt

    past = np.zeros(len(made), STATE)
    past["made"] = [cards for _, cards in made]
    _replay(states, past)

    state["hidden"] = int(state["unplayed"]) & ~hand
    hidden = list(members_of(int(state["hidden"])))
    chance.shuffle(hidden)
    for seat, shown in enumerate(seats):
        if seat != me:
            state["hands"][seat] = mask_of(hidden.pop() for _ in range(shown["cards"]))
    return past


def read_rules(options: Rules, state: State) -> None:
    house = house_of(options)
    state["pass_locks_out"], state["penalties"] = house.pass_locks_out, house.penalties
    state["four_pairs_after_pass"] = house.four_pairs_after_pass
    state["counts_cards"], state["has_payments"] = house.counts_cards, house.counts_cards or house.penalties
    if house.counts_cards:
        state["stakes"] = _STAKES_OF_CARDS


@compiled
def _replay(states: Array, past: Array) -> None:
    for index in range(len(past)):
        states[0].made = past[index].made
        past[index] = states[0]
        make(states[0], states[0].made)
