"""What makes a play, what beats it, and who is next.

Plain functions on integers, because the search compiles these very functions. A hand is a mask with
one bit per card. A play is its strength alone: `width` cards of each of `span` ranks, up to a top card.
"""

from collections.abc import MutableSequence, Sequence

from cardshed.domain.seating import NO_SEAT, next_among

NOTHING = 0
TWO = 12
"""The highest rank."""
SHORTEST_RUN = 3
PAIRS_AFTER_PASS = 4
"""The shortest run of pairs that a locked-out seat may play."""
MAX_PLAYS = 520
"""Room for every strength that a hand can hold."""
SPADES = 0x1111111111111
"""A set of ranks is the mask of their spades, so one operation tests all thirteen."""
BELOW_TWO = (1 << 4 * TWO) - 1


def play_of(width: int, span: int, top: int) -> int:
    return span << 9 | width << 6 | top


def width_of(play: int) -> int:
    return play >> 6 & 7


def span_of(play: int) -> int:
    return play >> 9


def top_of(play: int) -> int:
    return play & 63


def kind_of(play: int) -> str:
    kinds = ("single", "pair", "triple", "quad") if span_of(play) == 1 else ("straight", "pair_run")
    return kinds[width_of(play) - 1]


def lowest_card(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def ranks_in(cards: int) -> int:
    cards |= cards >> 2
    return (cards | cards >> 1) & SPADES


def without_lowest(cards: int, count: int) -> int:
    """What is left when the `count` lowest suits of every rank are taken away."""
    for _ in range(count):
        cards &= cards - ranks_in(cards)
    return cards


def classify(cards: int) -> int:
    """The play that these cards make, or NOTHING."""
    if cards == 0:
        return NOTHING
    top = cards.bit_length() - 1
    span = (top >> 2) - (lowest_card(cards) >> 2) + 1
    width = (cards >> (top & ~3)).bit_count()
    if span > 1 and not (cards.bit_count() == width * span and tops_of(cards, width, span)):
        return NOTHING
    return play_of(width, span, top)


def tops_of(hand: int, width: int, span: int) -> int:
    """The cards of a hand that can be the highest in a play of this shape."""
    tops = without_lowest(hand, width - 1)
    if span == 1:
        return tops
    if span < SHORTEST_RUN or width > 2:
        return 0
    ranks = ends = ranks_in(tops & BELOW_TWO)
    for _ in range(span - 1):
        ends = ends << 4 & ranks
    return tops & ends * 15


def bomb_power(play: int) -> int:
    """3 pairs < quad < 4 pairs < 5 pairs …, and 0 for a play that is no bomb."""
    if width_of(play) == 4:
        return 7
    return 2 * span_of(play) if width_of(play) == 2 and span_of(play) > 1 else 0


def bomb_needed(play: int) -> int:
    """The least power of a bomb that beats a play of another shape, or 0 if none does."""
    if bomb_power(play):
        return bomb_power(play) + 1
    if top_of(play) >> 2 == TWO and width_of(play) <= 2:
        return 5 + width_of(play)
    return 0


def beats(play: int, to_beat: int) -> bool:
    if to_beat == NOTHING:
        return True
    if play >> 6 == to_beat >> 6:
        return play > to_beat
    return 0 < bomb_needed(to_beat) <= bomb_power(play)


def lowest_cards(hand: int, play: int) -> int:
    """The cards that make a play from a hand, filled with the lowest suits."""
    top = top_of(play)
    rank = top & ~3
    higher = without_lowest(hand, width_of(play) - 1)
    beside_top = (hand ^ higher) & 15 << rank
    beneath = (hand ^ without_lowest(higher, 1)) & (1 << rank) - (1 << rank - 4 * (span_of(play) - 1))
    return 1 << top | beside_top | beneath


def holds_opening(cards: int, opening: int) -> bool:
    """`opening` is the mask of the card that must be played, or 0."""
    return cards & opening == opening


def may_follow_pass(play: int) -> bool:
    """Whether a seat that is locked out, and is asked all the same, may answer with a play of this shape."""
    return width_of(play) == 2 and span_of(play) >= PAIRS_AFTER_PASS


def legal_plays(hand: int, to_beat: int, opening: int, locked_out: bool, plays: MutableSequence[int]) -> int:
    """Write one play of each legal strength into `plays`, and return how many there are."""
    found = 0
    if to_beat == NOTHING or bomb_needed(to_beat):
        for width in range(1, 5):
            span = 1
            while tops_of(hand, width, span):
                found = _add_plays(hand, width, span, to_beat, plays, found)
                span = max(span + 1, SHORTEST_RUN)
    else:
        found = _add_plays(hand, width_of(to_beat), span_of(to_beat), to_beat, plays, found)
    if opening == 0 and not locked_out:
        return found
    kept = 0
    for index in range(found):
        play = plays[index]
        if may_follow_pass(play) if locked_out else holds_opening(lowest_cards(hand, play), opening):
            plays[kept] = play
            kept += 1
    return kept


def _add_plays(
    hand: int, width: int, span: int, to_beat: int, plays: MutableSequence[int], found: int
) -> int:
    """Add the plays of one shape from the highest down, for as long as they beat the table."""
    tops = tops_of(hand, width, span)
    while tops:
        top = tops.bit_length() - 1
        if not beats(play_of(width, span, top), to_beat):
            break
        plays[found] = play_of(width, span, top)
        found += 1
        tops ^= 1 << top
    return found


def reach_of(play: int) -> int:
    """The cards from a play's lowest rank up to its top card."""
    return (2 << top_of(play)) - (1 << (top_of(play) & ~3) - 4 * (span_of(play) - 1))


def usable_cards(hand: int, play: int, opening: int) -> int:
    """Every card that is in some way of making a play, whatever suits fill it."""
    top, reach = top_of(play), reach_of(play)
    cards = hand & reach
    if width_of(play) == 1:
        cards = cards & ~(15 << (top & ~3)) | 1 << top
        if opening:
            cards = cards & ~(15 << lowest_card(reach)) | opening
    return cards


def may_pass(to_beat: int) -> bool:
    return to_beat != NOTHING


def is_locked_out(passed: int, seat: int) -> bool:
    """For a seat in turn: whether it is asked although its pass still holds."""
    return passed >> seat & 1 != 0


def passed_after_play(passed: int, seat: int, pass_locks_out: bool) -> int:
    """The seats whose pass still holds once `seat` has played."""
    return passed & ~(1 << seat) if pass_locks_out else 0


def not_asked(passed: int, to_beat: int, sizes: Sequence[int], four_pairs_after_pass: bool) -> int:
    """The seats that a play goes past. Only what everyone can see decides it, so it gives no hand away."""
    if four_pairs_after_pass and bomb_needed(to_beat):
        for seat in range(len(sizes)):
            if sizes[seat] >= 2 * PAIRS_AFTER_PASS:
                passed &= ~(1 << seat)
    return passed


def next_to_answer(holding: int, skipped: int, owner: int, seat: int) -> int:
    """Who is asked to beat `owner`'s play after `seat` has acted; NO_SEAT when the trick is won.

    A play goes round the table once, so nobody is asked twice about it.
    """
    answering = next_among(holding & ~skipped | 1 << owner, seat)
    return NO_SEAT if answering == owner else answering


def next_leader(holding: int, owner: int) -> int:
    """The trick's winner leads or, having gone out, the next seat that holds cards."""
    return owner if holding >> owner & 1 else next_among(holding, owner)
