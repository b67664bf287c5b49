"""A turn of Vändtia: play, chance, pick up or flip."""

from functools import reduce
from typing import NamedTuple

from domain.cards import NAMES, RANKS, Card, Cards
from domain.events import Event, TurnBegan, WentOut, round_ended
from domain.moves import Move
from domain.refusals import IllegalMove
from domain.seating import members_of, only_one
from domain.vandtia import rules
from domain.vandtia.events import Burned, Chanced, Flipped, PickedUp, Played
from domain.vandtia.round import Round, by_rank, evolve, holding, pile_of
from domain.vandtia.set_up import cards_behind, refill


class _Turn(NamedTuple):
    """Where the seat in turn stands."""

    source: int
    cards: Cards
    """Those it may choose from."""
    left: int
    pile: int
    plays: list[int]


def play(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    _check_cards(round, seat, now, move.cards)
    rank, count = rules.rank_of(move.cards[0]), len(move.cards)
    if rank << 4 | count not in now.plays:
        raise _why_not(round, now, rank)
    played = Played(seat, by_rank(move.cards), now.source == rules.FACE_UP)
    return _after_laying(round, seat, played, rules.lay(now.pile, rank, count, round.house))


def chance(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    if not round.stock:
        raise IllegalMove("stock_empty", "the stock is empty, so there is no chance to take")
    if not rules.may_chance(bool(now.plays), len(round.pile), len(round.stock), round.house):
        raise IllegalMove("must_play", "you have a card that fits, so you cannot take a chance")
    card = round.stock[0]
    fits = rules.fits(rules.rank_of(card), now.pile, round.house)
    return _after_turning(round, now, Chanced(seat, card, fits))


def pick_up(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    if now.source == rules.FACE_DOWN:
        raise _must_flip()
    if not rules.may_pick_up(bool(now.plays), len(round.pile), round.house):
        raise IllegalMove("must_play", "you have a card that fits, so you cannot pick up")
    return _end_turn(round, seat, [PickedUp(seat, round.pile)])


def flip(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    if now.source != rules.FACE_DOWN:
        raise IllegalMove("cannot_flip_yet", "play your hand and your face-up cards before you flip")
    card = round.players[seat].face_down[move.position] if move.position < round.deal_size else None
    if card is None:
        raise IllegalMove("no_such_pile", f"you have no face-down card at position {move.position}")
    fits = rules.flip_fits(rules.rank_of(card), now.left, now.pile, round.house)
    return _after_turning(round, now, Flipped(seat, move.position, card, fits))


def choices(round: Round, seat: int) -> tuple[list[Move], Cards]:
    now = _turn(round, seat)
    if now.source == rules.FACE_DOWN:
        face_down = enumerate(round.players[seat].face_down)
        return [Move("flip", position=position) for position, card in face_down if card is not None], ()
    cards = by_rank(now.cards)
    ranks = [rules.rank_of(card) for card in cards]
    moves = [Move("play", cards[ranks.index(play >> 4) :][: play & 15]) for play in now.plays]
    playable = cards_behind(moves, cards)
    if rules.may_chance(bool(now.plays), len(round.pile), len(round.stock), round.house):
        moves.append(Move("chance"))
    if rules.may_pick_up(bool(now.plays), len(round.pile), round.house):
        moves.append(Move("pick_up"))
    return moves, playable


def _turn(round: Round, seat: int) -> _Turn:
    player = round.players[seat]
    cards = player.hand or player.face_up_cards
    left = player.card_count + len(round.stock)
    pile = pile_of(round.pile, round.house)
    plays = [0] * rules.MOST_PLAYS
    found = rules.legal_plays(holding(cards), left, pile, round.opening, round.house, plays)
    return _Turn(rules.source_of(len(player.hand), len(cards)), cards, left, pile, plays[:found])


def _after_turning(round: Round, now: _Turn, turned: Chanced | Flipped) -> list[Event]:
    if not turned.fits:
        return _end_turn(round, turned.seat, [turned, PickedUp(turned.seat, (*round.pile, turned.card))])
    pile = rules.lay(now.pile, rules.rank_of(turned.card), 1, round.house)
    return _after_laying(round, turned.seat, turned, pile)


def _after_laying(round: Round, seat: int, laid: Event, pile: int) -> list[Event]:
    round = evolve(round, laid)
    events: list[Event] = [Burned(seat, len(round.pile))] if pile == rules.BURNED else []
    events += refill(round, seat, laid=0)
    if not round.players[seat].card_count and not round.stock:
        events.append(WentOut(seat, len(round.out) + 1))
    return [laid, *_end_turn(round, seat, events, pile == rules.BURNED)]


def _end_turn(round: Round, seat: int, events: list[Event], burned: bool = False) -> list[Event]:
    round = reduce(evolve, events, round)
    remaining = round.remaining
    if only_one(remaining):
        return [*events, round_ended(round.out + members_of(remaining))]
    idle_turns = round.turn_number - round.last_progress
    if rules.is_stalemate(idle_turns, round.empty_pick_ups, remaining.bit_count()):
        rest = sorted(
            members_of(remaining),
            key=lambda other: rules.stalemate_standing(round.players[other].card_count, other),
        )
        return [*events, round_ended([*round.out, *rest], stalemate=True)]
    return [*events, TurnBegan(rules.next_turn(remaining, seat, burned))]


def _check_cards(round: Round, seat: int, now: _Turn, cards: Cards) -> None:
    if now.source == rules.FACE_DOWN:
        raise _must_flip()
    if not cards:
        raise IllegalMove("no_cards", "a play needs at least one card")
    for card in cards:
        if cards.count(card) > now.cards.count(card):
            raise _not_available(round, seat, now, card)
    if len(set(map(rules.rank_of, cards))) > 1:
        raise IllegalMove("mixed_ranks", "all cards in a play must have the same rank")


def _not_available(round: Round, seat: int, now: _Turn, card: Card) -> IllegalMove:
    if card in now.cards:
        return IllegalMove("duplicate_card", f"you named {NAMES[card]} more often than you hold it")
    if card in round.players[seat].face_up_cards:
        return IllegalMove("hand_first", "play out your hand before your face-up cards")
    return IllegalMove("card_not_held", f"you do not hold {NAMES[card]}")


def _why_not(round: Round, now: _Turn, rank: int) -> IllegalMove:
    if round.opening not in (rules.ANY_RANK, rank):
        return IllegalMove("must_open_with_lowest", f"you must open with your {_name(round.opening)}")
    if not rules.fits(rank, now.pile, round.house):
        top = _name(rules.rank_to_meet(now.pile))
        return IllegalMove("too_low", f"{_name(rank)} does not go on {top}: play the same rank or higher")
    return IllegalMove("special_finish", "your very last card may not be a 2, a 10 or an ace")


def _must_flip() -> IllegalMove:
    return IllegalMove("must_flip", "you have only face-down cards left, so flip one")


def _name(rank: int) -> str:
    return RANKS[rank - 3]
