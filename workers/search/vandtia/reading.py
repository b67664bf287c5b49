"""From a seat's view of Vändtia to a state to search from."""

import random
from collections.abc import Iterable
from itertools import chain

import numpy as np

from domain.moves import Json
from domain.seating import mask_of
from domain.vandtia import rules
from domain.vandtia.deal import decks_for
from domain.vandtia.round import house_of
from workers.bots.vandtia import RANK
from workers.search.basics import Array
from workers.search.vandtia import state as compiled
from workers.search.vandtia.memory import Memory

_PHASES = {"swap": compiled.SWAPPING, "stack": compiled.STACKING, "play": compiled.PLAYING}
_BARE_MOVES = {
    "chance": compiled.CHANCE,
    "pick_up": compiled.PICK_UP,
    "flip": compiled.FLIP,
    "ready": compiled.READY,
}
_ONE = {name: rules.holding_of(rank, 1) for name, rank in RANK.items()}
_RANKS = range(rules.TWO, rules.ACE + 1)


def encode(view: Json, move: Json) -> int:
    """Moves that differ only in suits, or in the position of like cards, get the same number."""
    match move["type"]:
        case "play":
            return compiled.PLAY | RANK[move["cards"][0]] << 4 | len(move["cards"])
        case "stack":
            return compiled.STACK | RANK[move["card"]] << 4 | int(move["seat"])
        case "swap":
            taken = view["seats"][view["you"]]["face_up"][move["position"]][0]
            return compiled.SWAP | RANK[move["card"]] << 4 | RANK[taken]
    return _BARE_MOVES[move["type"]]


def sensible(view: Json, events: list[Json]) -> list[Json]:
    """The moves that a bot considers. It swaps a position once at most, so it never goes in circles."""
    if view["table"]["phase"] != "swap":
        return list(view["moves"])
    piles, swapped = view["seats"][view["you"]]["face_up"], _swapped(events, view["you"])
    return [
        move
        for move in view["moves"]
        if move["type"] == "ready"
        or (move["position"] not in swapped and RANK[move["card"]] != RANK[piles[move["position"]][0]])
    ]


def read(view: Json, events: list[Json], states: Array, chance: random.Random) -> Array:
    """Fill in the first state, but for the hidden cards, and return the doubts about those in hands."""
    me, seats, table, options, state = view["you"], view["seats"], view["table"], view["rules"], states[0]
    memory = Memory(events, house_of(options))
    state["house"], state["deal_size"], state["stacking"] = (
        memory.house,
        options["deal_size"],
        options["stacking"],
    )
    state["players"], state["turn"], state["first_seat"] = len(seats), me, memory.first_seat
    state["remaining"] = remaining = mask_of(seat for seat, shown in enumerate(seats) if not shown["place"])
    state["phase"], state["ready"] = _PHASES[table["phase"]], remaining & ~mask_of(view["turn"])
    state["pile"], state["pile_cards"] = memory.pile, _holding(table["pile"])
    state["pile_size"], state["stock_size"] = len(table["pile"]), table["stock"]
    state["idle"], state["empty_pick_ups"] = memory.idle, memory.empty_pick_ups

    hand = _holding(seats[me]["hand"])
    seen = hand + _holding(table["pile"]) + _holding(memory.burned)
    face_down, doubts = table["stock"], []
    for seat, (shown, recalled) in enumerate(zip(seats, memory.hands, strict=True)):
        known, face_up = _holding(recalled.known), _holding(chain(*shown["face_up"]))
        state["hand"][seat], state["known"][seat] = hand if seat == me else known, known
        state["face_up"][seat], state["face_down"][seat] = face_up, face_down
        state["hand_size"][seat], state["places"][seat] = shown["cards"], shown["place"] or 0
        state["table_size"][seat] = sum(map(len, shown["face_up"])) + sum(shown["face_down"])
        if table["phase"] == "swap":
            state["settled"][seat] = _holding(shown["face_up"][at][0] for at in _swapped(events, seat))
        face_down += sum(shown["face_down"])
        seen += face_up
        if seat != me:
            seen += known
            state["plain_chance"][seat] = recalled.plain_odds / (1 + recalled.plain_odds)
            doubts += [(seat, *masks) for masks in zip(recalled.impossible, recalled.unlikely, strict=True)]
    if memory.opening:
        state["opening"] = rules.opening_rank([hand], memory.house)

    copies = 4 * decks_for(len(seats), options["deal_size"])
    deck = [rank for rank in _RANKS for _ in range(copies - rules.count_of(seen, rank))]
    state["deck"][: len(deck)], state["deck_size"] = deck, len(deck)
    return np.array(doubts, np.int64).reshape(-1, 3)


def _holding(cards: Iterable[str]) -> int:
    return sum(map(_ONE.__getitem__, cards))


def _swapped(events: list[Json], seat: int) -> set[int]:
    return {event["position"] for event in events if event["type"] == "swapped" and event["seat"] == seat}
