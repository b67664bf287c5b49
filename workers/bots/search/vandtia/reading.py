"""From a seat's view of Vändtia to a state to search from."""

import random
from collections.abc import Iterable
from itertools import chain

import numpy as np

from cardshed.domain.cards import parse_card
from cardshed.domain.moves import Json
from cardshed.domain.seating import mask_of
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.deal import decks_for
from cardshed.domain.vandtia.holding import ACE, NO_RANK, TWO, count_of, holding_of
from cardshed.domain.vandtia.house import house_of
from cardshed.domain.vandtia.round import pile_of
from cardshed.workers.bots.search.basics import Array, State
from cardshed.workers.bots.search.vandtia import repetition
from cardshed.workers.bots.search.vandtia import state as compiled
from cardshed.workers.bots.search.vandtia.moves import swapped_positions
from cardshed.workers.bots.search.vandtia.policy import effects_of
from cardshed.workers.bots.vandtia import RANK
from cardshed.workers.bots.vandtia_memory import Memory

_PHASES = {"swap": compiled.SWAPPING, "stack": compiled.STACKING, "play": compiled.PLAYING}
_ONE = {name: holding_of(rank, 1) for name, rank in RANK.items()}
_RANKS = range(TWO, ACE + 1)


def read(view: Json, events: list[Json], states: Array, chance: random.Random) -> Array:
    """Fill in the first state, but for the hidden cards, and return the doubts about those in hands."""
    me, seats, table, state = view["you"], view["seats"], view["table"], states[0]
    state["house"] = house = house_of(view["rules"])
    state["effects"], memory = effects_of(house), Memory(events, house)
    state["players"], state["turn"], state["first_seat"] = len(seats), me, memory.first_seat
    state["remaining"] = remaining = mask_of(seat for seat, shown in enumerate(seats) if not shown["place"])
    state["phase"], state["ready"] = _PHASES[table["phase"]], remaining & ~mask_of(view["turn"])
    state["pile"] = pile_of(tuple(map(parse_card, table["pile"])), house)
    state["pile_cards"], state["pile_size"] = _holding(table["pile"]), len(table["pile"])
    state["stock_size"], state["empty_pick_ups"] = table["stock"], memory.empty_pick_ups
    state["opening"] = RANK.get(view["must_open_with"], NO_RANK)
    if table["phase"] == "play":
        state["progress"] = rules.progress(table["stock"], 0, 0, remaining)
        _recall_positions(states.view(np.recarray)[0], table, events)

    hand = _holding(seats[me]["hand"])
    state["burned_cards"] = burned = _holding(memory.burned)
    seen = hand + _holding(table["pile"]) + burned
    face_down, doubts = table["stock"], []
    for seat, (shown, recalled) in enumerate(zip(seats, memory.hands, strict=True)):
        known, face_up = _holding(recalled.known), _holding(chain(*shown["face_up"]))
        state["hand"][seat], state["known"][seat] = hand if seat == me else known, known
        state["face_up"][seat], state["face_down"][seat] = face_up, face_down
        state["hand_size"][seat], state["places"][seat] = shown["cards"], shown["place"] or 0
        state["card_count"][seat] = shown["cards"] + sum(map(len, shown["face_up"])) + sum(shown["face_down"])
        if table["phase"] == "swap":
            state["settled"][seat] = _holding(
                shown["face_up"][at][0] for at in swapped_positions(events, seat)
            )
        face_down += sum(shown["face_down"])
        seen += face_up
        if seat != me:
            seen += known
            state["greedy_chance"][seat] = recalled.greedy_odds / (1 + recalled.greedy_odds)
            doubts += [(seat, *masks) for masks in zip(recalled.impossible, recalled.unlikely, strict=True)]

    copies = 4 * decks_for(len(seats), house.deal_size)
    deck = [rank for rank in _RANKS for _ in range(copies - count_of(seen, rank))]
    state["deck"][: len(deck)], state["deck_size"] = deck, len(deck)
    return np.array(doubts, np.int64).reshape(-1, 3)


def _recall_positions(state: State, table: Json, events: list[Json]) -> None:
    """Note the positions since the last progress, by undoing the plays and pick-ups that came after it."""
    hands, pile, positions = 0, table["pile"], []
    for event in reversed(events):
        if event["type"] == "turn_began":
            positions.append((hands, _pile_print(pile), event["seat"]))
            if len(positions) > table["idle_turns"]:
                break
        elif event["type"] == "played":
            hands += repetition.hand_print(event["seat"], _holding(event["cards"]))
            pile = pile[: -len(event["cards"])]
        elif event["type"] == "picked_up":
            hands -= repetition.hand_print(event["seat"], _holding(event["cards"]))
            pile = event["cards"]
    state.pile_print = _pile_print(table["pile"])
    for number, position in enumerate(reversed(positions)):
        repetition.note(state, *position, idle=number > 0)


def _pile_print(cards: list[str]) -> int:
    return sum(repetition.pile_print(height, RANK[card], 1) for height, card in enumerate(cards))


def _holding(cards: Iterable[str]) -> int:
    return sum(map(_ONE.__getitem__, cards))
