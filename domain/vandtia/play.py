"""A turn of Vändtia: which plays, chances, pick-ups and flips are allowed, and why others are not."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardshed.domain.cards import NAMES, Card, Cards
from cardshed.domain.events import Event
from cardshed.domain.moves import Move
from cardshed.domain.refusals import IllegalMove
from cardshed.domain.vandtia import outcome, rules
from cardshed.domain.vandtia.events import Chanced, Flipped, PickedUp, Played
from cardshed.domain.vandtia.holding import NO_RANK, rank_of
from cardshed.domain.vandtia.pile import BURNED, EMPTY, calls_for_lower, fits, invisible_rank, lay, top_rank
from cardshed.domain.vandtia.round import RANK_OF, Round, by_rank, evolve, holding, pile_of
from cardshed.domain.vandtia.set_up import a_rank, cards_behind


class _Turn(NamedTuple):
    """Where the seat in turn stands."""

    source: int
    cards: Cards
    """Those it may choose from."""
    left: int
    pile: int
    plays: tuple[int, ...]


def play(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    _check_cards(round, seat, now, move.cards)
    rank, count = rank_of(move.cards[0]), len(move.cards)
    if rules.play_of(rank, count) not in now.plays:
        raise _why_not(round, now, rank)
    pile = lay(now.pile, rank, count, round.house)
    played = Played(seat, by_rank(move.cards), now.source == rules.FACE_UP, *_to_meet(round, pile))
    return outcome.of_laying(round, played, rank, count, pile == BURNED)


def chance(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    if not round.house.chance:
        raise IllegalMove("no_chance", "vandtia-no-chance")
    if not round.stock:
        raise IllegalMove("stock_empty", "vandtia-stock-empty")
    if not rules.may_chance(bool(now.plays), len(round.pile), len(round.stock), round.house):
        raise IllegalMove("must_play", "vandtia-play-before-chance" if round.pile else "vandtia-pile-empty")
    return _turn_over(round, now, round.stock[0], partial(Chanced, seat))


def pick_up(round: Round, seat: int, move: Move) -> list[Event]:
    now = _turn(round, seat)
    if now.source == rules.FACE_DOWN:
        raise IllegalMove("must_flip", "vandtia-must-flip")
    if not rules.may_pick_up(bool(now.plays), len(round.pile), round.house):
        raise IllegalMove("must_play", "vandtia-play-before-pick-up" if round.pile else "vandtia-pile-empty")
    return outcome.of_picking_up(round, PickedUp(seat, round.pile))


def flip(round: Round, seat: int, move: Move) -> list[Event]:
    now, face_down = _turn(round, seat), round.players[seat].face_down
    if now.source != rules.FACE_DOWN:
        raise IllegalMove("cannot_flip_yet", "vandtia-cannot-flip-yet")
    card = face_down[move.position] if move.position < len(face_down) else None
    if card is None:
        raise IllegalMove("no_such_pile", "vandtia-no-face-down-card")
    return _turn_over(round, now, card, partial(Flipped, seat, move.position))


def choices(round: Round, seat: int) -> tuple[list[Move], Cards]:
    now = _turn(round, seat)
    if now.source == rules.FACE_DOWN:
        face_down = enumerate(round.players[seat].face_down)
        return [Move("flip", position=position) for position, card in face_down if card is not None], ()
    cards = by_rank(now.cards)
    ranks = [RANK_OF[card] for card in cards]
    moves = [
        Move("play", cards[ranks.index(rules.rank_in(play)) :][: rules.count_in(play)]) for play in now.plays
    ]
    playable = cards_behind(moves, cards)
    if rules.may_chance(bool(now.plays), len(round.pile), len(round.stock), round.house):
        moves.append(Move("chance"))
    if rules.may_pick_up(bool(now.plays), len(round.pile), round.house):
        moves.append(Move("pick_up"))
    return moves, playable


def _turn(round: Round, seat: int) -> _Turn:
    player, opening, house = round.players[seat], round.opening, round.house
    cards = player.hand or player.face_up_cards
    left, pile = player.card_count + len(round.stock), pile_of(round.pile, house)
    plays = [0] * rules.MAX_PLAYS
    found = rules.legal_plays(holding(cards), left, pile, opening, house, plays)
    return _Turn(rules.source_of(len(player.hand), len(cards)), cards, left, pile, tuple(plays[:found]))


def _turn_over(round: Round, now: _Turn, card: Card, event: Callable[..., Chanced | Flipped]) -> list[Event]:
    if rules.turned_card_fits(rank_of(card), now.left, now.pile, round.house):
        pile = lay(now.pile, rank_of(card), 1, round.house)
        return outcome.of_laying(
            round, event(card, True, *_to_meet(round, pile)), rank_of(card), 1, pile == BURNED
        )
    failed = event(card, False, *_to_meet(round, EMPTY))
    return [failed, *outcome.of_picking_up(evolve(round, failed), PickedUp(failed.seat, (*round.pile, card)))]


def _to_meet(round: Round, pile: int) -> tuple[int, bool]:
    top = NO_RANK if pile == BURNED else top_rank(pile)
    return top, calls_for_lower(top, round.house)


def _check_cards(round: Round, seat: int, now: _Turn, cards: Cards) -> None:
    if now.source == rules.FACE_DOWN:
        raise IllegalMove("must_flip", "vandtia-must-flip")
    if not cards:
        raise IllegalMove("no_cards", "vandtia-no-cards")
    for card in cards:
        if cards.count(card) > now.cards.count(card):
            raise _not_available(round, seat, now, card)
    if len(set(map(rank_of, cards))) > 1:
        raise IllegalMove("mixed_ranks", "vandtia-mixed-ranks")


def _not_available(round: Round, seat: int, now: _Turn, card: Card) -> IllegalMove:
    if card in now.cards:
        return IllegalMove("duplicate_card", "vandtia-duplicate-card", card=NAMES[card])
    if card in round.players[seat].face_up_cards:
        return IllegalMove("hand_first", "vandtia-hand-first")
    return IllegalMove("card_not_held", "vandtia-card-not-held", card=NAMES[card])


def _why_not(round: Round, now: _Turn, rank: int) -> IllegalMove:
    top, card = top_rank(now.pile), a_rank(rank)
    if round.opening not in (NO_RANK, rank):
        return IllegalMove("must_open_with_lowest", "vandtia-must-open", rank=a_rank(round.opening))
    if fits(rank, now.pile, round.house):
        return IllegalMove("special_finish", "vandtia-special-finish", rank=card)
    if calls_for_lower(top, round.house):
        return IllegalMove("too_high", "vandtia-too-high", rank=card)
    if invisible := invisible_rank(now.pile):
        return IllegalMove(
            "too_low", "vandtia-too-low-through", rank=card, top=a_rank(top), invisible=invisible
        )
    return IllegalMove("too_low", "vandtia-too-low", rank=card, top=a_rank(top))
