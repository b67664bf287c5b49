"""What a seat may do in Tiến Lên, and what comes of it."""

from functools import lru_cache, reduce

from cardshed.domain.cards import Card, Cards
from cardshed.domain.events import Event, TurnBegan, WentOut
from cardshed.domain.moves import Move
from cardshed.domain.refusals import IllegalMove
from cardshed.domain.seating import NO_SEAT, mask_of, members_of
from cardshed.domain.tienlen import ending, penalties, rules, scoring
from cardshed.domain.tienlen.refusals import check_play
from cardshed.domain.tienlen.round import (
    Chopped,
    Frozen,
    Passed,
    Played,
    Round,
    TrickWon,
    evolve,
    play_made_by,
)

_PASS = Move("pass")


def decide(round: Round, seat: int, move: Move) -> list[Event]:
    return _pass(round, seat) if move.type == "pass" else _play(round, seat, move.cards)


def choices(round: Round, seat: int) -> tuple[list[Move], Cards]:
    hand, to_beat = round.hands[seat], _to_beat(round)
    plays = [rules.NOTHING] * rules.MAX_PLAYS
    count = rules.legal_plays(hand, to_beat, round.opening, rules.is_locked_out(round.passed, seat), plays)
    moves, playable = [], 0
    for play in sorted(plays[:count]):
        move, usable = _way_to_make(play, hand & rules.reach_of(play), round.opening)
        moves.append(move)
        playable |= usable
    if rules.may_pass(to_beat):
        moves.append(_PASS)
    return moves, members_of(playable)


@lru_cache(maxsize=8192)
def _way_to_make(play: int, cards: int, opening: int) -> tuple[Move, int]:
    """Only the cards within a play's reach matter, so the same few cases recur. The cache wins 6%."""
    return Move("play", members_of(rules.lowest_cards(cards, play))), rules.usable_cards(cards, play, opening)


def must_open_with(round: Round, seat: int) -> Card | None:
    return rules.lowest_card(round.opening) if round.opening else None


def _pass(round: Round, seat: int) -> list[Event]:
    if not rules.may_pass(_to_beat(round)):
        raise IllegalMove("leader_must_play", "tienlen-leader-must-play")
    return [Passed(seat), *_ask_next(round, round.passed | 1 << seat, seat)]


def _play(round: Round, seat: int, cards: Cards) -> list[Event]:
    locked_out = rules.is_locked_out(round.passed, seat)
    check_play(cards, round.hands[seat], _to_beat(round), round.opening, locked_out)
    passed = rules.passed_after_play(round.passed, seat, round.house.pass_locks_out)
    events: list[Event] = [Played(seat, tuple(sorted(cards)), passed)]
    if round.house.penalties:
        events += _chop(round, seat, mask_of(cards))
    goes_out = len(cards) == round.hands[seat].bit_count()
    if goes_out:
        events += [WentOut(seat, len(round.out) + 1), *_freeze(round, seat)]
    after = reduce(evolve, events, round)
    if goes_out and scoring.is_over(after.holding, round.house.counts_cards):
        return events + ending.played_out(after)
    return events + _ask_next(after, passed, seat)


def _chop(round: Round, seat: int, cards: int) -> list[Event]:
    """A chop adds to what is owed. Any other play begins a new count."""
    if not penalties.is_chop(rules.classify(cards), _to_beat(round), round.hands[round.owner] != 0):
        return ending.pay_chop(round)
    owed = round.chop[2] if round.chop else 0
    return [Chopped(seat, round.owner, owed + penalties.worth(mask_of(round.to_beat)))]


def _freeze(round: Round, seat: int) -> list[Event]:
    frozen = (
        penalties.frozen_seats(round.holding, round.have_played | 1 << seat) if round.house.penalties else 0
    )
    return [Frozen(other, len(round.hands)) for other in members_of(frozen)]


def _ask_next(round: Round, passed: int, seat: int) -> list[Event]:
    holding, owner, sizes = round.holding, round.owner, [hand.bit_count() for hand in round.hands]
    skipped = rules.not_asked(passed, _to_beat(round), sizes, round.house.four_pairs_after_pass)
    answering = rules.next_to_answer(holding, skipped, owner, seat)
    if answering == NO_SEAT:
        return [*ending.pay_chop(round), TrickWon(owner), TurnBegan(rules.next_leader(holding, owner))]
    return [TurnBegan(answering)]


def _to_beat(round: Round) -> int:
    return play_made_by(round.to_beat)
