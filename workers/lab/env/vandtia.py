"""Vändtia as arrays. Suits and the positions of like cards mean nothing, so only ranks are seen and chosen."""

import random

import numpy as np

from cardshed.domain.cards import DECK
from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Rules
from cardshed.domain.vandtia import pile
from cardshed.domain.vandtia.deal import decks_for
from cardshed.domain.vandtia.holding import TWO, count_of, holding_of, includes, rank_of, size_of
from cardshed.domain.vandtia.house import house_of
from cardshed.domain.vandtia.rules import count_in, play_of, rank_in
from cardshed.domain.vandtia.show import RANK_NAMES
from cardshed.workers.bots import vandtia as bots
from cardshed.workers.bots.search.basics import Array, State
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.vandtia import reading
from cardshed.workers.bots.search.vandtia.policy import effects_of
from cardshed.workers.bots.search.vandtia.state import (
    CHANCE,
    FLIP,
    PICK_UP,
    PLAY,
    PLAYING,
    READY,
    SEATS,
    STACK,
    SWAP,
    make,
)
from cardshed.workers.bots.vandtia import RANK
from cardshed.workers.bots.vandtia_memory import Memory
from cardshed.workers.lab.env.tables import deal_one, seat_from

_RANKS, _MAX_COPIES = len(RANK_NAMES), 8
_OPTIONS = ("deal_size", "stacking", "no_special_finish", "chance", "voluntary_chance", "voluntary_pick_up")
_EFFECTS = ("seven_or_lower", "eight_skips", "two_plays_again", "shared_stalemate")

OBSERVATION = np.dtype(
    [
        *((name, "i1", _RANKS) for name in ("hand", "pile", "burned", "top", "fits", "special")),
        *((name, "i1", (SEATS, _RANKS)) for name in ("face_up", "known")),
        *((name, "i1", SEATS) for name in ("cards", "face_down", "playing", "turn", "ready")),
        ("phase", "i1", 3),
        ("to_burn", "i1", _RANKS),
        *((name, "i1") for name in ("stock", "opening", "idle_turns", "seats", *_OPTIONS, *_EFFECTS)),
    ]
)
NOTES = np.dtype([("burned", "i8")])
"""What the search's state lacks."""

_ACTIONS: dict[int, Json] = {
    **{
        PLAY | play_of(rank, count): {"type": "play", "rank": name, "count": count}
        for rank, name in RANK_NAMES.items()
        for count in range(1, _MAX_COPIES + 1)
    },
    CHANCE: {"type": "chance"},
    PICK_UP: {"type": "pick_up"},
    FLIP: {"type": "flip"},
    READY: {"type": "ready"},
    **{
        SWAP | play_of(rank, taken): {"type": "swap", "rank": name, "taken": RANK_NAMES[taken]}
        for rank, name in RANK_NAMES.items()
        for taken in RANK_NAMES
    },
    **{
        STACK | play_of(rank, steps): {"type": "stack", "rank": name, "onto": steps}
        for rank, name in RANK_NAMES.items()
        for steps in range(SEATS)
    },
}
ACTIONS = list(_ACTIONS.values())
_ACTION_OF = np.zeros(max(_ACTIONS) + 1, np.int16)
_ACTION_OF[list(_ACTIONS)] = range(len(ACTIONS))


def set_rules(state: State, notes: State, options: Rules) -> None:
    state["house"] = house = house_of(options)
    state["effects"] = effects_of(house)
    deck = [rank_of(card) for card in DECK] * decks_for(int(state["players"]), house.deal_size)
    state["deck"][: len(deck)], state["deck_size"] = deck, len(deck)


def read(view: Json, events: list[Json], states: Array, notes: State) -> None:
    events = [_without_suits(event) for event in events]
    reading.read(view, events, states, random.Random(0))
    notes["burned"] = sum(
        holding_of(RANK[card], 1) for card in Memory(events, house_of(view["rules"])).burned
    )


def _without_suits(event: Json) -> Json:
    """Suits would tell more of a hand than a policy was shown in training."""
    spades: Json = {field: event[field][:-1] + "S" for field in ("card", "taken") if field in event}
    if event.get("cards"):
        spades["cards"] = [card[:-1] + "S" for card in event["cards"]]
    return event | spades


