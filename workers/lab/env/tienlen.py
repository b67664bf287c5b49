"""Tiến Lên as arrays. An action is a play's strength, and is made with the lowest suits."""

import random

import numpy as np

from cardshed.domain.cards import DECK, NAMES
from cardshed.domain.moves import Json
from cardshed.domain.ruleset import Rules
from cardshed.domain.seating import mask_of
from cardshed.domain.tienlen import rules
from cardshed.domain.tienlen.deal import THREE_OF_SPADES
from cardshed.domain.tienlen.instant_wins import NO_WIN, instant_win
from cardshed.workers.bots.search.basics import Array, State
from cardshed.workers.bots.search.compiler import compilable, inlined
from cardshed.workers.bots.search.tienlen import reading
from cardshed.workers.bots.search.tienlen.state import SEATS, make
from cardshed.workers.bots.tienlen import Outlook, cards_of, normal_cost, outlook_of
from cardshed.workers.lab.env.tables import deal_one, seat_from

_CARDS, _EVERY_CARD = len(DECK), mask_of(DECK)

OBSERVATION = np.dtype(
    [
        *((name, "i1", _CARDS) for name in ("hand", "unseen", "to_beat_top")),
        ("played", "i1", (SEATS, _CARDS)),
        *((name, "i1", SEATS) for name in ("cards", "playing", "turn", "passed", "owner", "points", "owes")),
        *((name, "i1") for name in ("to_beat_width", "to_beat_span", "opening", "seats")),
        *((name, "i1") for name in ("pass_locks_out", "counts_cards", "penalties")),
    ]
)
NOTES = np.dtype(
    [
        ("played", "i8", SEATS),
        ("hand_size", "i8"),
        ("instant_wins", "?"),
        ("more_instant_wins", "?"),
        ("deck", "i1", _CARDS),
    ]
)
"""What the search's state lacks."""

_PLAYS = [
    rules.play_of(width, span, top)
    for span in range(1, rules.TWO + 1)
    for width in range(1, 5)
    for top in DECK
    if rules.tops_of(_EVERY_CARD, width, span) >> top & 1
]
ACTIONS: list[Json] = [{"type": "pass"}] + [
    {
        "type": "play",
        "width": rules.width_of(play),
        "span": rules.span_of(play),
        "top": NAMES[rules.top_of(play)],
    }
    for play in _PLAYS
]
_ACTION_OF = np.zeros(max(_PLAYS) + 1, np.int16)
_ACTION_OF[_PLAYS] = range(1, len(ACTIONS))


def set_rules(state: State, notes: State, options: Rules) -> None:
    reading.read_rules(options, state)
    notes["hand_size"] = options["hand_size"] or _CARDS // state["players"]
    notes["instant_wins"], notes["deck"] = options["instant_wins"], DECK
    notes["more_instant_wins"] = options.get("more_instant_wins", False)  # an older server's view lacks it


def read(view: Json, events: list[Json], states: Array, notes: State) -> None:
    reading.read(view, events, states, random.Random(0))
    for event in events:
        if event["type"] == "played":
            notes["played"][event["seat"]] |= cards_of(event)


@compilable
def deal(state: State, notes: State) -> None:
    while not _deal_hands(state, notes):
        pass
    state.opening = 1 << _CARDS
    for seat in range(state.players):
        lowest = state.hands[seat] & -state.hands[seat]
        if lowest < state.opening:
            state.opening, state.turn = lowest, seat
    state.unplayed = _EVERY_CARD & -state.opening


@inlined
def _deal_hands(state: State, notes: State) -> bool:
    """Whether the deal stands. One that wins at once has no decisions to learn from."""
    left, stands = _CARDS, True
    for seat in range(state.players):
        hand = 0
        for _ in range(notes.hand_size):
            left -= 1
            hand |= 1 << deal_one(state, notes.deck, left)
        state.hands[seat], state.sizes[seat] = hand, notes.hand_size
        stands &= not notes.instant_wins or instant_win(hand, notes.more_instant_wins, True) == NO_WIN
    return stands and not (left == 1 and notes.deck[0] == THREE_OF_SPADES)


@inlined
def play(state: State, notes: State, cards: int) -> None:
    notes.played[state.turn] |= cards
    make(state, cards)


@inlined
def action_of(state: State, cards: int) -> int:
    return int(_ACTION_OF[rules.classify(cards)])


@inlined
def outlook(state: State, notes: State) -> Outlook:
    shortest, longest = _CARDS, 0
    for seat in range(state.players):
        if seat != state.turn and state.remaining >> seat & 1:
            shortest, longest = min(shortest, state.sizes[seat]), max(longest, state.sizes[seat])
    hand, payments = state.hands[state.turn], (state.counts_cards, state.penalties)
    return outlook_of(hand, state.to_beat, state.laid, (shortest, longest), notes.hand_size, payments)


@inlined
def cost(state: State, seen: Outlook, cards: int) -> tuple[float, int]:
    return normal_cost(cards, seen), rules.classify(cards) if cards else len(_ACTION_OF)


@compilable
def observe(state: State, notes: State, seat: int, seen: State) -> None:
    # Until the opening card is played, only its holder knows that nothing lower was dealt.
    unplayed = _EVERY_CARD if state.opening and seat != state.turn else state.unplayed
    _mark(seen.hand, state.hands[seat])
    _mark(seen.unseen, unplayed & ~state.hands[seat])
    has_play = state.to_beat != rules.NOTHING
    seen.to_beat_top[rules.top_of(state.to_beat)] = has_play
    seen.to_beat_width, seen.to_beat_span = rules.width_of(state.to_beat), rules.span_of(state.to_beat)
    for steps in range(state.players):
        other = seat_from(state, seat, steps)
        _mark(seen.played[steps], notes.played[other])
        seen.cards[steps], seen.points[steps] = state.sizes[other], min(max(state.points[other], -127), 127)
        seen.playing[steps], seen.passed[steps] = state.remaining >> other & 1, state.passed >> other & 1
        seen.turn[steps], seen.owner[steps] = other == state.turn, has_play and other == state.owner
        seen.owes[steps] = state.owed * (other == state.debtor)
    seen.opening, seen.seats = state.opening != 0, state.players
    seen.pass_locks_out, seen.penalties = state.pass_locks_out, state.penalties
    seen.counts_cards = state.counts_cards


@inlined
def _mark(flags: Array, cards: int) -> None:
    for card in range(_CARDS):
        flags[card] = cards >> card & 1
