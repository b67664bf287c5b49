"""What the networks are told of a decision in Tiến Lên, besides the features of its moves."""

from cardshed.domain.tienlen import rules
from cardshed.workers.bots.search.basics import Array, State, fact, grade
from cardshed.workers.bots.search.compiler import inlined
from cardshed.workers.bots.search.tienlen.policy import Situation, act_and_play, cards_above, highest_of
from cardshed.workers.bots.search.tienlen.state import (
    GROUPS,
    LONGER,
    PAIR,
    PASS,
    SEATS,
    SINGLE,
    from_the_top,
    group_of,
)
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
    count = 9 + rules.TWO
    for step in range(1, state.players):
        seat = (state.turn + step) % state.players
        is_in, at = state.remaining >> seat & 1, GROUPS * seat
        facts[count] = is_in * fact(_size(state.sizes[seat]), state.declined[at + SINGLE])
        facts[count + 1] = is_in * fact(min(state.sizes[seat] // 2, 4), state.last_declined[seat])
        facts[count + 2] = is_in * fact(state.declined[at + PAIR], state.declined[at + LONGER] + 2 >> 2)
        facts[count + 3] = is_in * state.last_lead[seat]
        facts[count + 4] = is_in * state.last_answer[seat]
        count += 5
    return count


@inlined
def details(state: State, situation: Situation, cards: int, facts: Array, start: int) -> int:
    """The combinations that a move leaves in the hand, and who holds enough cards to answer it."""
    unseen, rest, size = situation[0], state.hands[state.turn] ^ cards, cards.bit_count()
    singles = plan(rest)[1]
    pairs, unseen_pairs = rules.without_lowest(rest, 1), rules.ranks_in(rules.without_lowest(unseen, 1))
    triples = rules.ranks_in(rules.without_lowest(pairs, 1)).bit_count()
    straights = rules.ranks_in(rules.tops_of(rest, 1, rules.SHORTEST_RUN))
    third_lowest = singles & singles - 1
    third_lowest &= third_lowest - 1
    third_highest = rest ^ highest_of(rest)
    third_highest ^= highest_of(third_highest)
    able = exact = 0
    for seat in range(state.players):
        is_rival = seat != state.turn and state.remaining >> seat & 1 != 0
        able += is_rival & (state.sizes[seat] >= size)
        exact |= is_rival & (state.sizes[seat] == size)
    facts[start] = fact(_above(_lowest_of(pairs), unseen_pairs), _above(highest_of(pairs), unseen_pairs))
    facts[start + 1] = fact(
        singles.bit_count(), min(rules.ranks_in(pairs).bit_count() - triples, 3) + 4 * min(triples, 3)
    )
    facts[start + 2] = fact(straights.bit_length() + 3 >> 2, straights.bit_count())
    facts[start + 3] = fact(
        cards_above(_lowest_of(third_lowest), unseen), cards_above(highest_of(third_highest), unseen)
    )
    facts[start + 4] = fact(min(size, 15), able + 4 * exact + 8 * (rules.ranks_in(cards).bit_count() > 1))
    facts[start + 5] = fact(min(size, 15), cards.bit_length() + 3 >> 2)
    act, play = act_and_play(state, cards)
    facts[start + 6] = fact(4 * act + group_of(play), _answers_to_expect(state, unseen, play))
    facts[start + 7] = 64 * (GROUPS if cards == PASS else group_of(play)) + _who_declined(state, play)
    facts[start + 8] = _weak_and_strong(rest, singles, unseen)
    return start + 9


@inlined
def _answers_to_expect(state: State, unseen: int, play: int) -> int:
    """About how many higher plays of this shape the rivals in the trick hold, as a grade of sixteenths."""
    width, span = rules.width_of(play), rules.span_of(play)
    each = 1 / max(unseen.bit_count(), 1)
    # A straight can be filled with any card of a rank.
    ways = 0.8 * unseen.bit_count() / max(rules.ranks_in(unseen).bit_count(), 1) if width == 1 else 1.0
    expected = 0.0
    for seat in range(state.players):
        if _may_answer(state, seat, play):
            chance = share = state.sizes[seat] * each
            for _ in range(width * span - 1):
                chance *= min(share * ways, 1.0)
            expected += chance
    higher = (rules.tops_of(unseen, width, span) >> rules.top_of(play) + 1).bit_count()
    return grade(min(int(16 * higher * expected + 0.9), 255))


@inlined
def _who_declined(state: State, play: int) -> int:
    """Two bits for each rival: 1 if it passed on a like play a little higher, 2 if on one as low, 3 if it is out."""
    rivals, seat = 0, state.turn
    for _ in range(1, state.players):
        seat = seat + 1 if seat + 1 < state.players else 0
        declined = state.declined[GROUPS * seat + group_of(play)]
        margin = declined - from_the_top(play)
        grounds = (margin >= 0) + (margin >= -2) if declined else 0
        rivals = 4 * rivals + (grounds if _may_answer(state, seat, play) else 3)
    return rivals


@inlined
def _may_answer(state: State, seat: int, play: int) -> bool:
    in_trick = state.remaining & ~(state.passed * state.pass_locks_out) & ~(1 << state.turn)
    return bool(in_trick >> seat & 1 and state.sizes[seat] >= rules.width_of(play) * rules.span_of(play))


@inlined
def _weak_and_strong(hand: int, singles: int, unseen: int) -> int:
    """How many singles and pairs will need a lead to be shed, and how many can win one."""
    pairs = rules.ranks_in(rules.without_lowest(hand, 1))
    unseen_pairs = rules.ranks_in(rules.without_lowest(unseen, 1))
    second = highest_of(unseen ^ highest_of(unseen))
    third = highest_of(unseen & second - 1) if second else 0
    second_pair = highest_of(unseen_pairs ^ highest_of(unseen_pairs))
    weak_singles, weak_pairs = (
        (singles & max(third - 1, 0)).bit_count(),
        (pairs & max(second_pair - 1, 0)).bit_count(),
    )
    strong_singles, strong_pairs = (hand >> second.bit_length()).bit_count(), pairs.bit_count() - weak_pairs
    return fact(
        4 * min(weak_singles, 3) + min(weak_pairs, 3), 4 * min(strong_singles, 3) + min(strong_pairs, 3)
    )


@inlined
def secrets(state: State, cards: int, facts: Array) -> int:
    """The other hands, and how each can answer the move that the seat likes best."""
    play, held = act_and_play(state, cards)[1], 0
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
def _above(card: int, others: int) -> int:
    return (others & -card).bit_count() if card else 15


@inlined
def _size(cards: int) -> int:
    return min(cards, 10 + cards // 5)


@inlined
def _may_freeze(state: State, seat: int) -> bool:
    return bool(state.penalties and not state.have_played >> seat & 1)