@compilable
def deal(state: State, notes: State) -> None:
    for last in range(state.deck_size):
        deal_one(state, state.deck, last)
    left, size = state.deck_size, state.house.deal_size
    for seat in range(state.players):
        for _ in range(size):
            left -= 2
            state.hand[seat] += holding_of(state.deck[left], 1)
            state.face_up[seat] += holding_of(state.deck[left + 1], 1)
        left -= size
        state.face_down[seat], state.hand_size[seat], state.card_count[seat] = left, size, 3 * size
    state.stock_size = left


@inlined
def play(state: State, notes: State, move: int) -> None:
    burned, cards, seat, stock = state.burned, state.pile_cards, state.turn, state.stock_size
    make(state, move)
    if state.burned != burned:
        turned = state.deck[stock - 1 if move == CHANCE else state.face_down[seat] - 1]
        laid = holding_of(rank_in(move), count_in(move)) if move < CHANCE else holding_of(turned, 1)
        notes.burned += cards + laid


@inlined
def action_of(state: State, move: int) -> int:
    if move >= STACK:
        move = STACK | play_of(rank_in(move), seat_from(state, count_in(move), state.players - state.turn))
    return int(_ACTION_OF[move])


@inlined
def outlook(state: State, notes: State) -> int:
    hand, face_up = state.hand[state.turn], state.face_up[state.turn]
    face_down = state.card_count[state.turn] - state.hand_size[state.turn] - size_of(face_up)
    return bots.last_cards(hand, face_up, state.stock_size + face_down)


@inlined
def cost(state: State, last_cards: int, move: int) -> tuple[float, int]:
    return float(_cost(state, last_cards, move)), move


@inlined
def _cost(state: State, last_cards: int, move: int) -> int:
    if move < CHANCE:
        return bots.cost_of_play(rank_in(move), count_in(move), last_cards, state.stock_size, state.house)
    if move >= STACK:
        return bots.cost_of_stack(rank_in(move), count_in(move) == state.turn, state.house)
    if move >= SWAP:
        return bots.cost_of_swap(rank_in(move), count_in(move), state.house)
    return bots.COST_OF_READY if move == READY else bots.COST_OF_NO_PLAY


@compilable
def observe(state: State, notes: State, seat: int, seen: State) -> None:
    house, fitting = state.house, pile.fitting_ranks(state.pile, state.house)
    _count(seen.hand, state.hand[seat])
    _count(seen.pile, state.pile_cards)
    _count(seen.burned, notes.burned)
    for index in range(_RANKS):
        rank, needed = TWO + index, pile.BURNING_RUN
        while needed > 1 and pile.lay(state.pile, rank, needed - 1, house) == pile.BURNED:
            needed -= 1
        seen.top[index], seen.to_burn[index] = rank == pile.top_rank(state.pile), needed
        seen.fits[index], seen.special[index] = includes(fitting, rank), includes(house.special, rank)
    for steps in range(state.players):
        other = seat_from(state, seat, steps)
        _count(seen.face_up[steps], state.face_up[other])
        _count(seen.known[steps], state.known[other])
        seen.cards[steps] = state.hand_size[other]
        seen.face_down[steps] = (
            state.card_count[other] - state.hand_size[other] - size_of(state.face_up[other])
        )
        seen.playing[steps], seen.turn[steps] = state.remaining >> other & 1, other == state.turn
        seen.ready[steps] = state.phase != PLAYING and state.ready >> other & 1
    seen.phase[state.phase], seen.stock, seen.seats = 1, state.stock_size, state.players
    seen.opening, seen.idle_turns = state.opening != 0, min(state.idle_turns, 127)
    seen.deal_size, seen.stacking, seen.chance = house.deal_size, house.stacking, house.chance
    seen.no_special_finish, seen.shared_stalemate = house.no_special_finish, house.shared_stalemate
    seen.voluntary_chance, seen.voluntary_pick_up = house.voluntary_chance, house.voluntary_pick_up
    seen.seven_or_lower, seen.eight_skips = house.seven_or_lower, house.eight_skips
    seen.two_plays_again = house.two_plays_again


@inlined
def _count(counts: Array, holding: int) -> None:
    for index in range(_RANKS):
        counts[index] = count_of(holding, TWO + index)
