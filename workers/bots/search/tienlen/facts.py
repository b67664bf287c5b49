"""What the networks are told of a decision in Tiến Lên, besides the features of its moves."""

from cardshed.domain.tienlen import rules
from cardshed.workers.bots.search.basics import Array, State, fact, grade
from cardshed.workers.bots.search.compiler import inlined
from cardshed.workers.bots.search.tienlen.policy import Situation, cards_above, highest_of
from cardshed.workers.bots.search.tienlen.state import PASS, SEATS
from cardshed.workers.bots.tienlen import holds_bomb, plan

_ACE = rules.TWO - 1


@inlined
def context(state: State, situation: Situation, facts: Array) -> int:
    unseen, rivals = situation[0], situation[1]
    hand, leading = state.hands[state.turn], state.to_beat == rules.NOTHING
    scoring = state.counts_cards + 2 * state.penalties
    facts[0] = fact(rivals + 4 * (state.players - 2), scoring)
    facts[1] = fact(scoring + 4 * state.pass_locks_out + 8 * _may_freeze(state, state.turn), state.owed)
    facts[2] = fact(_size(state.sizes[state.turn]), 4 * leading + rivals)
    facts[3] = 0 if leading else 1 + rules.top_of(state.to_beat) + 52 * (rules.width_of(state.to_beat) - 1)
    facts[4] = fact(plan(unseen)[0], grade(unseen.bit_count()))
    for step in range(1, SEATS):
        seat = (state.turn + step) % state.players
        standing = (state.passed >> seat & 1) + 2 * (state.owner == seat and not leading)
        standing += 4 * _may_freeze(state, seat) + 8 * leading
        facts[4 + step] = fact(_size(state.sizes[seat]), standing) if step < state.players else 255
    for rank in range(rules.TWO + 1):
        mine, others = hand >> 4 * rank & 15, unseen >> 4 * rank & 15
        # Suits decide tricks mostly at the top.
        facts[8 + rank] = fact(mine, others) if rank >= _ACE else fact(mine.bit_count(), others.bit_count())
    return 9 + rules.TWO


@inlined
def secrets(state: State, cards: int, facts: Array) -> int:
    """The other hands, and how each can answer the move that the seat likes best."""
    play, held = state.to_beat if cards == PASS else rules.classify(cards), 0
    for seat in range(state.players):
        held |= state.hands[seat]
    count = 0
    for step in range(1, state.players):
        seat = (state.turn + step) % state.players
        hand = state.hands[seat] * (state.remaining >> seat & 1)
        plays, singles = plan(hand)
        rest, highest, lowest = held ^ hand ^ cards, highest_of(hand), singles & -singles
        answers = rules.tops_of(hand, rules.width_of(play), rules.span_of(play)) >> rules.top_of(play) + 1
        pairs = rules.ranks_in(rules.without_lowest(hand, 1))
        facts[count] = fact(plays, singles.bit_count())
        facts[count + 1] = fact(plays, min(answers.bit_count(), 3) + 4 * (state.passed >> seat & 1))
        facts[count + 2] = fact(cards_above(highest, rest), cards_above(highest_of(hand ^ highest), rest))
        facts[count + 3] = fact(cards_above(lowest, rest), cards_above(_lowest_of(singles ^ lowest), rest))
        facts[count + 4] = fact(pairs.bit_length() + 3 >> 2, pairs.bit_count())
        facts[count + 5] = fact(hand >> 4 * rules.TWO, holds_bomb(hand) + 2 * (state.like_greedy >> seat & 1))
        facts[count + 6] = fact((hand >> 4 * (_ACE - 1) & 255).bit_count(), _size(hand.bit_count()))
        count += 7
    return count


@inlined
def _lowest_of(cards: int) -> int:
    return cards & -cards


@inlined
def _size(cards: int) -> int:
    return min(cards, 10 + cards // 5)


@inlined
def _may_freeze(state: State, seat: int) -> bool:
    return bool(state.penalties and not state.have_played >> seat & 1)
