"""What follows a legal move in Vändtia, as events: the burn, the refill, the next turn or the round's end."""

from functools import reduce

from cardshed.domain.events import Event, TurnBegan, WentOut, round_ended
from cardshed.domain.seating import members_of, only_one
from cardshed.domain.vandtia import rules
from cardshed.domain.vandtia.events import (
    Burned,
    Chanced,
    Flipped,
    KeptTurn,
    PickedUp,
    Played,
    PositionRepeated,
    Skipped,
)
from cardshed.domain.vandtia.holding import NO_RANK
from cardshed.domain.vandtia.round import Round, evolve
from cardshed.domain.vandtia.set_up import refill


def of_laying(
    round: Round, laid: Played | Chanced | Flipped, rank: int, count: int, burned: bool
) -> list[Event]:
    round, seat = evolve(round, laid), laid.seat
    events: list[Event] = [Burned(seat, len(round.pile))] if burned else []
    events += refill(round, seat, laid=0)
    if not round.players[seat].card_count and not round.stock:
        events.append(WentOut(seat, len(round.out) + 1))
    return [laid, *events, *_end_turn(reduce(evolve, events, round), seat, rank, count, burned)]


def of_picking_up(round: Round, picked_up: PickedUp) -> list[Event]:
    return [picked_up, *_end_turn(evolve(round, picked_up), picked_up.seat, NO_RANK, 0, burned=False)]


def _end_turn(round: Round, seat: int, rank: int, count: int, burned: bool) -> list[Event]:
    remaining, house = round.remaining, round.house
    if only_one(remaining):
        return [round_ended(round.out + members_of(remaining))]
    following, skipped = rules.next_turn(remaining, seat, rank, count, burned, house)
    round = evolve(round, began := TurnBegan(following))
    times_seen = round.times_seen
    if rules.is_stalemate(round.idle_turns, round.empty_pick_ups, times_seen, remaining, house):
        repeated = [PositionRepeated()] if rules.ends_by_repetition(times_seen, house) else []
        return [*repeated, _stalemate(round)]
    in_order = sorted(members_of(skipped), key=lambda other: other < seat) if skipped else ()
    kept = [KeptTurn(seat)] if following == seat and not burned else []
    return [*map(Skipped, in_order), *kept, began]


def _stalemate(round: Round) -> Event:
    players, cards = len(round.players), [player.card_count for player in round.players]
    places = {
        seat: rules.stalemate_place(seat, round.remaining, players, cards, round.house)
        for seat in members_of(round.remaining)
    }
    ahead = sorted((seat for seat in places if places[seat] < players), key=places.__getitem__)
    last = [seat for seat in places if places[seat] == players]
    return round_ended([*round.out, *ahead], stalemate=True, sharing_last=last)
