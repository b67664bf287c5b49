"""Why a play is refused, in the players' words."""

from cardshed.domain.cards import RANKS, SUITS, Cards
from cardshed.domain.moves import a_card
from cardshed.domain.refusals import IllegalMove, Message
from cardshed.domain.seating import mask_of
from cardshed.domain.tienlen import rules

REASONS = (
    "no_cards",
    "duplicate_card",
    "card_not_held",
    "not_a_combination",
    "must_open_with_lowest",
    "wrong_kind",
    "wrong_length",
    "too_low",
    "bomb_too_weak",
    "leader_must_play",
    "locked_out",
)


def check_play(cards: Cards, hand: int, to_beat: int, opening: int, locked_out: bool) -> None:
    chosen = mask_of(cards)
    if not cards:
        raise IllegalMove("no_cards", "tienlen-no-cards")
    if chosen.bit_count() < len(cards):
        raise IllegalMove("duplicate_card", "tienlen-duplicate-card")
    if missing := chosen & ~hand:
        raise IllegalMove("card_not_held", "tienlen-card-not-held", card=a_card(rules.lowest_card(missing)))
    play = rules.classify(chosen)
    if locked_out and not (rules.may_follow_pass(play) and rules.beats(play, to_beat)):
        raise IllegalMove("locked_out", "tienlen-locked-out", to_beat=_play(to_beat))
    if play == rules.NOTHING:
        raise _no_combination(chosen)
    if not rules.holds_opening(chosen, opening):
        lowest = a_card(rules.lowest_card(opening))
        raise IllegalMove("must_open_with_lowest", "tienlen-must-open-with-lowest", card=lowest)
    if not rules.beats(play, to_beat):
        raise _falls_short(play, to_beat)


def _no_combination(cards: int) -> IllegalMove:
    # One rank lower, a run that ends in 2s would be legal.
    ends_in_two = cards & ~rules.BELOW_TWO and not cards & 15 and rules.classify(cards >> 4)
    return IllegalMove(
        "not_a_combination", "tienlen-two-in-a-run" if ends_in_two else "tienlen-not-a-combination"
    )


def _falls_short(play: int, to_beat: int) -> IllegalMove:
    ours, theirs, count = _play(play), _play(to_beat), rules.span_of(to_beat)
    if rules.kind_of(play) == rules.kind_of(to_beat) and rules.span_of(play) == count:
        top, their_top = rules.top_of(play), rules.top_of(to_beat)
        if top >> 2 == their_top >> 2:
            return IllegalMove("too_low", "tienlen-suit-too-low", card=a_card(top), to_beat=a_card(their_top))
        return IllegalMove("too_low", "tienlen-too-low", play=ours, to_beat=theirs)
    if rules.bomb_power(play) and rules.bomb_needed(to_beat):
        return IllegalMove("bomb_too_weak", "tienlen-bomb-too-weak", play=ours, to_beat=theirs)
    if rules.kind_of(play) == rules.kind_of(to_beat):
        return IllegalMove("wrong_length", "tienlen-wrong-length", to_beat=theirs, count=count)
    return IllegalMove(
        "wrong_kind", _what_it_takes(to_beat), to_beat=theirs, kind=rules.kind_of(to_beat), count=count
    )


def _what_it_takes(to_beat: int) -> str:
    rank, suit = divmod(rules.top_of(to_beat), 4)
    if rules.bomb_power(to_beat) or (rules.bomb_needed(to_beat) and SUITS[suit] == "H"):
        return "tienlen-needs-bomb"
    if rules.bomb_needed(to_beat):
        return "tienlen-needs-two-or-bomb"
    return "tienlen-unbeatable" if rank == rules.TWO else "tienlen-wrong-kind"


def _play(play: int) -> Message:
    top = rules.top_of(play)
    low, high = RANKS[(top >> 2) - rules.span_of(play) + 1], RANKS[top >> 2]
    return Message(
        "tienlen-play",
        {
            "kind": rules.kind_of(play),
            "card": a_card(top),
            "ranks": Message("tienlen-ranks", {"rank": high}),
            "low": Message("tienlen-rank", {"rank": low}),
            "high": Message("tienlen-rank", {"rank": high}),
        },
    )
