"""What a seat may do in Tiến Lên, and what comes of it."""

from domain.cards import NAMES, Card, Cards
from domain.events import Event, TurnBegan, WentOut, round_ended
from domain.moves import Move
from domain.refusals import IllegalMove
from domain.seating import NO_SEAT, mask_of, members_of, only_one
from domain.tienlen import rules
from domain.tienlen.round import Passed, Played, Round, TrickWon
from domain.tienlen.words import describe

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
)


def decide(round: Round, seat: int, move: Move) -> list[Event]:
    return _pass(round, seat) if move.type == "pass" else _play(round, seat, move.cards)


def choices(round: Round, seat: int) -> tuple[list[Move], Cards]:
    hand, to_beat = round.hands[seat], _to_beat(round)
    plays = [rules.NOTHING] * rules.MOST_PLAYS
    moves, playable = [], 0
    for play in sorted(plays[: rules.legal_plays(hand, to_beat, round.opening, plays)]):
        moves.append(Move("play", members_of(rules.lowest_cards(hand, play))))
        playable |= rules.usable_cards(hand, play, round.opening)
    if rules.may_pass(to_beat):
        moves.append(Move("pass"))
    return moves, members_of(playable)


def must_open_with(round: Round, seat: int) -> Card | None:
    return rules.lowest_card(round.opening) if round.opening else None


def _pass(round: Round, seat: int) -> list[Event]:
    if not rules.may_pass(_to_beat(round)):
        raise IllegalMove("leader_must_play", "you lead, so you cannot pass")
    return [Passed(seat), *_ask_next(_holding(round), round.passed | 1 << seat, round.owner, seat)]


def _play(round: Round, seat: int, cards: Cards) -> list[Event]:
    _check_play(round, seat, cards)
    passed = rules.passed_after_play(round.passed, round.pass_locks_out)
    events: list[Event] = [Played(seat, tuple(sorted(cards)), passed)]
    holding = _holding(round)
    if mask_of(cards) == round.hands[seat]:
        events.append(WentOut(seat, len(round.out) + 1))
        holding &= ~(1 << seat)
        if only_one(holding):
            return [*events, round_ended((*round.out, seat, *members_of(holding)))]
    return events + _ask_next(holding, passed, seat, seat)


def _ask_next(holding: int, passed: int, owner: int, seat: int) -> list[Event]:
    answering = rules.next_to_answer(holding, passed, owner, seat)
    if answering == NO_SEAT:
        return [TrickWon(owner), TurnBegan(rules.next_leader(holding, owner))]
    return [TurnBegan(answering)]


def _check_play(round: Round, seat: int, cards: Cards) -> None:
    chosen = mask_of(cards)
    if not cards:
        raise IllegalMove("no_cards", "a play needs at least one card")
    if chosen.bit_count() < len(cards):
        raise IllegalMove("duplicate_card", "you named the same card twice")
    if missing := members_of(chosen & ~round.hands[seat]):
        raise IllegalMove("card_not_held", f"you do not hold {NAMES[missing[0]]}")
    play, to_beat = rules.classify(chosen), _to_beat(round)
    if play == rules.NOTHING:
        raise IllegalMove(
            "not_a_combination",
            "play cards of one rank, or three or more ranks in a row as singles or pairs, without 2s",
        )
    if not rules.holds_opening(chosen, round.opening):
        lowest = NAMES[members_of(round.opening)[0]]
        raise IllegalMove("must_open_with_lowest", f"the first play must include {lowest}")
    if not rules.beats(play, to_beat):
        raise _falls_short(play, to_beat)


def _falls_short(play: int, to_beat: int) -> IllegalMove:
    sentence = f"{describe(play)} does not beat {describe(to_beat)}"
    same_width = rules.width_of(play) == rules.width_of(to_beat)
    if same_width and rules.span_of(play) == rules.span_of(to_beat):
        if rules.span_of(play) == 1 and rules.top_of(play) >> 2 == rules.top_of(to_beat) >> 2:
            sentence += ": on equal ranks the highest suit decides, from ♠ through ♣ and ♦ to ♥"
        return IllegalMove("too_low", sentence)
    if rules.bomb_power(play) and rules.bomb_needed(to_beat):
        return IllegalMove("bomb_too_weak", f"{sentence}: that takes a stronger bomb")
    if same_width and min(rules.span_of(play), rules.span_of(to_beat)) > 1:
        return IllegalMove("wrong_length", f"{sentence}: it must be just as long")
    return IllegalMove("wrong_kind", f"{sentence}: follow with the same kind of play")


def _to_beat(round: Round) -> int:
    return rules.classify(mask_of(round.to_beat))


def _holding(round: Round) -> int:
    return (1 << len(round.hands)) - 1 & ~mask_of(round.out)
