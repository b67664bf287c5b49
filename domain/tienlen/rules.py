"""What makes a play, what beats it, and who is next.

Plain functions on integers, because the search compiles these very functions. A hand is a mask with
one bit per card. A play is its strength alone: `width` cards of each of `span` ranks, up to a top card.
"""

from collections.abc import MutableSequence

from domain.seating import next_among

NOTHING = 0
TWO = 12
"""The highest rank."""
SHORTEST_RUN = 3
MOST_PLAYS = 520
"""Room for every strength that a hand can hold."""


def play_of(width: int, span: int, top: int) -> int:
    return span << 9 | width << 6 | top


def width_of(play: int) -> int:
    return play >> 6 & 7


def span_of(play: int) -> int:
    return play >> 9


def top_of(play: int) -> int:
    return play & 63


def suits_of(hand: int, rank: int) -> int:
    return hand >> 4 * rank & 15


def count(suits: int) -> int:
    return 0x4332322132212110 >> 4 * suits & 7


def classify(cards: int) -> int:
    """The play that these cards make, or NOTHING."""
    if cards == 0:
        return NOTHING
    low = 0
    while suits_of(cards, low) == 0:
        low += 1
    width = count(suits_of(cards, low))
    high = low
    while count(suits_of(cards, high + 1)) == width:
        high += 1
    span = high - low + 1
    if cards >> 4 * (high + 1) or (span > 1 and (span < SHORTEST_RUN or width > 2 or high == TWO)):
        return NOTHING
    top = 4 * high + 3
    while not cards >> top & 1:
        top -= 1
    return play_of(width, span, top)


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
    cards = 1 << top
    for rank in range((top >> 2) - span_of(play) + 1, (top >> 2) + 1):
        spare = hand & 15 << 4 * rank
        for _ in range(width_of(play) - (rank == top >> 2)):
            cards |= spare & -spare
            spare &= spare - 1
    return cards


def holds_opening(cards: int, opening: int) -> bool:
    """`opening` is the mask of the card that must be played, or 0."""
    return cards & opening == opening


def legal_plays(hand: int, to_beat: int, opening: int, plays: MutableSequence[int]) -> int:
    """Write one play of each legal strength into `plays`, and return how many there are."""
    found = 0
    bombs_count = to_beat != NOTHING and bomb_needed(to_beat) > 0
    for width in range(1, 5):
        if to_beat == NOTHING or (bombs_count and width % 2 == 0):
            found = _add_plays(hand, width, 1, TWO, 0, to_beat, plays, found)
        elif width == width_of(to_beat):
            span = span_of(to_beat)
            found = _add_plays(
                hand, width, span, span, (top_of(to_beat) >> 2) - span + 1, to_beat, plays, found
            )
    if opening == 0:
        return found
    kept = 0
    for index in range(found):
        if holds_opening(lowest_cards(hand, plays[index]), opening):
            plays[kept] = plays[index]
            kept += 1
    return kept


def _add_plays(
    hand: int,
    width: int,
    shortest: int,
    longest: int,
    rank: int,
    to_beat: int,
    plays: MutableSequence[int],
    found: int,
) -> int:
    """Add the plays of one width, between two spans, that use no rank below `rank`."""
    run = 0
    while hand >> 4 * rank:
        suits = suits_of(hand, rank)
        run = run + 1 if count(suits) >= width else 0
        if run >= shortest:
            reach = min(run, longest) if width <= 2 and rank != TWO else 1
            for _ in range(width - 1):
                suits &= suits - 1  # the top card needs lower suits beneath it
            while suits:
                top = 4 * rank + count((suits & -suits) - 1)
                suits &= suits - 1
                for span in range(shortest, reach + 1):
                    play = play_of(width, span, top)
                    if (span == 1 or span >= SHORTEST_RUN) and beats(play, to_beat):
                        plays[found] = play
                        found += 1
        rank += 1
    return found


def usable_cards(hand: int, play: int, opening: int) -> int:
    """Every card that is in some way of making a play, whatever suits fill it."""
    top = top_of(play)
    low = (top >> 2) - span_of(play) + 1
    cards = hand & (2 << top) - (1 << 4 * low)
    if width_of(play) == 1:
        cards = cards & ~(15 << (top & ~3)) | 1 << top
        if opening:
            cards = cards & ~(15 << 4 * low) | opening
    return cards


def may_pass(to_beat: int) -> bool:
    return to_beat != NOTHING


def passed_after_play(passed: int, pass_locks_out: bool) -> int:
    """The seats that still sit out once someone has played."""
    return passed if pass_locks_out else 0


def next_to_answer(holding: int, passed: int, owner: int, seat: int) -> int:
    """Who is asked to beat `owner`'s play after `seat` has acted; NO_SEAT when the trick is won."""
    return next_among(holding & ~passed & ~(1 << owner), seat)


def next_leader(holding: int, owner: int) -> int:
    """The trick's winner leads or, having gone out, the next seat that holds cards."""
    return owner if holding >> owner & 1 else next_among(holding, owner)
