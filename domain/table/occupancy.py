"""The part of `evolve` that says who sits where."""

from typing import Any

from cardshed.domain.events import Event
from cardshed.domain.seating import put
from cardshed.domain.table import roster
from cardshed.domain.table.commands import Occupant
from cardshed.domain.table.events import (
    ABSENT,
    REMOVED,
    Left,
    ReservationEnded,
    Reserved,
    Returned,
    Seated,
    SeatOpened,
    SeatsRearranged,
)
from cardshed.domain.table.state import PLAYING, Seat, Table


def evolve(table: Table, event: Event, at: int) -> Table:
    match event:
        case Seated(seat, name, player, bot, stand_in):
            held_for = table.seats[seat].held_for if stand_in else None
            table = _put_seat(table, seat, Seat(name, player, bot, stand_in=stand_in, held_for=held_for))
            return _came(table, seat, name, player, at) if player else table
        case Returned(seat, name, player, takes_over):
            table = _went(table, seat, None, at)
            table = change_seat(table, seat, name=name, player=player, bot=None, stand_in=False)
            table = _came(table, seat, name, player, at)._replace(deserted=False)
            return _taken_over(table, seat, player) if takes_over else table
        case Left(seat, name, bot, reason):
            next_to_quit = 1 + max(member.forfeited for member in table.roster)
            after = _went(table, seat, reason, at, forfeited=next_to_quit if table.holds_cards(seat) else 0)
            after = change_seat(after, seat, name=name, player=None, bot=bot, stand_in=True, timeouts=0)
            after = change_seat(after, seat, held_for=_may_return(table.seats[seat], reason))
            return after._replace(deserted=table.deserted or bool(table.people and not after.people))
        case SeatOpened(seat, reason):
            old = table.seats[seat]
            opened = Seat(held_for=_may_return(old, reason), reserved=old.reserved)
            return _put_seat(_went(table, seat, reason, at), seat, opened)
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
    # A full deadline is given only to whoever has not yet been here in this wait, and timeouts are not forgotten.
    # So coming and going cannot hold the table up.
    known = table.member(player)
    is_new = not known or known.last_here < table.clock_started
    if is_new and (table.status != PLAYING or seat in table.turn):
        table = table._replace(newcomer_at=at)
    if known and known.timeouts:
        table = change_seat(table, seat, timeouts=known.timeouts)
    here = {"left": False, "forfeited": 0, "absent": False, "timeouts": 0, "last_here": at}
    return _release(
        table._replace(roster=roster.enrol(table.roster, name, player, None, seat, **here)), player
    )


def _went(table: Table, number: int, reason: str | None, at: int, **changes: int) -> Table:
    seat = table.seats[number]
    changes |= {"left": True, "removed": reason == REMOVED, "absent": reason == ABSENT}
    if table.setup.edition >= 2:
        changes |= {"timeouts": seat.timeouts, "last_here": at}
    id = roster.find(table.roster, seat.player, seat.bot, number)
    return table._replace(roster=roster.change(table.roster, id, **changes))


def _taken_over(table: Table, seat: int, player: str) -> Table:
    bot, id = table.dealt_to(seat), roster.find(table.roster, player)
    members = roster.change(table.roster, bot.id, dealt_in=bot.rounds > 0)
    return change_seat(table._replace(roster=roster.change(members, id, dealt_in=True)), seat, member=id)


def _release(table: Table, player: str) -> Table:
    seats = tuple(seat._replace(held_for=None) if seat.held_for == player else seat for seat in table.seats)
    return table._replace(seats=seats)


def _may_return(seat: Seat, reason: str | None) -> str | None:
    return None if reason == REMOVED else seat.player or seat.held_for
