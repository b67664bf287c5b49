"""What the trained policy looks at in Tiến Lên: its own hand, and what is public."""

from typing import TypeAlias

from cardshed.domain.seating import next_among
from cardshed.domain.tienlen import rules
from cardshed.workers.bots.search.basics import Features, State, grade, key
from cardshed.workers.bots.search.compiler import inlined
from cardshed.workers.bots.search.tienlen.state import PASS
from cardshed.workers.bots.tienlen import holds_bomb, plan

FEATURES = 12
_NO_CARD = 15

Situation: TypeAlias = tuple[int, int, int, int, int]


@inlined
def situation(state: State) -> Situation:
    seat = state.turn
    others = state.remaining & ~(1 << seat)
    shortest = 52
    for other in range(state.players):
        if others >> other & 1:
            shortest = min(shortest, state.sizes[other])
    return (
        state.unplayed & ~state.hands[seat],
        others.bit_count(),
        grade(shortest),
        grade(state.sizes[next_among(others, seat)]),
        0 if state.to_beat == rules.NOTHING else grade(state.sizes[state.owner]),
    )


@inlined
def features(state: State, situation: Situation, cards: int) -> Features:
    unseen, rivals, shortest, next_size, owner_size = situation
    rest = state.hands[state.turn] ^ cards
    act, play = act_and_play(state, cards)
    width, span, top = rules.width_of(play), rules.span_of(play), rules.top_of(play)
    stance = 4 * act + rivals
    shape = 0 if rules.bomb_power(play) else width if span == 1 else min(span + 1, 7)
    threats = grade((rules.tops_of(unseen, width, span) >> top + 1).bit_count())

    plays, singles = plan(rest)
    plays = min(plays, 15)
    masters = min((rest >> unseen.bit_length()).bit_count(), 3)  # higher than every unseen card
    highest = highest_of(rest)
    lowest_single = singles & -singles
    next_single = singles ^ lowest_single
    paired = rules.without_lowest(rest, 1)
    armed = holds_bomb(rest)
    # Four bits a rank for how many are left, so that a key takes four neighbouring ranks.
    counts = rules.ranks_in(rest) + rules.ranks_in(paired) + rules.ranks_in(rules.without_lowest(paired, 1))
    return (
        key(stance, shape, top >> 2, grade(rest.bit_count())),
        key(4 * act + masters, shape, threats, plays),
        key(stance, shape, threats, shortest),
        key(4 * act + min(plays, 3), shape, next_size, owner_size),
        key(stance, plays, shortest, 2 * masters + armed),
        key(
            act, cards_above(lowest_single, unseen), cards_above(next_single & -next_single, unseen), shortest
        ),
        key(act, cards_above(highest, unseen), cards_above(highest_of(rest ^ highest), unseen), plays),
        key(plays, singles.bit_count(), grade(rest.bit_count()), 4 * (state.players - 1) + rivals),
        counts & 0xFFFF,
        counts >> 12 & 0xFFFF,
        counts >> 24 & 0xFFFF,
        counts >> 36 & 0xFFFF | rivals << 2,
    )


@inlined
def act_and_play(state: State, cards: int) -> tuple[int, int]:
    """0 to lead, 1 to follow and 2 to pass. A pass is described by the play that it lets stand."""
    act = 0 if state.to_beat == rules.NOTHING else 2 if cards == PASS else 1
    return act, state.to_beat if cards == PASS else rules.classify(cards)


@inlined
def highest_of(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


@inlined
def cards_above(card: int, unseen: int) -> int:
    """How many unseen cards beat the one in this mask, as a grade."""
    return grade((unseen & -card).bit_count()) if card else _NO_CARD
