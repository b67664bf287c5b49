"""Before play: swapping, stacking, and finding who opens."""

from cardshed.domain.cards import NAMES, Card, Cards
from cardshed.domain.events import Event, OpeningSet, PhaseBegan, Readied, TurnBegan, WentOut, round_ended
from cardshed.domain.moves import Move
from cardshed.domain.refusals import IllegalMove, Message
from cardshed.domain.seating import mask_of
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.events import Drew, Stacked, Swapped
from cardshed.domain.vandtia.holding import NO_RANK, rank_of
from cardshed.domain.vandtia.round import RANK_OF, Round, by_rank, holding, turn


def swap(round: Round, seat: int, move: Move) -> list[Event]:
    player = round.players[seat]
    card = _from_hand(round, seat, move)
    if player.swaps >= rules.MAX_SWAPS:
        raise IllegalMove("too_many_swaps", "vandtia-too-many-swaps", most=rules.MAX_SWAPS)
    return [Swapped(seat, card, move.position, _face_up(round, seat, move.position))]


def stack(round: Round, seat: int, move: Move) -> list[Event]:
    card = _from_hand(round, seat, move)
    under = _face_up(round, move.seat, move.position)
    if rank_of(card) != rank_of(under):
        raise IllegalMove(
            "rank_mismatch", "vandtia-rank-mismatch", rank=a_rank(rank_of(card)), under=a_rank(rank_of(under))
        )
    return [Stacked(seat, card, move.seat, move.position), *refill(round, seat, laid=1)]


def ready(round: Round, seat: int, move: Move) -> list[Event]:
    if turn(round) != (seat,):
        return [Readied(seat)]
    if round.phase == "swap" and round.house.stacking:
        return [Readied(seat), PhaseBegan("stack")]
    return [Readied(seat), PhaseBegan("play"), *_open(round)]


def refill(round: Round, seat: int, laid: int) -> list[Event]:
    count = rules.cards_to_draw(len(round.players[seat].hand) - laid, len(round.stock), round.house)
    return [Drew(seat, round.stock[:count])] if count else []


def choices(round: Round, seat: int) -> tuple[list[Move], Cards]:
    player = round.players[seat]
    hand = by_rank(player.hand)
    one_of_each = by_rank({rank_of(card): card for card in reversed(hand)}.values())
    if round.phase == "stack":
        moves = [
            Move("stack", (card,), onto, position)
            for card in one_of_each
            for onto, other in enumerate(round.players)
            for position, pile in enumerate(other.face_up)
            if pile and rank_of(pile[0]) == rank_of(card)
        ]
    else:
        moves = [
            Move("swap", (card,), position=position)
            for card in one_of_each
            for position, pile in enumerate(player.face_up)
            if pile and player.swaps < rules.MAX_SWAPS
        ]
    return [*moves, Move("ready")], cards_behind(moves, hand)


def cards_behind(moves: list[Move], cards: Cards) -> Cards:
    """Suits mean nothing, so each card of a listed rank is playable."""
    ranks = {RANK_OF[move.cards[0]] for move in moves}
    return tuple([card for card in cards if RANK_OF[card] in ranks])


def a_rank(rank: int) -> Message:
    """A card as a refusal speaks of it: "a 7", "an ace"."""
    return Message("vandtia-a-rank", {"rank": rank})


def _open(round: Round) -> list[Event]:
    seats = [(round.first_seat + step) % len(round.players) for step in range(len(round.players))]
    # Only a preset deal with no table cards lets a seat stack away all that it has.
    out = [seat for seat in seats if not round.players[seat].card_count]
    left = [seat for seat in seats if seat not in out]
    events: list[Event] = [WentOut(seat, place) for place, seat in enumerate(out, 1)]
    if len(left) == 1:
        return [*events, round_ended(out + left)]
    hands = [holding(player.hand) for player in round.players]
    opener, rank = rules.opening(hands, mask_of(left), round.first_seat, round.house)
    if rank != NO_RANK:
        events.append(OpeningSet(opener, rank))
    return [*events, TurnBegan(opener)]


def _from_hand(round: Round, seat: int, move: Move) -> Card:
    card = move.cards[0]
    if card not in round.players[seat].hand:
        raise IllegalMove("card_not_held", "vandtia-not-in-hand", card=NAMES[card])
    return card


def _face_up(round: Round, seat: int, position: int) -> Card:
    if (
        seat >= len(round.players)
        or position >= round.house.deal_size
        or not round.players[seat].face_up[position]
    ):
        raise IllegalMove("no_such_pile", "vandtia-no-face-up-card")
    return round.players[seat].face_up[position][0]
