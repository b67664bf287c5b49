"""The part of `evolve` that says who sits where."""

from typing import Any

from domain.events import Event
from domain.seating import put
from domain.sight import SPECTATOR
from domain.table import roster
from domain.table.commands import Occupant
from domain.table.events import (
    REMOVED,
    Left,
    ReservationEnded,
    Reserved,
    Returned,
    Seated,
    SeatOpened,
    SeatsRearranged,
)
from domain.table.state import PLAYING, Seat, Table


def evolve(table: Table, event: Event, at: int) -> Table:
    match event:
        case Seated(seat, name, player, bot, stand_in):
            held_for = table.seats[seat].held_for if stand_in else None
            table = _put_seat(table, seat, Seat(name, player, bot, stand_in=stand_in, held_for=held_for))
            return _came(table, seat, name, player, at) if player else table
        case Returned(seat, name, player):
            table = _went(table, seat)
            table = change_seat(table, seat, name=name, player=player, bot=None, stand_in=False)
            return _came(table, seat, name, player, at)._replace(deserted=False)
        case Left(seat, name, bot, reason):
            holds_cards = table.ruleset.show_seat(table.round, seat, SPECTATOR)["place"] is None
            after = _went(table, seat, removed=reason == REMOVED, forfeited=holds_cards)
            after = change_seat(after, seat, name=name, player=None, bot=bot, stand_in=True, timeouts=0)
            after = change_seat(after, seat, held_for=_may_return(table.seats[seat], reason))
            return after._replace(deserted=table.deserted or bool(table.people and not after.people))
        case SeatOpened(seat, reason):
            old = table.seats[seat]
            opened = Seat(held_for=_may_return(old, reason), reserved=old.reserved)
            return _put_seat(_went(table, seat, removed=reason == REMOVED), seat, opened)
        case Reserved(seat, name, player):
            members = table.roster
            index = roster.find(members, player)
            members = members if index is not None else roster.enrol(members, name, player, None, seat)
            table = table._replace(roster=roster.change(members, index, name=name, removed=False))
            held_for = player if table.seats[seat].is_open else table.seats[seat].held_for
            return change_seat(table, seat, reserved=Occupant(name, player), held_for=held_for)
        case ReservationEnded(seat, _, player, reason):
            members = roster.change(
                table.roster, roster.find(table.roster, player), removed=reason == REMOVED
            )
            if reason == REMOVED or table.seats[seat].is_open:
                table = _release(table, player)
            return change_seat(table._replace(roster=members), seat, reserved=None)
        case SeatsRearranged(order):
            moved = {old: new for new, old in enumerate(order)}
            return table._replace(
                seats=tuple(table.seats[old] for old in order),
                places=table.places and tuple(table.places[old] for old in order),
                roster=tuple(
                    m if m.seat is None else m._replace(seat=moved.get(m.seat)) for m in table.roster
                ),
            )
    raise TypeError(f"a table has no event {event.type}")


def change_seat(table: Table, seat: int, **changes: Any) -> Table:
    return _put_seat(table, seat, table.seats[seat]._replace(**changes))


def _put_seat(table: Table, number: int, seat: Seat) -> Table:
    return table._replace(seats=put(table.seats, number, seat))


def _came(table: Table, seat: int, name: str, player: str, at: int) -> Table:
    # A full deadline is given once in a wait, so that coming and going cannot hold the table up.
    known = table.member(player)
    if (not known or known.came < table.clock_started) and (table.status != PLAYING or seat in table.turn):
        table = table._replace(newcomer_at=at)
    members = roster.enrol(table.roster, name, player, None, seat, left=False, forfeited=False, came=at)
    return _release(table._replace(roster=members), player)


def _went(table: Table, number: int, **changes: bool) -> Table:
    seat = table.seats[number]
    index = roster.find(table.roster, seat.player, seat.bot, number)
    return table._replace(roster=roster.change(table.roster, index, left=True, **changes))


def _release(table: Table, player: str) -> Table:
    seats = tuple(seat._replace(held_for=None) if seat.held_for == player else seat for seat in table.seats)
    return table._replace(seats=seats)


def _may_return(seat: Seat, reason: str | None) -> str | None:
    return None if reason == REMOVED else seat.player or seat.held_for
